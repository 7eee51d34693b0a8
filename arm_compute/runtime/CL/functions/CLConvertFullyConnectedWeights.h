#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// Reorders the rows of (outputs, inputs) weights that were trained in `data_layout`, for images of
/// `original_input_shape` in the other layout.
class CLConvertFullyConnectedWeights : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output, const TensorShape &original_input_shape,
                   DataLayout data_layout);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const TensorShape &original_input_shape,
                           DataLayout data_layout);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
