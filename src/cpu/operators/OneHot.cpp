#include "src/cpu/Copy.h"
#include "src/cpu/Indexer.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

#include <cstring>

namespace arm_compute::cpu {
namespace {

class OneHot final : public Operator {
public:
    explicit OneHot(const ops::OneHot &op) : op_(op) {}

    const char *kernel_name() const override { return "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View given = View::of(tensors.input(ops::OneHot::Indices)), output = View::of(tensors.output);
        const View values = View::of(tensors.input(ops::OneHot::Values));
        const Staged indices(given, given.is_dense(), Staged::Read);
        fill(output, values.data);

        const View firsts = output.slice(op_.axis, 0, 1);
        const auto depth = int64_t(op_.depth);
        with_index_type(indices.view(), [&](const auto *dense) {
            parallel_ranges("OneHot", given.elements(), 30, [&](size_t begin, size_t end) {
                for (size_t i = begin; i < end; ++i) {
                    int64_t index = dense[i];
                    if (index < 0 && op_.counts_from_end) index += depth;
                    if (index < 0 || index >= depth) continue;
                    std::memcpy(firsts.data + firsts.offset_of(i, 0) + ptrdiff_t(index) * output.strides[op_.axis],
                                values.data + values.strides[0], output.element_size);
                }
            });
        });
    }

private:
    ops::OneHot op_;
};

} // namespace

Status make(const ops::OneHot &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_movable({inputs[ops::OneHot::Values]}, output));
    result = std::make_unique<OneHot>(op);
    return {};
}

} // namespace arm_compute::cpu
