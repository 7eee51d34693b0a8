#pragma once

#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/IMemoryManager.h"

namespace arm_compute {

/// activation((input1 + input2) * bn_mul + bn_add), with both vectors along dimension 0. `add_output` gets the first
/// sum, unless it is null. Quantized results saturate, whatever the `policy`.
class NEAddMulAdd : public IComposedFunction {
public:
    NEAddMulAdd(const std::shared_ptr<IMemoryManager> & /*memory_manager*/ = nullptr) {}

    void configure(ITensor *input1, ITensor *input2, ITensor *bn_mul, ITensor *bn_add, ITensor *add_output,
                   ITensor *final_output, ConvertPolicy policy, const ActivationLayerInfo &act_info);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *bn_mul,
                           const ITensorInfo *bn_add, const ITensorInfo *add_output, const ITensorInfo *final_output,
                           ConvertPolicy policy, const ActivationLayerInfo &act_info);
};

} // namespace arm_compute
