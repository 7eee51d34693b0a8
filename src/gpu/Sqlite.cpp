#include "src/gpu/Sqlite.h"

#ifdef ARMATURE_HAS_SQLITE
#include <dlfcn.h>
#include <memory>
#include <sqlite3.h>

namespace arm_compute::gpu {
namespace {

constexpr int busy_milliseconds = 10000;

void *sqlite_symbol(const char *name)
{
    static void *const library = [] {
        for (const char *file : {"libsqlite3.so.0", "libsqlite3.so", "libsqlite3.dylib"})
            if (void *opened = dlopen(file, RTLD_LAZY | RTLD_LOCAL)) return opened;
        return static_cast<void *>(nullptr);
    }();
    void *symbol = library ? dlsym(library, name) : nullptr;
    if (!symbol) throw SqliteError("SQLite is not installed (Debian and Ubuntu: apt install libsqlite3-0)", false);
    return symbol;
}

#define SQLITE(function) reinterpret_cast<decltype(&sqlite3_##function)>(sqlite_symbol("sqlite3_" #function))

void check_sqlite(int code)
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        throw SqliteError(SQLITE(errstr)(code), code == SQLITE_BUSY);
}

int bind_value(sqlite3_stmt *statement, int index, const Database::Value &value)
{
    if (const auto *number = std::get_if<int64_t>(&value)) return SQLITE(bind_int64)(statement, index, *number);
    if (const auto *real = std::get_if<double>(&value)) return SQLITE(bind_double)(statement, index, *real);
    if (const auto *text = std::get_if<std::string>(&value))
        return SQLITE(bind_text64)(statement, index, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
    const std::string &bytes = std::get<Database::Blob>(value).bytes;
    return SQLITE(bind_blob64)(statement, index, bytes.data(), bytes.size(), SQLITE_STATIC);
}

} // namespace

Database::Database(const std::string &path, bool writable)
{
    // A leading "./" keeps names such as ":memory:" and "file:x" plain.
    const int code =
        SQLITE(open_v2)(((path[0] == '/' ? "" : "./") + path).c_str(), &connection_,
                        writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY, nullptr);
    if (code != SQLITE_OK) SQLITE(close)(connection_);
    check_sqlite(code);
    SQLITE(busy_timeout)(connection_, busy_milliseconds);
}

Database::~Database()
{
    SQLITE(close)(connection_);
}

Database::Row Database::run(const std::string &sql, const std::vector<Value> &values)
{
    sqlite3_stmt *statement = nullptr;
    check_sqlite(SQLITE(prepare_v2)(connection_, sql.c_str(), -1, &statement, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)> owner(statement, SQLITE(finalize));
    for (size_t i = 0; i < values.size(); ++i) check_sqlite(bind_value(statement, int(i) + 1, values[i]));

    const int code = SQLITE(step)(statement);
    check_sqlite(code);
    Row row;
    for (int i = 0; code == SQLITE_ROW && i < SQLITE(column_count)(statement); ++i) {
        const auto *bytes = static_cast<const char *>(SQLITE(column_blob)(statement, i));
        row.emplace_back(bytes, bytes + SQLITE(column_bytes)(statement, i));
    }
    return row;
}

} // namespace arm_compute::gpu

#else

namespace arm_compute::gpu {

Database::Database(const std::string &, bool)
{
    throw SqliteError("the library was built without sqlite3.h (Debian and Ubuntu: apt install libsqlite3-dev)", false);
}

Database::~Database() = default;

Database::Row Database::run(const std::string &, const std::vector<Value> &)
{
    return {};
}

} // namespace arm_compute::gpu

#endif
