#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace armature::importer {

[[noreturn]] void refuse(const std::string &path, const std::string &reason);

class MappedFile {
public:
    explicit MappedFile(const std::string &path);
    ~MappedFile();
    MappedFile(const MappedFile &) = delete;
    MappedFile &operator=(const MappedFile &) = delete;

    const uint8_t *data() const { return static_cast<const uint8_t *>(mapping_); }
    size_t size() const { return size_; }

    /// Gives back the memory of the pages in and around the range. They are read again if touched.
    void release(const uint8_t *begin, size_t bytes) const;
    void release() const { release(data(), size_); }

private:
    void *mapping_ = nullptr;
    size_t size_ = 0;
};

} // namespace armature::importer
