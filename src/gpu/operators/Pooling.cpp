#include "src/cpu/Parameters.h"
#include "src/cpu/operators/PoolingIndices.h"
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
        const size_t first = op.info.use_kernel_indices ? span.skipped : span.first;
        const size_t index = (op.gives_indices ? first : number) * index_step;
        for (const size_t value : {span.first, span.count, divisor, index}) spans.push_back(int32_t(value));
    }
    return divisors;
}

} // namespace

Status make(const ops::Pooling &op, const Operands &in, Planner &planner)
{
    const ITensorInfo &info = *in[ops::Pooling::Src].info;
    const DataLayout layout = op.layout(info);
    // An image is a volume of one plane.
    const auto volume_of = [&](const View &view) { return op.depth ? view : view.nhwc(layout).swapped(3, 4); };
    const View src = volume_of(in[ops::Pooling::Src]), dst = volume_of(planner.result());
    ARM_COMPUTE_RETURN_ON_ERROR(require_network_type("input", src));
    ARMATURE_REQUIRE(op.taps(info) <= INT32_MAX, "the window has more than 2^31 pixels");

    const cpu::PoolingAxis axes[] = {cpu::PoolingAxis::width(op, info), cpu::PoolingAxis::height(op, info),
                                     cpu::PoolingAxis::depth(op, info)};
    const std::array<size_t, 4> index_steps = cpu::pooling_index_steps(op, info);
    std::vector<int32_t> spans;
    std::vector<int64_t> steps{0};
    std::vector<size_t> divisors{1}; // Each product of the axes' own.
    for (size_t d = 1; d <= 3; ++d) {
        const size_t known = divisors.size();
        const auto own = list_spans(op, axes[d - 1], dst.shape[d], op.gives_indices ? index_steps[d] : known, spans);
        std::vector<size_t> products(known * own.size());
        for (const auto &[divisor, number] : own)
            for (size_t i = 0; i < known; ++i) products[size_t(number) * known + i] = divisors[i] * divisor;
        divisors = std::move(products);
        steps.push_back(src.strides[d] * int64_t(axes[d - 1].window.dilation));
    }

    Kernel kernel("Pooling", planner.width());
    kernel.cover(dst.shape);
    kernel.define("QUANTIZED", !src.is_float());
    kernel.define("INDICES", op.gives_indices);
    kernel.tensor("src", src, Types::Any);
    kernel.integers("steps", steps);
    if (op.gives_indices) kernel.integers("index_steps", {index_steps.begin(), index_steps.end()});
    kernel.pointer("spans", planner.constant(spans));
    kernel.integer("maximum", op.info.pool_type == PoolingType::MAX);
    kernel.integer("squares", op.info.pool_type == PoolingType::L2);
    kernel.real("lowest", cpu::start_of_maximum(op.info, src.type));
    if (!src.is_float()) {
        std::vector<int32_t> means;
        for (const size_t divisor : divisors) {
            const FixedPoint mean = cpu::mean_scale(double(src.levels.scale) / dst.levels.scale, divisor);
            means.insert(means.end(), {mean.multiplier, mean.exponent, mean.left, 0});
        }
        const cpu::Table table(cpu::Formula::of({}), src.type, info.quantization_info().uniform(),
                               dst.info->quantization_info().uniform());
        kernel.pointer("means", planner.constant(means));
        kernel.pointer("table", planner.constant(DataType::U8, table.entries().data(), table.entries().size()));
        kernel.integer("zero", dst.levels.zero_point);
    }

    Chain chain(planner);
    ARM_COMPUTE_RETURN_ON_ERROR(chain.add_fused_steps());
    for (View &view : chain.views()) view = volume_of(view);
    chain.attach(kernel, Types::Any);
    planner.add(std::move(kernel));
    return {};
}

} // namespace arm_compute::gpu
