#include "src/core/kernels/LayerNormalization.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

class LayerNormalization final : public Operator {
public:
    using Op = ops::LayerNormalization;

    LayerNormalization(const Op &op, const ops::Inputs &inputs, const kernels::LayerNormalizationKernel &kernel)
        : kernel_(kernel), epsilon_(op.epsilon), has_scale_(ops::optional(inputs, Op::Scale) != nullptr),
          has_shift_(ops::optional(inputs, Op::Shift) != nullptr)
    {
    }

    const char *kernel_name() const override { return kernel_.name; }
    bool may_overwrite(size_t input) const override { return input == Op::Src; }

    void run(const Tensors &tensors, const void *) const override
    {
        const auto usable = [](const View &view) { return view.has_dense_rows(); };
        const auto read = [&](size_t index, bool present) {
            return staged(present ? View::of(tensors.input(index)) : View(), usable, Staged::Read);
        };
        const Staged input = read(Op::Src, true), scale = read(Op::Scale, has_scale_),
                     shift = read(Op::Shift, has_shift_);
        const Staged output = staged(View::of(tensors.output), usable, Staged::Write);
        const View &src = input.view(), &dst = output.view();
        const size_t columns = dst.shape[0];
        parallel_ranges(kernel_.name, dst.elements() / columns, 40 + double(columns), [&](size_t begin, size_t end) {
            for (size_t row = begin; row < end; ++row)
                kernel_.run({src.data + src.offset_of(row, 1), dst.data + dst.offset_of(row, 1), columns,
                             scale.view().data, shift.view().data, epsilon_});
        });
        output.write_back();
    }

private:
    const kernels::LayerNormalizationKernel &kernel_;
    float epsilon_;
    bool has_scale_, has_shift_;
};

} // namespace

Status make(const ops::LayerNormalization &op, const ops::Inputs &inputs, const ITensorInfo &, OperatorPtr &result)
{
    const kernels::LayerNormalizationKernel *kernel = nullptr;
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_kernel(*inputs[ops::LayerNormalization::Src], kernel, [](const auto &) { return true; }));
    result = std::make_unique<LayerNormalization>(op, inputs, *kernel);
    return {};
}

} // namespace arm_compute::cpu
