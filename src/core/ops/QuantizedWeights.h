// The rules for products of an F32 source and 8-bit or 4-bit weights.
#pragma once

#include "src/core/ops/Product.h"

namespace arm_compute::ops {

/// Whether a product is of this kind, or can only have been meant to be.
bool has_only_weights_quantized(const ITensorInfo &src, const ITensorInfo &weights);

/// How many weights an element holds.
inline size_t weights_per_element(const ITensorInfo &weights)
{
    return weights.data_type() == DataType::QSYMM4_PER_BLOCK ? 2 : 1;
}

/// Checks the types, the scales and the bias, which may be absent.
Status require_weights_quantized(Operand src, Operand weights, Operand bias, size_t depth, size_t outputs,
                                 WeightFormat format);

} // namespace arm_compute::ops
