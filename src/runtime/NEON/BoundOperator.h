// All that an NE function needs: its `configure` calls `bind_operator`, and its `validate` calls `validate_operator`.
#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "src/cpu/Operator.h"
#include "src/runtime/Describe.h"

#include <vector>

namespace arm_compute {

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

/// Never throws. A refusal starts with the name of the `function`.
Status validate_operator(const char *function, const Request &request, const ops::Inputs &inputs,
                         const ITensorInfo *output);

/// Throws what `validate_operator` would return, and fills in an empty output.
std::unique_ptr<BoundOperator> bind_operator(const char *function, const Request &request,
                                             std::vector<const ITensor *> inputs, ITensor *output);

} // namespace arm_compute
