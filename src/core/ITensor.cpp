#include "arm_compute/core/ITensor.h"

#include "arm_compute/core/Helpers.h"

#include <cstring>

namespace arm_compute {

void ITensor::copy_from(const ITensor &src)
{
    if (&src == this) return;
    const ITensorInfo &from = *src.info();
    const ITensorInfo &to = *info();
    ARM_COMPUTE_ERROR_ON_MSG(src.buffer() == nullptr || buffer() == nullptr, "both tensors must have memory");
    size_t run_bytes = from.element_size();
    ARM_COMPUTE_ERROR_ON_MSG_VAR(run_bytes != to.element_size(), "src has elements of %zu bytes; they must have %zu",
                                 run_bytes, to.element_size());
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        ARM_COMPUTE_ERROR_ON_MSG_VAR(from.dimension(d) > to.dimension(d),
                                     "dimension %zu of src is %zu; it must be at most %zu", d, from.dimension(d),
                                     to.dimension(d));
    }

    // The dimensions that are contiguous in both tensors are copied as one run.
    size_t outer = 0;
    for (; outer < MAX_DIMS && from.strides_in_bytes()[outer] == run_bytes && to.strides_in_bytes()[outer] == run_bytes;
         ++outer) {
        run_bytes *= from.dimension(outer);
    }
    Window window;
    window.use_tensor_dimensions(from.tensor_shape(), outer);
    Iterator in(&src, window);
    Iterator out(this, window);
    execute_window_loop(
        window, [&](const Coordinates &) { std::memmove(out.ptr(), in.ptr(), run_bytes); }, in, out);
}

} // namespace arm_compute
