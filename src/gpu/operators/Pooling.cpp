#include "src/cpu/Parameters.h"
#include "src/gpu/operators/Operators.h"

#include <map>

namespace arm_compute::gpu {
namespace {

/// Appends the spans of an axis, as Pooling.cl reads them. Returns the distinct divisors, each with its number.
std::map<size_t, int32_t> list_spans(const ops::Pooling &op, const cpu::PoolingAxis &axis, size_t outputs,
                                     size_t index_step, std::vector<int32_t> &spans)
{
    std::map<size_t, int32_t> divisors;
    for (size_t i = 0; i < outputs; ++i) {
        const cpu::PoolingSpan span = axis.span(i);
        const size_t divisor = op.divides ? span.divisor : 1;
        const auto number = size_t(divisors.emplace(divisor, int32_t(divisors.size())).first->second);
        const size_t index = (op.gives_indices ? span.skipped : number) * index_step;
        for (const size_t value : {span.first, span.count, divisor, index}) spans.push_back(int32_t(value));
    }
    return divisors;
}

} // namespace

Status make(const ops::Pooling &op, const Operands &in, Planner &planner)
{
    const ITensorInfo &info = *in[ops::Pooling::Src].info;
    const DataLayout layout = op.layout(info);
    ARMATURE_REQUIRE(!op.depth, "there is no OpenCL kernel that pools volumes");
    const View src = in[ops::Pooling::Src].nhwc(layout), dst = planner.result().nhwc(layout);
    ARM_COMPUTE_RETURN_ON_ERROR(require_network_type("input", src));
    const Size2D window = op.window(info);
    ARMATURE_REQUIRE(uint64_t(window.width) * window.height <= INT32_MAX, "the window has more than 2^31 pixels");

    std::vector<int32_t> spans;
    const auto across = list_spans(op, cpu::PoolingAxis::width(op, info), dst.shape[1], 1, spans);
    const auto down = list_spans(op, cpu::PoolingAxis::height(op, info), dst.shape[2],
                                 op.gives_indices ? window.width : across.size(), spans);

    Kernel kernel("Pooling", planner.width());
    kernel.cover(dst.shape);
    kernel.define("QUANTIZED", !src.is_float());
    kernel.define("INDICES", op.gives_indices);
    kernel.tensor("src", src, Types::Any);
    kernel.integers("steps",
                    {src.strides[1] * int64_t(op.dilation.width), src.strides[2] * int64_t(op.dilation.height)});
    kernel.integer("window_width", int64_t(window.width));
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

} // namespace arm_compute::gpu
