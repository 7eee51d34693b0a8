#pragma once

#include "src/core/ops/Description.h"

#include <optional>

namespace arm_compute::gpu {

struct Step {
    static constexpr size_t none = SIZE_MAX;

    Step(ops::Description description, const ops::Inputs &operands, const ITensorInfo &output,
         size_t from_before = none)
        : op(std::move(description)), result(output), chained(from_before)
    {
        for (const ITensorInfo *operand : operands)
            inputs.push_back(operand ? std::optional(TensorInfo(*operand)) : std::nullopt);
    }

    ops::Inputs infos() const
    {
        ops::Inputs all;
        for (const auto &input : inputs) all.push_back(input ? &*input : nullptr);
        return all;
    }

    ops::Description op;
    std::vector<std::optional<TensorInfo>> inputs;
    TensorInfo result;
    size_t chained; ///< The input that is the result of the step before.
};

/// An operator, and the element-wise steps that its kernel goes on to do. Inputs are numbered through all the steps.
struct Problem {
    std::vector<Step> steps;
    /// If not, even weights whose values are constant are packed in every run.
    bool packs_once = true;
};

} // namespace arm_compute::gpu
