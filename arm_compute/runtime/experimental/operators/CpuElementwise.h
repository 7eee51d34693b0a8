#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute {
namespace experimental {
namespace op {

/// src0 / src1. Either input may broadcast in any dimension.
class CpuElementwiseDivision : public INEOperator {
public:
    void configure(const ITensorInfo *src0, const ITensorInfo *src1, ITensorInfo *dst);
    static Status validate(const ITensorInfo *src0, const ITensorInfo *src1, const ITensorInfo *dst);
};

/// The larger of src0 and src1. Either input may broadcast in any dimension.
class CpuElementwiseMax : public INEOperator {
public:
    void configure(const ITensorInfo *src0, const ITensorInfo *src1, ITensorInfo *dst);
    static Status validate(const ITensorInfo *src0, const ITensorInfo *src1, const ITensorInfo *dst);
};

/// The smaller of src0 and src1. Either input may broadcast in any dimension.
class CpuElementwiseMin : public INEOperator {
public:
    void configure(const ITensorInfo *src0, const ITensorInfo *src1, ITensorInfo *dst);
    static Status validate(const ITensorInfo *src0, const ITensorInfo *src1, const ITensorInfo *dst);
};

} // namespace op
} // namespace experimental
} // namespace arm_compute
