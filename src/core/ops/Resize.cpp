#include "src/core/ops/Resize.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::ops {
namespace {

Status require_resizable(const Resize::Axis &axis, size_t input)
{
    // F32 counts no further.
    constexpr size_t limit = 1 << 24;
    ARMATURE_REQUIRE(axis.size > 0 && std::max(axis.size, input) <= limit, "dimension ", axis.dimension,
                     " is resized from ", input, " to ", axis.size, ", but each must be from 1 to ", limit);
    const float scaled = axis.scale * float(input);
    ARMATURE_REQUIRE(axis.scale == 0 || (scaled >= 0.5f && scaled <= 2.f * limit), "the scale of dimension ",
                     axis.dimension, " is ", axis.scale, ", but must take its ", input, " elements to between 1 and ",
                     limit);
    ARMATURE_REQUIRE(std::isfinite(axis.start) && std::isfinite(axis.end), "the region of dimension ", axis.dimension,
                     " is from ", axis.start, " to ", axis.end, ", but must be finite");
    return {};
}

} // namespace

Status infer(const Resize &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *src = optional(inputs, Resize::Src);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("input", src));
    // Beyond this range, the weights at an edge could sum to 0.
    ARMATURE_REQUIRE(op.filter != Resize::Filter::Cubic || (op.cubic_coefficient >= -3 && op.cubic_coefficient <= 0),
                     "the cubic coefficient is ", op.cubic_coefficient, ", but must be from -3 to 0");

    TensorShape shape = src->tensor_shape();
    bool taken[MAX_DIMS] = {};
    for (const Resize::Axis &axis : op.axes) {
        ARMATURE_REQUIRE(axis.dimension < MAX_DIMS && !taken[axis.dimension], "dimension ", axis.dimension,
                         " is resized, but each must be below ", MAX_DIMS, " and named once");
        taken[axis.dimension] = true;
        ARM_COMPUTE_RETURN_ON_ERROR(require_resizable(axis, src->dimension(axis.dimension)));
        shape.set(axis.dimension, axis.size);
    }
    output = tensor_like(*src, shape);
    return {};
}

} // namespace arm_compute::ops
