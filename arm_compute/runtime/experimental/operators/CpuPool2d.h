#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// As NEPoolingLayer, with the indices in slot ACL_DST_1. A right or bottom padding that is negative, read as signed,
/// counts as 0.
class CpuPool2d : public INEOperator {
public:
    void configure(const ITensorInfo *src, ITensorInfo *dst, const PoolingLayerInfo &pool_info,
                   ITensorInfo *indices = nullptr);
    static Status validate(const ITensorInfo *src, const ITensorInfo *dst, const PoolingLayerInfo &pool_info,
                           const ITensorInfo *indices = nullptr);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
