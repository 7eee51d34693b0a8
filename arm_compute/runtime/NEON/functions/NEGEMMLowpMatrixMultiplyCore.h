#pragma once

#include "arm_compute/function_info/GEMMInfo.h"
#include "arm_compute/runtime/IMemoryManager.h"
#include "arm_compute/runtime/IWeightsManager.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// output = (a + a's offset) x (b + b's offset) + c for 8-bit matrices, shaped as for NEGEMM.
/// The offsets are added, so a caller passes negated zero points. A dynamic quantization is read in each run.
class NEGEMMLowpMatrixMultiplyCore : public INEFunction {
public:
    NEGEMMLowpMatrixMultiplyCore(std::shared_ptr<IMemoryManager> /*memory_manager*/ = nullptr,
                                 IWeightsManager * /*weights_manager*/ = nullptr)
    {
    }

    /// The output is S32, or 8-bit if `gemm_info` has a QUANTIZE_DOWN_FIXEDPOINT or QUANTIZE_DOWN stage, and `c` is
    /// null or one row of S32. Or both are F32: only then is the product multiplied by the scales of `a` and `b`. `b`
    /// and `c` are read only in the first run, unless `reshape_b_only_on_first_run` is false or the values of either
    /// are marked as not constant.
    void configure(const ITensor *a, const ITensor *b, const ITensor *c, ITensor *output,
                   const GEMMInfo &gemm_info = GEMMInfo());
    static Status validate(const ITensorInfo *a, const ITensorInfo *b, const ITensorInfo *c, const ITensorInfo *output,
                           const GEMMInfo &gemm_info = GEMMInfo());

    /// Takes the quantizations that the tensors have now, and derives the output stage, if there is one, from them.
    /// Unless all that changed is read in each run, the next run reads `b` and `c` again.
    void update_quantization_parameters();
};

} // namespace arm_compute
