// The quantization of tensors, for the operators that work element by element.
#pragma once

#include "src/core/kernels/Affine.h"
#include "src/core/kernels/Quantize.h"
#include "src/core/ops/Inputs.h"
#include "src/cpu/View.h"

namespace arm_compute::cpu {

/// Refuses a quantized tensor that does not have one usable scale and offset.
Status check_levels(const char *name, const ITensorInfo &tensor);
/// The same for the first inputs, which `names` name, and the output. It also refuses dynamic quantization.
Status require_fixed_levels(std::initializer_list<const char *> names, const ops::Inputs &inputs,
                            const ITensorInfo &output);

kernels::Affine levels_of(const ITensorInfo &tensor);

/// Null if there is none.
const kernels::QuantizeKernel *quantize_kernel(DataType from, DataType to);
/// Runs `kernel` between views of one shape with any strides, on the scheduler's threads.
void recode(const kernels::QuantizeKernel &kernel, const View &source, kernels::Affine from, const View &target,
            kernels::Affine to);

} // namespace arm_compute::cpu
