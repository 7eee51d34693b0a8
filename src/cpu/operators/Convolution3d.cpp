#include "src/cpu/Copy.h"
#include "src/cpu/Levels.h"
#include "src/cpu/operators/BorrowedTensor.h"
#include "src/cpu/operators/Operators.h"

#include <algorithm>

namespace arm_compute::cpu {
namespace {

using ops::Convolution3d;

/// (channels, width, height, ...) as (channels / groups, groups, width, height, ...).
View with_groups_apart(const View &view, size_t groups)
{
    View result = view;
    for (size_t d = View::rank - 1; d > 1; --d)
        result.shape[d] = view.shape[d - 1], result.strides[d] = view.strides[d - 1];
    result.shape[0] = view.shape[0] / groups, result.shape[1] = groups;
    result.strides[1] = view.strides[0] * ptrdiff_t(result.shape[0]);
    return result;
}

/// The operands of the 2-D convolution, which makes a slab of several output planes at once.
struct Slab {
    TensorInfo src, weights, output;
};

/// Stacks the planes under each window as channels, which leaves a 2-D convolution.
class StackedConvolution final : public Operator {
public:
    StackedConvolution(const Convolution3d &op, const ops::Inputs &inputs, Slab slab, OperatorPtr planar)
        : depth_(op.depth), groups_(op.planar.groups), taps_(inputs[Convolution3d::Weights]->dimension(3)),
          slab_(std::move(slab)), planar_(std::move(planar)),
          zero_(0., slab_.src.data_type(), slab_.src.quantization_info())
    {
    }

    const char *kernel_name() const override { return planar_->kernel_name(); }
    bool packs(size_t input) const override { return planar_->packs(input); }
    size_t packed_size() const override { return planar_->packed_size(); }

    void pack(const Tensors &tensors, void *packed) const override
    {
        const View weights = View::of(tensors.input(Convolution3d::Weights)).swapped(2, 3).swapped(1, 2);
        const Scratch memory(slab_.weights.total_size());
        copy(weights, View::dense(memory.data(), weights.type, weights.shape));
        const BorrowedTensor stacked(slab_.weights, memory.data());
        const ITensor *inputs[] = {nullptr, &stacked, tensors.input(Convolution3d::Bias)};
        planar_->pack({inputs, std::size(inputs), nullptr}, packed);
    }

    void run(const Tensors &tensors, const void *packed) const override
    {
        const View src = View::of(tensors.input(Convolution3d::Src)), output = View::of(tensors.output);
        const Staged dst(output, output.is_dense(), Staged::Write);
        const Scratch memory(slab_.src.total_size());
        const BorrowedTensor stacked(slab_.src, memory.data());
        const ITensor *inputs[] = {&stacked, nullptr, tensors.input(Convolution3d::Bias)};
        for (size_t batch = 0; batch < output.shape[4]; ++batch) {
            for (size_t first = 0; first < output.shape[3]; first += slab_.output.dimension(3)) {
                stack(src.slice(4, batch, 1), first, memory.data());
                BorrowedTensor planes(slab_.output, dst.view().slice(4, batch, 1).slice(3, first, 1).data);
                planar_->run({inputs, std::size(inputs), &planes}, packed);
            }
        }
        dst.write_back();
    }

private:
    /// Lays out the windows from `first` on as (channels of a group, taps, groups, width, height, windows).
    void stack(const View &volume, size_t first, uint8_t *memory) const
    {
        const size_t channels = volume.shape[0] / groups_, windows = slab_.output.dimension(3);
        const View::Shape shape{channels * taps_ * groups_, volume.shape[1], volume.shape[2], windows, 1, 1};
        const View stacks = with_groups_apart(View::dense(memory, volume.type, shape), groups_);
        const View planes = with_groups_apart(volume, groups_);
        for (size_t window = 0; window < windows; ++window) {
            for (size_t tap = 0; tap < taps_; ++tap) {
                const View target = stacks.slice(4, window, 1).slice(0, tap * channels, channels);
                const size_t padded = (first + window) * depth_.stride + tap * depth_.dilation;
                if (padded < depth_.before || padded - depth_.before >= volume.shape[3])
                    fill(target, &zero_.value);
                else
                    copy(planes.slice(4, padded - depth_.before, 1), target);
            }
        }
    }

    ops::AxisWindow depth_;
    size_t groups_, taps_;
    Slab slab_;
    OperatorPtr planar_;
    PixelValue zero_;
};

/// More planes at once spare passes over the weights, and fewer stay in the cache.
size_t planes_per_slab(size_t planes, size_t bytes_each)
{
    constexpr size_t slab_bytes = 1 << 20;
    size_t count = std::clamp<size_t>(slab_bytes / bytes_each, 1, planes);
    while (planes % count != 0) --count;
    return count;
}

} // namespace

Status make(const Convolution3d &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[Convolution3d::Src], &weights = *inputs[Convolution3d::Weights];
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"src"}, inputs, output));
    const size_t taps = weights.dimension(3);
    const TensorInfo window = ops::stacked_planes(src, taps, 1);
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("one window of src", &window));
    const size_t planes = planes_per_slab(output.dimension(3), window.total_size());
    Slab slab{ops::stacked_planes(src, taps, planes), ops::stacked_planes(weights, taps, weights.dimension(4)),
              ops::stacked_planes(output, 1, planes)};
    OperatorPtr planar;
    ARM_COMPUTE_RETURN_ON_ERROR(
        make(op.planar, {&slab.src, &slab.weights, ops::optional(inputs, Convolution3d::Bias)}, slab.output, planar));
    result = std::make_unique<StackedConvolution>(op, inputs, std::move(slab), std::move(planar));
    return {};
}

} // namespace arm_compute::cpu
