// Gather and scatter. The host checks the indices, since a kernel cannot throw. The data stays on the device.
#include "src/cpu/Indexer.h"
#include "src/cpu/Scratch.h"
#include "src/cpu/operators/BorrowedTensor.h"
#include "src/gpu/operators/Operators.h"

#include <utility>

namespace arm_compute::gpu {
namespace {

/// A dense tensor as (elements of an item, items, blocks). Those of 64 bits are two words.
View in_items(const View &dense, size_t item_elements, size_t items, size_t blocks)
{
    const View word = dense.element_size() > 4 ? word_of(dense, 0) : dense;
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

/// For each list: the first place that names each item, and then for each place the next that names the same, or -1.
View linked_positions(Planner &planner, const cpu::Indexer &indexer, const View &indices)
{
    const Phase phase = planner.phase_of(indices);
    const size_t items = indexer.data_items(), places = indexer.list_size(), lists = indexer.position_count() / places;
    const View links = planner.kept(phase, DataType::S32, View::shape_of({items + places, lists}));
    const TensorInfo info(*indices.info);
    const auto resolve = [=](uint8_t *from, uint8_t *to) {
        const cpu::BorrowedTensor tensor(info, from);
        const cpu::Scratch positions(indexer.position_count() * sizeof(int32_t));
        indexer.resolve(&tensor, positions.data<int32_t>());
        for (size_t list = 0; list < lists; ++list) {
            int32_t *firsts = reinterpret_cast<int32_t *>(to) + list * (items + places), *nexts = firsts + items;
            std::fill_n(firsts, items, -1);
            for (size_t place = places; place-- > 0;)
                nexts[place] = std::exchange(firsts[positions.data<int32_t>()[list * places + place]], int32_t(place));
        }
    };
    planner.plan.host_step = {phase, indices.input, info.total_size(), links, resolve};
    return links;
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

Status make(const ops::Scatter &op, const Operands &in, Planner &planner)
{
    static_assert(int(ops::Scatter::Combine::Min) == 4, "Scatter.cl numbers them");
    const View data = in[op.Src], output = planner.output();
    ARMATURE_REQUIRE(op.combine == ops::Scatter::Combine::Replace || data.element_size() <= 4,
                     "there is no OpenCL kernel that combines ", data.type);
    const cpu::Indexer indexer(op.indexing, *data.info, *in[op.Indices].info);
    const size_t items = indexer.data_items(), places = indexer.list_size();
    const auto items_of = [&](const View &dense, size_t count) {
        return in_items(dense, indexer.item_elements(), count, indexer.blocks());
    };
    // Updates of the output's shape might be in its memory.
    const View given = in[op.Updates];
    const View updates = given.is_dense() && given.shape != output.shape ? given : staged(planner, given);
    const View dst = output.is_dense() ? output : planner.temporary(Phase::Run, output.type, output.shape);
    std::vector<int32_t> lists(indexer.blocks());
    for (size_t block = 0; block < lists.size(); ++block)
        lists[block] = int32_t(indexer.list_of(block) / places * (items + places));

    Kernel kernel("Scatter", planner.width());
    kernel.cover(items_of(dst, items).shape);
    kernel.tensor("src", items_of(data.is_dense() ? data : staged(planner, data), items), Types::Any);
    kernel.tensor("updates", items_of(updates, places), Types::Any);
    kernel.tensor("dst", items_of(dst, items), Types::Any);
    kernel.pointer("links", linked_positions(planner, indexer, in[op.Indices]));
    kernel.pointer("lists", planner.constant(lists));
    kernel.integer("how", int(op.combine));
    kernel.integer("flip", data.type == DataType::U32 ? INT32_MIN : 0);
    planner.add(std::move(kernel));
    if (!output.is_dense()) copy(planner, dst, output);
    return {};
}

} // namespace arm_compute::gpu
