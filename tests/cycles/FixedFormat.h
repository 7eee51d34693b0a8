// A layer as oneDNN runs it: through an experimental operator, with weights in the format that has_opt_impl names.
#pragma once

#include "arm_compute/core/Types.h"

#include <functional>

namespace arm_compute::test {

/// Both return one run, of a layer with a bias.
std::function<void()> fixed_format_convolution(const TensorShape &src, const TensorShape &weights,
                                               const PadStrideInfo &window, const ActivationLayerInfo &activation,
                                               DataType type, bool fast_math);
std::function<void()> fixed_format_product(size_t rows, size_t columns, size_t depth, DataType type, bool fast_math);

} // namespace arm_compute::test
