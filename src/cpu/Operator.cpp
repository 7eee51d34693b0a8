#include "src/cpu/Operator.h"

#include "src/common/LeftOut.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Log.h"
#include "src/cpu/Reduced.h"
#include "src/cpu/Scratch.h"
#include "src/cpu/operators/Operators.h"

#include <utility>

namespace arm_compute::cpu {
namespace {

thread_local ScopedSubstitute::Replace substitute = nullptr;

/// This is all that refers to an operator's code, so the linker drops the code of one that is left out.
template <typename Op>
Status make_if_built(const Op &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    if constexpr (left_out::includes(Op::name)) {
        return refuse_left_out(Op::name);
    } else {
        if constexpr (!left_out::names.empty()) ARM_COMPUTE_RETURN_ON_ERROR(require_built(op, inputs, output));
        return make(op, inputs, output, result);
    }
}

Status check_and_make(const ops::Description &op, const ops::Inputs &inputs, const ITensorInfo *output,
                      TensorInfo &resolved, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(check_isa());
    ARM_COMPUTE_RETURN_ON_ERROR(ops::resolve_output(op, inputs, output, resolved));
    return std::visit([&](const auto &chosen) { return make_if_built(chosen, inputs, resolved, result); }, op);
}

} // namespace

void pack_and_run(const Operator &op, const Tensors &tensors)
{
    const Scratch packed(op.packed_size());
    op.pack(tensors, packed.data());
    op.run(tensors, packed.data());
}

Status create(const ops::Description &op, const ops::Inputs &inputs, const ITensorInfo *output, TensorInfo &resolved,
              std::unique_ptr<Operator> &result)
{
    Status status = check_and_make(op, inputs, output, resolved, result);
    if constexpr (logs_operators) log_operator(op, inputs, status, status ? result.get() : nullptr);
    if (const ScopedSubstitute::Replace replace = substitute; replace && status) {
        const ScopedSubstitute none(nullptr);
        replace(op, inputs, resolved, result);
    }
    return status;
}

ScopedSubstitute::ScopedSubstitute(Replace replace) : previous_(std::exchange(substitute, replace)) {}

ScopedSubstitute::~ScopedSubstitute()
{
    substitute = previous_;
}

} // namespace arm_compute::cpu
