#pragma once

#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {

/// Whether this is a GEMMLowp product whose kernel cannot give the output: F32, or by a QUANTIZE_DOWN stage.
bool needs_second_pass(const ops::MatMul &op, const ITensorInfo &output);

/// Such a product, as one that gives S32 and a pass over those sums.
Status make_in_two_passes(const ops::MatMul &op, const ops::Inputs &inputs, const ITensorInfo &output,
                          OperatorPtr &result);

} // namespace arm_compute::cpu
