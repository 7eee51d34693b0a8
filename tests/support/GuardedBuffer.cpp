#include "tests/support/GuardedBuffer.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>

#include <sys/mman.h>
#include <unistd.h>

namespace arm_compute::test {

GuardedBuffer::GuardedBuffer(size_t bytes, Flush flush)
    : size_(bytes), page_(size_t(sysconf(_SC_PAGESIZE))), accessible_((bytes + page_ - 1) / page_ * page_)
{
    void *mapping = mmap(nullptr, accessible_ + 2 * page_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "mmap");
    mapping_ = static_cast<uint8_t *>(mapping);
    uint8_t *first = mapping_ + page_;
    if (accessible_ != 0 && mprotect(first, accessible_, PROT_READ | PROT_WRITE) != 0) {
        const int error = errno;
        munmap(mapping_, accessible_ + 2 * page_);
        throw std::system_error(error, std::generic_category(), "mprotect");
    }
    std::memset(first, canary, accessible_);
    data_ = flush == Flush::Start ? first : first + accessible_ - bytes;
}

GuardedBuffer::~GuardedBuffer()
{
    munmap(mapping_, accessible_ + 2 * page_);
}

bool GuardedBuffer::slack_is_intact() const
{
    const auto intact = [](uint8_t byte) { return byte == canary; };
    uint8_t *first = mapping_ + page_;
    return std::all_of(first, data_, intact) && std::all_of(data_ + size_, first + accessible_, intact);
}

} // namespace arm_compute::test
