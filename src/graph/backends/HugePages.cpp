#include "src/graph/backends/HugePages.h"

#include "src/cpu/Parallel.h"
#include "src/graph/Network.h"

#include <algorithm>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace arm_compute::graph {

HugePages::HugePages(size_t bytes)
{
    const size_t alignment = bytes >= huge_page / 2 ? huge_page : min_alignment;
    const size_t rounded = cpu::round_up(std::max<size_t>(bytes, 1), alignment);
    void *data = nullptr;
    if (rounded < bytes || posix_memalign(&data, alignment, rounded) != 0)
        fail({"Stream::finalize: there is not enough memory for ", bytes, " bytes"});
    data_.reset(static_cast<uint8_t *>(data));
#ifdef __linux__
    // Only advice: a kernel without transparent huge pages refuses it, and the memory works all the same.
    if (alignment == huge_page) madvise(data, rounded, MADV_HUGEPAGE);
#endif
}

} // namespace arm_compute::graph
