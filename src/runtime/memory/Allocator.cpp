#include "arm_compute/runtime/Allocator.h"

#include "arm_compute/core/Error.h"
#include "arm_compute/runtime/MemoryRegion.h"
#include "src/common/CheckedMath.h"

#include <algorithm>
#include <cstdlib>

namespace arm_compute {
namespace {

size_t at_least_a_cache_line(size_t alignment)
{
    ARM_COMPUTE_ERROR_ON_MSG_VAR((alignment & (alignment - 1)) != 0, "alignment is %zu; it must be a power of two",
                                 alignment);
    return std::max<size_t>(alignment, 64);
}

} // namespace

MemoryRegion::MemoryRegion(size_t size, size_t alignment) : IMemoryRegion(size)
{
    alignment = at_least_a_cache_line(alignment);
    if (size == 0) return;
    size_t space = saturating_add(size, alignment);
    // calloc gets large blocks already zeroed from the system, without touching their pages.
    void *memory = std::calloc(1, space);
    ARM_COMPUTE_ERROR_ON_MSG_VAR(memory == nullptr, "out of memory for a tensor of %zu bytes", size);
    owned_.reset(memory, std::free);
    data_ = std::align(alignment, size, memory, space);
}

std::unique_ptr<IMemoryRegion> MemoryRegion::extract_subregion(size_t offset, size_t size)
{
    if (!data_ || offset >= _size || size > _size - offset) return nullptr;
    return std::make_unique<MemoryRegion>(static_cast<char *>(data_) + offset, size);
}

void *Allocator::allocate(size_t size, size_t alignment)
{
    void *memory = nullptr;
    const int error = posix_memalign(&memory, at_least_a_cache_line(alignment), std::max<size_t>(size, 1));
    ARM_COMPUTE_ERROR_ON_MSG_VAR(error != 0, "out of memory for %zu bytes", size);
    return memory;
}

void Allocator::free(void *ptr)
{
    std::free(ptr);
}

std::unique_ptr<IMemoryRegion> Allocator::make_region(size_t size, size_t alignment)
{
    return std::make_unique<MemoryRegion>(size, alignment);
}

} // namespace arm_compute
