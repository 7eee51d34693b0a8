// The little of SQLite that the store needs. The library is opened at run time, so a cross build finds the board's.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace arm_compute::gpu {

struct SqliteError : std::runtime_error {
    SqliteError(const std::string &message, bool is_busy) : std::runtime_error(message), busy(is_busy) {}
    bool busy; ///< Another process held the file for too long; nothing is wrong with it.
};

/// Every failure throws SqliteError.
class Database {
public:
    struct Blob {
        const std::string &bytes;
    };
    using Value = std::variant<std::string, int64_t, double, Blob>;
    /// Each column as text, or as the bytes of a blob.
    using Row = std::vector<std::string>;

    Database(const std::string &path, bool writable);
    ~Database();
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;

    /// Runs one statement, and returns its first row, which is empty if there is none.
    Row run(const std::string &sql, const std::vector<Value> &values = {});

private:
    sqlite3 *connection_ = nullptr;
};

} // namespace arm_compute::gpu
