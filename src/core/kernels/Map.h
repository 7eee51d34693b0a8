#pragma once

#include <cstddef>

namespace arm_compute::kernels {

/// For the kernels that work out each element of `dst` from the elements at its place in up to three operands.
/// Strides are in bytes, from row to row. `dst` may be an operand that has elements of its size.
struct MapArgs {
    static constexpr size_t max_operands = 3;

    struct Operand {
        const void *data = nullptr;
        ptrdiff_t stride = 0;
        bool repeats = false; ///< Whether a row is one value, repeated.
    };

    Operand operands[max_operands];
    void *dst;
    ptrdiff_t dst_stride;
    size_t rows, columns;
    float a = 0.f, b = 0.f, c = 0.f; ///< The function's parameters.
};

} // namespace arm_compute::kernels
