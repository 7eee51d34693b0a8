// For tests of what reads files.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace arm_compute::test {

class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder &) = delete;
    TemporaryFolder &operator=(const TemporaryFolder &) = delete;

    std::string path(const std::string &name = "") const { return path_ + "/" + name; }
    /// Returns the file's path.
    std::string write(const std::string &name, const std::string &bytes) const;
    std::string read(const std::string &name) const;

private:
    std::string path_;
};

template <typename T>
std::string bytes_of(const std::vector<T> &values)
{
    return {reinterpret_cast<const char *>(values.data()), values.size() * sizeof(T)};
}

std::string npy_bytes(const std::string &descr, const std::string &shape, const std::string &data,
                      bool fortran_order = false, char version = 1);
std::string safetensors_bytes(const std::string &header, const std::string &data);

/// Nothing if `action` throws an error that contains `words`, and otherwise what happened.
std::string unless_refused(const std::string &words, const std::function<void()> &action);

} // namespace arm_compute::test
