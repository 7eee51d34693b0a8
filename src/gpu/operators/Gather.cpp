// The host checks the indices, since a kernel cannot throw. The data stays on the device.
#include "src/cpu/Indexer.h"
#include "src/cpu/operators/BorrowedTensor.h"
#include "src/gpu/operators/Operators.h"

namespace arm_compute::gpu {
namespace {

/// A dense tensor as (words of an item, items, blocks).
View in_items(const View &dense, size_t item_elements, size_t items, size_t blocks)
{
    const View word = word_of(dense, 0);
    View view =
        View::dense(dense.memory, size_t(dense.offset), word.type,
                    View::shape_of({item_elements * dense.element_size() / word.element_size(), items, blocks}));
    view.input = dense.input;
    return view;
}

View resolved_positions(Planner &planner, const cpu::Indexer &indexer, const View &indices)
{
    const Phase phase = planner.phase_of(indices);
    const View positions = planner.kept(phase, DataType::S32, View::shape_of({indexer.position_count()}));
    const TensorInfo info(*indices.info);
    const auto resolve = [indexer, info](uint8_t *from, uint8_t *to) {
        const cpu::BorrowedTensor tensor(info, from);
        indexer.resolve(&tensor, reinterpret_cast<int32_t *>(to));
    };
    planner.plan.host_step = {phase, indices.input, info.total_size(), positions, resolve};
    return positions;
}

} // namespace

Status make(const ops::Gather &op, const Operands &in, Planner &planner)
{
    const View data = in[op.Src], output = planner.output();
    const cpu::Indexer indexer(op.indexing, *data.info, *in[op.Indices].info);
    const View src = data.is_dense() ? data : staged(planner, data);
    const View dst = output.is_dense() ? output : planner.temporary(Phase::Run, output.type, output.shape);
    const View target = in_items(dst, indexer.item_elements(), indexer.list_size(), indexer.blocks());
    std::vector<int32_t> lists(indexer.blocks());
    for (size_t block = 0; block < lists.size(); ++block) lists[block] = int32_t(indexer.list_of(block));

    Kernel kernel("Gather", planner.width());
    kernel.cover(target.shape);
    kernel.tensor("src", in_items(src, indexer.item_elements(), indexer.data_items(), indexer.blocks()), Types::Any);
    kernel.tensor("dst", target, Types::Any);
    kernel.pointer("positions", resolved_positions(planner, indexer, in[op.Indices]));
    kernel.pointer("lists", planner.constant(lists));
    planner.add(std::move(kernel));
    if (!output.is_dense()) copy(planner, dst, output);
    return {};
}

} // namespace arm_compute::gpu
