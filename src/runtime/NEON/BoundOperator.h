// All that an NE function needs: its `configure` calls `bind_operator`, and its `validate` calls `validate_operator`.
#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "src/cpu/Operator.h"

#include <vector>

namespace arm_compute {

/// When a function packs its weights. Weights whose info says that they are not constant are always packed anew.
enum class Packing { Once, EveryRun };

class BoundOperator {
public:
    BoundOperator(std::unique_ptr<cpu::Operator> op, std::vector<const ITensor *> inputs, ITensor *output,
                  Packing packing);

    void prepare();
    void run();
    const char *kernel_name() const { return op_->kernel_name(); }

private:
    cpu::Tensors tensors() const { return {inputs_.data(), inputs_.size(), output_}; }

    std::unique_ptr<cpu::Operator> op_;
    std::vector<const ITensor *> inputs_;
    ITensor *output_;
    Packing packing_;
    Tensor packed_;
};

inline const ITensorInfo *info_of(const ITensor *tensor)
{
    return tensor ? tensor->info() : nullptr;
}

/// Never throws. A refusal starts with the name of the `function`.
Status validate_operator(const char *function, const ops::Description &op, const ops::Inputs &inputs,
                         const ITensorInfo *output);

/// Throws what `validate_operator` would return, and fills in an empty output.
std::unique_ptr<BoundOperator> bind_operator(const char *function, const ops::Description &op,
                                             std::vector<const ITensor *> inputs, ITensor *output,
                                             Packing packing = Packing::Once);

} // namespace arm_compute
