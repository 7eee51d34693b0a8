#include "src/cpu/Mapper.h"

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/cpu/Walk.h"

namespace arm_compute::cpu {
namespace {

void map_block(const Mapper &mapper, size_t operand_count, const Walk::Block &block)
{
    constexpr size_t room = Walk::cached_elements * sizeof(double);
    const Scratch converted(Walk::max_views * room);
    const Walk::Plane &dst = block.planes[0];
    kernels::MapArgs args{{}, dst.data, dst.row_stride, block.rows, block.columns, mapper.a, mapper.b};
    for (size_t i = 0; i < operand_count; ++i) {
        const Walk::Plane &src = block.planes[i + 1];
        const bool repeats = src.column_stride == 0;
        args.operands[i] = {src.data, src.row_stride, repeats};
        const Converter &converter = mapper.operands[i];
        if (!converter) continue;

        // What repeats is converted once.
        const size_t rows = src.row_stride == 0 ? 1 : block.rows, columns = repeats ? 1 : block.columns;
        const auto stride = ptrdiff_t(rows == 1 ? 0 : columns * data_size_from_type(converter.to()));
        uint8_t *data = converted.data() + (i + 1) * room;
        converter.apply({src.data, data, src.row_stride, stride, rows, columns});
        args.operands[i] = {data, stride, repeats};
    }
    if (!mapper.result) return mapper.kernel(args);

    args.dst = converted.data();
    args.dst_stride = ptrdiff_t(block.columns * data_size_from_type(mapper.result.from()));
    mapper.kernel(args);
    mapper.result.apply({args.dst, dst.data, args.dst_stride, dst.row_stride, block.rows, block.columns});
}

} // namespace

void Mapper::run(const View &output, std::initializer_list<View> inputs) const
{
    const auto input = [&](size_t i) { return inputs.begin()[i].broadcast_to(output.shape); };
    Walk walk = inputs.size() == 1   ? Walk({output, input(0)})
                : inputs.size() == 2 ? Walk({output, input(0), input(1)})
                                     : Walk({output, input(0), input(1), input(2)});
    walk.with_dense_rows(1, inputs.size()).run(name, cycles_per_element, [&](const Walk::Block &block) {
        map_block(*this, inputs.size(), block);
    });
}

} // namespace arm_compute::cpu
