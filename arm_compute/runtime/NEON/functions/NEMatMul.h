#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/function_info/MatMulInfo.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

class CpuMatMulSettings {
public:
    /// Whether products may be computed in a narrower type.
    bool fast_math() const { return fast_math_; }
    CpuMatMulSettings &fast_math(bool allowed)
    {
        fast_math_ = allowed;
        return *this;
    }

    /// Whether `rhs` is in the format that NEGEMM::has_opt_impl gives.
    bool fixed_format() const { return fixed_format_; }
    CpuMatMulSettings &fixed_format(bool fixed)
    {
        fixed_format_ = fixed;
        return *this;
    }

private:
    bool fast_math_ = false;
    bool fixed_format_ = false;
};

/// A batch of matrix products, in which both operands may change between runs. A batch of 1 broadcasts.
class NEMatMul : public INEFunction {
public:
    NEMatMul(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr) {}

    void configure(ITensor *lhs, ITensor *rhs, ITensor *dst, const MatMulInfo &info, const CpuMatMulSettings &settings,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *lhs, const ITensorInfo *rhs, const ITensorInfo *dst,
                           const MatMulInfo &info, const CpuMatMulSettings &settings,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

} // namespace arm_compute
