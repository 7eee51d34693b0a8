#include "src/import/MappedFile.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace armature::importer {
namespace {

struct Descriptor {
    int number;
    ~Descriptor()
    {
        if (number >= 0) close(number);
    }
};

} // namespace

void refuse(const std::string &path, const std::string &reason)
{
    throw std::runtime_error(path + ": " + reason);
}

MappedFile::MappedFile(const std::string &path)
{
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat status {};
    if (file.number < 0 || fstat(file.number, &status) != 0) refuse(path, std::strerror(errno));
    if (!S_ISREG(status.st_mode)) refuse(path, "not a regular file");
    if (status.st_size == 0) refuse(path, "the file is empty");
    size_ = static_cast<size_t>(status.st_size);
    if (static_cast<off_t>(size_) != status.st_size) refuse(path, "too large for this address space");
    mapping_ = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file.number, 0);
    if (mapping_ == MAP_FAILED) refuse(path, std::string("cannot be mapped: ") + std::strerror(errno));
}

void MappedFile::release(const uint8_t *begin, size_t bytes) const
{
    const auto offset = size_t(uintptr_t(begin) - uintptr_t(mapping_));
    if (offset > size_ || bytes > size_ - offset) return;
    // One fault can map a whole huge page of the file, and so bring back neighbours that were released before.
    constexpr size_t reach = size_t(2) << 20;
    const size_t first = offset / reach * reach, last = std::min(size_, ((offset + bytes) / reach + 1) * reach);
    if (first < last) madvise(static_cast<uint8_t *>(mapping_) + first, last - first, MADV_DONTNEED);
}

MappedFile::~MappedFile()
{
    munmap(mapping_, size_);
}

} // namespace armature::importer
