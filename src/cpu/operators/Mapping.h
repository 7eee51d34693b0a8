// What the operators that are built on working types share.
#pragma once

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/cpu/Mapper.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {

Status require_number(const ITensorInfo &tensor, const char *name = "input");

/// The preferred kernel for `type` among those that `suit`, or null.
template <typename Kernel, typename Predicate>
const Kernel *typed_kernel(DataType type, Predicate suits)
{
    return find_kernel<Kernel>([&](const Kernel &kernel) { return kernel.type == type && suits(kernel); });
}

/// Finds a kernel that `suits` for the type of `input`, or else for its working type.
template <typename Kernel, typename Predicate>
Status require_working_kernel(const ITensorInfo &input, const Kernel *&result, Predicate suits)
{
    const auto serving = [&](DataType type) {
        const auto *own = typed_kernel<Kernel>(type, suits);
        return own ? own : typed_kernel<Kernel>(working_type(type), suits);
    };
    if (require_number(input) && (result = serving(input.data_type()))) return {};
    std::vector<DataType> supported;
    for (const DataType type : number_types())
        if (serving(type)) supported.push_back(type);
    return refuse_type(input, std::move(supported));
}

/// Refuses `input` if `kernel` is null, which only a reduced build can cause.
Status require_in_build(const void *kernel, const ITensorInfo &input);

/// Stands for an S32 zero.
constexpr size_t absent_input = SIZE_MAX;
/// An operator whose inputs, in the `order` given, are the operands of `mapper`.
OperatorPtr mapping(const Mapper &mapper, std::vector<size_t> order);

} // namespace arm_compute::cpu
