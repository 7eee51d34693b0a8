#include "src/core/kernels/Gather.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Indexer.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

#include <algorithm>

namespace arm_compute::cpu {
namespace {

class Gather final : public Operator {
public:
    Gather(const Indexer &indexer, const kernels::GatherKernel &kernel) : indexer_(indexer), kernel_(kernel) {}

    const char *kernel_name() const override { return kernel_.name; }

    void run(const Tensors &tensors, const void *) const override
    {
        const Scratch positions(indexer_.position_count() * sizeof(int32_t));
        indexer_.resolve(tensors.input(ops::Gather::Indices), positions.data<int32_t>());
        const View input = View::of(tensors.input(ops::Gather::Src)), output = View::of(tensors.output);
        const Staged src(input, input.is_dense(), Staged::Read), dst(output, output.is_dense(), Staged::Write);

        const size_t bytes = indexer_.item_elements() * input.element_size, list = indexer_.list_size();
        parallel_ranges(kernel_.name, indexer_.blocks() * list, 1 + double(bytes) / 8, [&](size_t begin, size_t end) {
            size_t block = begin / list, first = begin % list;
            for (size_t count = 0; begin < end; begin += count, ++block, first = 0) {
                count = std::min(list - first, end - begin);
                kernel_.run({src.view().data + block * indexer_.data_items() * bytes, dst.view().data + begin * bytes,
                             positions.data<int32_t>() + indexer_.list_of(block) + first, count, bytes});
            }
        });
        dst.write_back();
    }

private:
    Indexer indexer_;
    const kernels::GatherKernel &kernel_;
};

} // namespace

Status make(const ops::Gather &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const ITensorInfo *src = inputs[ops::Gather::Src];
    const Indexer indexer(op.indexing, *src, *inputs[ops::Gather::Indices]);
    ARM_COMPUTE_RETURN_ON_ERROR(indexer.check());
    ARM_COMPUTE_RETURN_ON_ERROR(require_movable({src}, output));
    const kernels::GatherKernel *kernel = usable_kernels<kernels::GatherKernel>().front();
    result = std::make_unique<Gather>(indexer, *kernel);
    return {};
}

} // namespace arm_compute::cpu
