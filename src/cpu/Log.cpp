#include "src/cpu/Log.h"

#include <cstdio>

namespace arm_compute::cpu {

void log_operator(const ops::Description &op, const ops::Inputs &inputs, const Status &status, const Operator *made)
{
    std::string operands;
    for (const ITensorInfo *input : inputs) {
        if (!input) continue;
        operands += (operands.empty() ? "" : ", ") + ops::Text(input->data_type()).value + " " +
                    ops::Text(input->tensor_shape()).value;
    }
    const std::string outcome = made ? made->kernel_name() : "refused: " + status.error_description();
    std::fprintf(stderr, "armature: %s(%s): %s\n", ops::name_of(op), operands.c_str(), outcome.c_str());
}

} // namespace arm_compute::cpu
