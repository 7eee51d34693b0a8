#include "src/core/ops/Extend.h"

#include "src/core/ops/Pad.h"

namespace arm_compute::ops {

Status infer(const Extend &op, const Inputs &inputs, TensorInfo &output)
{
    return infer(Pad{op.padding, PaddingMode::CONSTANT, {}}, inputs, output);
}

} // namespace arm_compute::ops
