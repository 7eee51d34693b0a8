#include "src/cpu/Resampling.h"
#include "src/gpu/operators/Operators.h"

#include <utility>

namespace arm_compute::gpu {
namespace {

/// One of the two dimensions that the kernel resamples. Past the last dimension, it stands for none.
struct ResizedAxis {
    size_t dimension = View::rank;
    cpu::Resampling table;

    /// Adds the tables, and takes the dimension's stride out of `src`.
    int64_t attach(const std::string &name, Kernel &kernel, Planner &planner, View &src) const
    {
        std::vector<int64_t> pick(View::rank);
        if (dimension < View::rank) pick[dimension] = 1;
        kernel.integers("pick_" + name, pick);
        kernel.pointer(name + "_firsts", planner.constant(table.firsts));
        kernel.pointer(name + "_weights", planner.constant(DataType::F32, table.weights.data(), table.weights.size()));
        return dimension < View::rank ? std::exchange(src.strides[dimension], 0) : 0;
    }
};

} // namespace

Status make(const ops::Resize &op, const Operands &in, Planner &planner)
{
    const bool is_nearest = op.filter == ops::Resize::Filter::Nearest;
    View src = in[ops::Resize::Src];
    const View dst = planner.result();
    ARMATURE_REQUIRE(src.element_size() <= 4 && op.mapping != ops::Resize::Mapping::Crop,
                     "there is no OpenCL kernel that crops, or resizes 64-bit elements");

    std::vector<ResizedAxis> axes;
    for (size_t d = 0; d < View::rank; ++d)
        for (const ops::Resize::Axis &axis : op.axes)
            if (axis.dimension == d && axes.emplace_back(ResizedAxis{d, {op, axis, src.shape[d]}}).table.is_identity)
                axes.pop_back();
    // The CPU takes other dimensions in passes of their own, which round differently.
    ARMATURE_REQUIRE(axes.size() < 2 || (axes.size() == 2 && axes[1].dimension == axes[0].dimension + 1),
                     "on OpenCL, only one dimension or two adjacent ones can be resized");
    axes.resize(2);
    ResizedAxis &x = axes[0], &y = axes[1];
    for (float &weight : y.table.weights) weight *= src.levels.scale / dst.levels.scale;
    src.levels.scale = 1;

    // The lanes of a vector share their taps.
    Kernel kernel("Resize", x.dimension == 0 ? 1 : planner.width());
    kernel.define("NEAREST", is_nearest);
    kernel.cover(dst.shape);
    kernel.integers("steps", {x.attach("x", kernel, planner, src), y.attach("y", kernel, planner, src)});
    kernel.integers("taps", {int64_t(x.table.taps), int64_t(y.table.taps)});
    kernel.integers("outputs", {int64_t(x.table.output), int64_t(y.table.output)});
    kernel.tensor("src", src, Types::Any);

    Chain chain = is_nearest ? Chain(planner, word_of(planner.output(), 0)) : Chain(planner);
    if (!is_nearest && !dst.is_float()) {
        const int32_t lowest = range_of(dst.type).first;
        const std::string shift = chain.number(float(dst.levels.zero_point - lowest) + 0.5f);
        chain.set_level("to_ints(bounded(x + " + shift + ", 0, 255)) + " + chain.integer(lowest));
    }
    if (!is_nearest) ARM_COMPUTE_RETURN_ON_ERROR(chain.add_fused_steps());
    chain.attach(kernel, Types::Any);
    planner.add(std::move(kernel));
    return {};
}

} // namespace arm_compute::gpu
