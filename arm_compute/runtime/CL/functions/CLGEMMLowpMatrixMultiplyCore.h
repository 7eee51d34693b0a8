#pragma once

#include "arm_compute/function_info/GEMMInfo.h"
#include "arm_compute/runtime/CL/ICLFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/IWeightsManager.h"

namespace arm_compute {

/// output = (a + a's offset) x (b + b's offset) + c for 8-bit matrices, shaped as for CLGEMM.
/// The offsets are added, so a caller passes negated zero points. The scales of `a` and `b` play no part.
class CLGEMMLowpMatrixMultiplyCore : public ICLFunction {
public:
    CLGEMMLowpMatrixMultiplyCore(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr,
                                 IWeightsManager * /*weights_manager*/ = nullptr)
    {
    }

    /// `c` is null or one row of S32. The output is S32, or 8-bit if `gemm_info` has a QUANTIZE_DOWN_FIXEDPOINT stage.
    /// `b` is read only in the first run, unless `reshape_b_only_on_first_run` is false or its values are marked as
    /// not constant.
    void configure(const ICLTensor *a, const ICLTensor *b, const ICLTensor *c, ICLTensor *output,
                   const GEMMInfo &gemm_info = GEMMInfo());
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
    static Status validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *output,
                           const GEMMInfo &gemm_info = GEMMInfo());
};

} // namespace arm_compute
