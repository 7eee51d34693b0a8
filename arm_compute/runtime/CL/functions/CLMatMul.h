#pragma once

#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/function_info/MatMulInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

class GpuMatMulSettings {};

/// A batch of matrix products, in which both operands may change between runs. A batch of 1 broadcasts.
class CLMatMul : public ICLFunction {
public:
    CLMatMul(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr) {}

    void configure(ICLTensor *lhs, ICLTensor *rhs, ICLTensor *dst, const MatMulInfo &info,
                   const GpuMatMulSettings &settings = GpuMatMulSettings(),
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *lhs, const ITensorInfo *rhs, const ITensorInfo *dst,
                           const MatMulInfo &info, const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

} // namespace arm_compute
