#pragma once

#include "arm_compute/function_info/GEMMInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/IWeightsManager.h"

namespace arm_compute {

/// d = activation(alpha * a x b + beta * c), with a (K, M, batches...) and b (N, K, batches...).
/// b (N, K, batch) also goes with a (K, M, 1, batch).
class CLGEMM : public ICLFunction {
public:
    CLGEMM(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr,
           IWeightsManager * /*weights_manager*/ = nullptr)
    {
    }

    /// `c` is null, one row, one matrix, or of the shape of `d`. `b` is read only in the first run, unless
    /// `reshape_b_only_on_first_run` is false or its values are marked as not constant.
    void configure(const ICLTensor *a, const ICLTensor *b, const ICLTensor *c, ICLTensor *d, float alpha, float beta,
                   const GEMMInfo &gemm_info = GEMMInfo());
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *d,
                           float alpha, float beta, const GEMMInfo &gemm_info = GEMMInfo());
};

} // namespace arm_compute
