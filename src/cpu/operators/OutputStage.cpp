#include "src/core/kernels/OutputStage.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/Parameters.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {
namespace {

class OutputStage final : public Operator {
public:
    OutputStage(const ops::OutputStage &op, const ops::Inputs &inputs, const kernels::OutputStageKernel &kernel)
        : kernel_(kernel), has_bias_(ops::optional(inputs, ops::OutputStage::Bias) != nullptr),
          stage_(op, inputs[ops::OutputStage::Src]->dimension(0))
    {
    }

    const char *kernel_name() const override { return kernel_.name; }

    void run(const Tensors &tensors, const void *) const override
    {
        const auto usable = [](const View &view) { return view.has_dense_rows(); };
        const Staged input = staged(View::of(tensors.input(ops::OutputStage::Src)), usable, Staged::Read);
        const Staged bias =
            staged(has_bias_ ? View::of(tensors.input(ops::OutputStage::Bias)) : View(), usable, Staged::Read);
        const Staged output = staged(View::of(tensors.output), usable, Staged::Write);
        const View &src = input.view(), &dst = output.view();
        const size_t columns = dst.shape[0];
        parallel_ranges(kernel_.name, dst.elements() / columns, double(columns), [&](size_t begin, size_t end) {
            for (size_t row = begin; row < end; ++row)
                kernel_.run({reinterpret_cast<const int32_t *>(src.data + src.offset_of(row, 1)),
                             reinterpret_cast<const int32_t *>(bias.view().data), dst.data + dst.offset_of(row, 1),
                             columns, stage_.multipliers.data(), stage_.exponents.data(), stage_.lefts.data(),
                             stage_.offset, stage_.min, stage_.max});
        });
        output.write_back();
    }

private:
    const kernels::OutputStageKernel &kernel_;
    bool has_bias_;
    StageParameters stage_;
};

} // namespace

Status make(const ops::OutputStage &op, const ops::Inputs &inputs, const ITensorInfo &, OperatorPtr &result)
{
    const bool fixed_point = op.info.type == GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT;
    const auto *kernel = find_kernel<kernels::OutputStageKernel>(
        [&](const auto &candidate) { return candidate.fixed_point == fixed_point; });
    result = std::make_unique<OutputStage>(op, inputs, *kernel);
    return {};
}

} // namespace arm_compute::cpu
