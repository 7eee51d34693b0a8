// The operators that move elements. Each is a few copies between views, so all share one program.
#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/gpu/operators/Operators.h"

namespace arm_compute::gpu {

View word_of(View view, size_t offset)
{
    const size_t size = view.element_size();
    view.type = size == 1 ? DataType::U8 : size == 2 ? DataType::U16 : DataType::S32;
    view.offset += ptrdiff_t(offset);
    view.info = nullptr;
    return view;
}

void copy(Planner &planner, const View &source, const View &target)
{
    for (size_t offset = 0; offset < source.element_size(); offset += 4) {
        Chain chain(planner, word_of(target, offset));
        chain.set_level(chain.level(word_of(source, offset)));
        chain.launch();
    }
}

View staged(Planner &planner, const View &source)
{
    View dense = planner.temporary(Phase::Run, source.type, source.shape);
    dense.levels = source.levels;
    copy(planner, source, dense);
    return dense;
}

View reshaped(Planner &planner, const View &source, const View::Shape &shape)
{
    const std::optional<View> direct = source.reshaped(shape);
    return direct ? *direct : staged(planner, source).reshaped(shape).value();
}

Status make(const ops::Reshape &, const Operands &in, Planner &planner)
{
    const View src = in[ops::Reshape::Src], dst = planner.output();
    if (const std::optional<View> target = dst.reshaped(src.shape))
        copy(planner, src, *target);
    else
        copy(planner, reshaped(planner, src, dst.shape), dst);
    return {};
}

Status make(const ops::Permute &op, const Operands &in, Planner &planner)
{
    const View src = in[ops::Permute::Src];
    View permuted = src;
    for (size_t d = 0; d < op.order.num_dimensions(); ++d)
        permuted.shape[d] = src.shape[op.order[d]], permuted.strides[d] = src.strides[op.order[d]];
    copy(planner, permuted, planner.output());
    return {};
}

Status make(const ops::Slice &op, const Operands &in, Planner &planner)
{
    View taken = in[ops::Slice::Src];
    for (size_t d = 0; d < op.ranges.size(); ++d)
        taken = taken.slice(d, op.ranges[d].start, op.ranges[d].count, op.ranges[d].step);
    copy(planner, taken, planner.output());
    return {};
}

Status make(const ops::Tile &, const Operands &in, Planner &planner)
{
    const View src = in[ops::Tile::Src], dst = planner.output();
    ARMATURE_REQUIRE(src.broadcast_to(dst.shape).shape == dst.shape,
                     "on OpenCL, only a dimension of size 1 can be repeated");
    copy(planner, src, dst);
    return {};
}

Status make(const ops::Concatenate &op, const Operands &in, Planner &planner)
{
    const View dst = planner.output();
    for (size_t i = 0, position = 0; i < in.size(); position += in[i++].shape[op.axis]) {
        const View piece = dst.slice(op.axis, position, in[i].shape[op.axis]);
        if (!is_data_type_quantized(dst.type) || in[i].info->quantization_info() == dst.info->quantization_info()) {
            copy(planner, in[i], piece);
            continue;
        }
        Chain chain(planner, piece);
        chain.set_real(chain.real(in[i]));
        chain.launch();
    }
    return {};
}

Status make(const ops::Pad &op, const Operands &in, Planner &planner)
{
    const View src = in[ops::Pad::Src], dst = planner.output();
    // What is filled once the dimensions below `done` have their borders.
    const auto filled = [&](size_t done) {
        View view = dst;
        for (size_t d = done; d < op.padding.size(); ++d) view = view.slice(d, op.padding[d].first, src.shape[d]);
        return view;
    };
    copy(planner, src, filled(0));

    const View value = planner.constant(src.type, &op.value.value, 1);
    const size_t edge = op.mode == PaddingMode::REFLECT ? 1 : 0;
    for (size_t d = 0; d < op.padding.size(); ++d) {
        const View whole = filled(d + 1);
        const auto fill = [&](size_t begin, size_t count, size_t mirror) {
            if (count == 0) return;
            copy(planner, op.mode == PaddingMode::CONSTANT ? value : whole.slice(d, mirror + count - 1, count, -1),
                 whole.slice(d, begin, count));
        };
        const size_t before = op.padding[d].first, after = op.padding[d].second, end = before + src.shape[d];
        fill(0, before, before + edge);
        fill(end, after, end - edge - after);
    }
    return {};
}

} // namespace arm_compute::gpu
