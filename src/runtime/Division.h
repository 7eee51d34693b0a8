#pragma once

#include "src/runtime/Describe.h"

namespace arm_compute::describe {

/// The Compute Library divides no integers but S32, and drops their quotient's fraction.
inline Request division(const ITensorInfo *dividend, const ActivationLayerInfo &activation)
{
    if (dividend) {
        ARM_COMPUTE_RETURN_ON_ERROR(ops::require_type(
            "input1", *dividend,
            {DataType::F32, DataType::F16, DataType::S32, DataType::QASYMM8, DataType::QASYMM8_SIGNED}));
    }
    return ops::Arithmetic{ops::Arithmetic::Kind::Div, 1.f, activation};
}

} // namespace arm_compute::describe
