#include <arm_sve.h>
#include <cstddef>

namespace arm_compute::kernels::sve {

size_t vector_bytes()
{
    return svcntb();
}

} // namespace arm_compute::kernels::sve
