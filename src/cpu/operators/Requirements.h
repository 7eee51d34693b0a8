// Refusals that the CPU's operators share.
#pragma once

#include "src/cpu/Kernels.h"
#include "src/cpu/Operator.h"

namespace arm_compute::cpu {

/// Refuses `input`, naming the types that would do.
Status refuse_type(const ITensorInfo &input, std::vector<DataType> supported);

/// Finds the preferred kernel for the type of `input` among those that `suit`.
template <typename Kernel, typename Predicate>
Status require_kernel(const ITensorInfo &input, const Kernel *&result, Predicate suits)
{
    std::vector<DataType> supported;
    for (const Kernel *kernel : usable_kernels<Kernel>()) {
        if (!suits(*kernel)) continue;
        result = kernel;
        if (kernel->type == input.data_type()) return {};
        supported.push_back(kernel->type);
    }
    return refuse_type(input, std::move(supported));
}

/// For operators that move elements: refuses inputs whose bytes would mean something else in `output`.
Status require_same_encoding(const ops::Inputs &inputs, const ITensorInfo &output);
/// The same for those that pick elements, which would be parted from their scales if there were several.
Status require_movable(const ops::Inputs &inputs, const ITensorInfo &output);

} // namespace arm_compute::cpu
