#pragma once

#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/runtime/NEON/INEOperator.h"

namespace arm_compute::test {

/// Runs `op` with the inputs in the slots from ACL_SRC_0 on, and no workspace.
inline void run_with(experimental::IOperator &op, std::initializer_list<const ITensor *> inputs, ITensor &output)
{
    ITensorPack pack{{ACL_DST, &output}};
    int slot = ACL_SRC_0;
    for (const ITensor *input : inputs) pack.add_const_tensor(slot++, input);
    op.run(pack);
}

} // namespace arm_compute::test
