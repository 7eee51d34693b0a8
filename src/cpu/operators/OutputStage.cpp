#include "src/core/kernels/OutputStage.h"
#include "src/core/FixedPoint.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Operators.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::cpu {
namespace {

class OutputStage final : public Operator {
public:
    OutputStage(const ops::OutputStage &op, const ops::Inputs &inputs, const kernels::OutputStageKernel &kernel)
        : kernel_(kernel), has_bias_(ops::optional(inputs, ops::OutputStage::Bias) != nullptr),
          offset_(op.info.gemmlowp_offset)
    {
        const GEMMLowpOutputStageInfo &info = op.info;
        const int32_t lowest = info.output_data_type == DataType::QASYMM8 ? 0 : INT8_MIN, highest = lowest + 255;
        // As in ACL, QUANTIZE_DOWN takes equal bounds for none.
        const bool bounded = kernel.fixed_point || info.gemmlowp_min_bound != info.gemmlowp_max_bound;
        min_ = bounded ? std::clamp(info.gemmlowp_min_bound, lowest, highest) : lowest;
        max_ = bounded ? std::clamp(info.gemmlowp_max_bound, lowest, highest) : highest;

        for (size_t column = 0; column < inputs[ops::OutputStage::Src]->dimension(0); ++column) {
            FixedPoint scale{op.multiplier(column), -op.shift(column), 0};
            // By way of its exact value, so that a small multiplier is normalised.
            if (kernel.fixed_point) scale = FixedPoint::of(std::ldexp(scale.multiplier, scale.exponent - 31));
            multipliers_.push_back(scale.multiplier);
            exponents_.push_back(scale.exponent);
            lefts_.push_back(scale.left);
        }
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
                             columns, multipliers_.data(), exponents_.data(), lefts_.data(), offset_, min_, max_});
        });
        output.write_back();
    }

private:
    const kernels::OutputStageKernel &kernel_;
    bool has_bias_;
    int32_t offset_, min_ = 0, max_ = 0;
    std::vector<int32_t> multipliers_, exponents_, lefts_;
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
