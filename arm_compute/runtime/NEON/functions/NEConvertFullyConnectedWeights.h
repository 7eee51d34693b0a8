#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Reorders the rows of (outputs, inputs) weights that were trained in `data_layout`, for images of
/// `original_input_shape` in the other layout.
class NEConvertFullyConnectedWeights : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, const TensorShape &original_input_shape,
                   DataLayout data_layout);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const TensorShape &original_input_shape,
                           DataLayout data_layout);
};

} // namespace arm_compute
