#include "src/cpu/Parameters.h"
#include "src/gpu/operators/Operators.h"

#include <map>

namespace arm_compute::gpu {
namespace {

/// Appends the spans of an axis, as Pooling.cl reads them. Returns the distinct divisors, each with its number.
std::map<size_t, int32_t> list_spans(const cpu::PoolingAxis &axis, size_t outputs, int32_t index_step,
                                     std::vector<int32_t> &spans)
{
    std::map<size_t, int32_t> divisors;
    for (size_t i = 0; i < outputs; ++i) {
        const cpu::PoolingSpan span = axis.span(i);
        const int32_t number = divisors.emplace(span.divisor, int32_t(divisors.size())).first->second;
        spans.insert(spans.end(),
                     {int32_t(span.first), int32_t(span.count), int32_t(span.divisor), number * index_step});
    }
    return divisors;
}

} // namespace

Status make(const ops::Pooling &op, const Operands &in, Planner &planner)
{
    const ITensorInfo &info = *in[ops::Pooling::Src].info;
    const DataLayout layout = op.layout(info);
    const View src = in[ops::Pooling::Src].nhwc(layout), dst = planner.result().nhwc(layout);
    ARM_COMPUTE_RETURN_ON_ERROR(require_network_type("input", src));
    ARMATURE_REQUIRE(!op.gives_indices, "there is no OpenCL kernel for indices, so they must be null");
    const Size2D window = op.window(info);
    ARMATURE_REQUIRE(uint64_t(window.width) * window.height <= INT32_MAX, "the window has more than 2^31 pixels");

    std::vector<int32_t> spans;
    const auto across = list_spans(cpu::PoolingAxis::width(op, info), dst.shape[1], 1, spans);
    const auto down = list_spans(cpu::PoolingAxis::height(op, info), dst.shape[2], int32_t(across.size()), spans);

    Kernel kernel("Pooling", planner.width());
    kernel.cover(dst.shape);
    kernel.define("QUANTIZED", !src.is_float());
    kernel.tensor("src", src, Types::Any);
    kernel.pointer("spans", planner.constant(spans));
    kernel.integer("maximum", op.info.pool_type == PoolingType::MAX);
    kernel.integer("squares", op.info.pool_type == PoolingType::L2);
    kernel.real("lowest", cpu::start_of_maximum(op.info, src.type));
    if (!src.is_float()) {
        std::vector<int32_t> means(4 * across.size() * down.size());
        for (const auto &[height, row] : down)
            for (const auto &[width, column] : across) {
                const FixedPoint mean = cpu::mean_scale(double(src.levels.scale) / dst.levels.scale, width * height);
                int32_t *entry = &means[4 * (size_t(row) * across.size() + size_t(column))];
                entry[0] = mean.multiplier, entry[1] = mean.exponent, entry[2] = mean.left;
            }
        const cpu::Table table(cpu::Formula::of({}), src.type, info.quantization_info().uniform(),
                               dst.info->quantization_info().uniform());
        kernel.pointer("means", planner.constant(means));
        kernel.pointer("table", planner.constant(DataType::U8, table.entries().data(), table.entries().size()));
        kernel.integer("zero", dst.levels.zero_point);
    }

    Chain chain(planner);
    ARM_COMPUTE_RETURN_ON_ERROR(chain.add_fused_steps());
    for (View &view : chain.views()) view = view.nhwc(layout);
    chain.attach(kernel, Types::Any);
    planner.add(std::move(kernel));
    return {};
}

Status make(const ops::Softmax &op, const Operands &in, Planner &planner)
{
    const ITensorInfo &info = *in[ops::Softmax::Src].info;
    const View src = in[ops::Softmax::Src].swapped(0, op.dimension(info));
    ARM_COMPUTE_RETURN_ON_ERROR(require_network_type("input", src));
    const View firsts = src.slice(0, 0, 1);
    const cpu::SoftmaxParameters parameters(op, info);

    Kernel kernel("Softmax", 1);
    kernel.define("QUANTIZED", !src.is_float());
    kernel.define("GROUP", Kernel::plain_group);
    kernel.tensor("src", src, Types::Any);
    kernel.tensor("dst", planner.output().swapped(0, op.dimension(info)), Types::Any);
    kernel.extents("sequences", firsts.shape);
    kernel.integer("elements", int64_t(src.shape[0]));
    kernel.integer("logarithm", op.logarithm);
    kernel.real("beta", parameters.beta);
    if (!src.is_float()) kernel.pointer("exponentials", planner.constant(parameters.exponentials));
    // A long sequence is worth sharing, except on a CPU, whose work-items take turns.
    const size_t team = src.shape[0] >= 128 && !planner.device.is_cpu() ? 32 : 1;
    kernel.items = {1, firsts.elements(), 1};
    kernel.group = {team, Kernel::plain_group / team};
    planner.plan.overwritable.insert(ops::Softmax::Src);
    planner.add(std::move(kernel));
    return {};
}

} // namespace arm_compute::gpu
