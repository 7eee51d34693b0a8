#include "src/core/ops/Binary.h"

#include "src/core/ops/Arithmetic.h"

namespace arm_compute::ops {

Status infer(const Binary &op, const Inputs &inputs, TensorInfo &output)
{
    ARM_COMPUTE_RETURN_ON_ERROR(infer(Arithmetic{}, inputs, output));
    if (op.gives_booleans()) output = retyped(output, DataType::U8);
    return {};
}

} // namespace arm_compute::ops
