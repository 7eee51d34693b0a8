#include "src/cpu/Operator.h"

#include "src/cpu/Kernels.h"
#include "src/cpu/Scratch.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {

void pack_and_run(const Operator &op, const Tensors &tensors)
{
    const Scratch packed(op.packed_size());
    op.pack(tensors, packed.data());
    op.run(tensors, packed.data());
}

Status create(const ops::Description &op, const ops::Inputs &inputs, const ITensorInfo *output, TensorInfo &resolved,
              std::unique_ptr<Operator> &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(check_isa());
    ARM_COMPUTE_RETURN_ON_ERROR(ops::resolve_output(op, inputs, output, resolved));
    return std::visit([&](const auto &chosen) { return make(chosen, inputs, resolved, result); }, op);
}

} // namespace arm_compute::cpu
