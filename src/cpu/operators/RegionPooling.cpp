// Works on F32 pixels whose channels are adjacent. RegionPooling.cl does the same operations in the same order, and
// multiply-adds are explicit so that no compiler decides them: 8-bit results are the same everywhere.
#include "src/core/kernels/Pooling.h"
#include "src/core/kernels/Resize.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Levels.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Mapping.h"

#include <cfloat>
#include <cstring>

namespace arm_compute::cpu {
namespace {

/// One side of a bin.
class BinSide {
public:
    /// Of a region from `low` to `high` that is cut into `bins`, in an image of `pixels`.
    BinSide(const ops::RegionPooling &op, float low, float high, size_t bin, size_t bins, size_t pixels)
        : pixels_(pixels)
    {
        const float origin = low * op.scale, length = (high - low) * op.scale;
        if (op.kind == ops::RegionPooling::Kind::Max) {
            const float whole = std::fmax(std::round(length), 1.f);
            begin_ = inside(std::floor(float(bin) / float(bins) * whole) + std::round(origin));
            end_ = inside(std::floor(float(bin + 1) / float(bins) * whole) + std::round(origin));
            return;
        }
        const float size = std::fmax(length, 1.f) / float(bins);
        begin_ = inside(std::fma(float(bin), size, origin));
        end_ = inside(std::fma(float(bin + 1), size, origin));
        samples_ = op.samples > 0 ? op.samples : size_t(inside(std::ceil(size)));
        share_ = 1 / float(samples_);
        step_ = size * share_;
    }

    bool is_empty() const { return end_ <= begin_; }
    size_t first() const { return size_t(begin_); }
    size_t count() const { return size_t(end_ - begin_); }

    /// Each sample has two taps.
    size_t taps() const { return 2 * samples_; }
    /// Gives the tap's pixel.
    size_t tap(size_t index, float &weight) const
    {
        const size_t sample = index / 2;
        const float position = std::fmin(std::fma(float(sample) + 0.5f, step_, begin_), float(pixels_ - 1));
        const float fraction = position - std::floor(position);
        weight = (index % 2 ? fraction : 1 - fraction) * share_;
        return std::min(size_t(position) + index % 2, pixels_ - 1);
    }

private:
    /// A NaN gives 0.
    float inside(float position) const { return std::fmin(std::fmax(position, 0.f), float(pixels_)); }

    size_t pixels_, samples_ = 0;
    float begin_, end_, share_ = 0, step_ = 0;
};

class RegionPooling final : public Operator {
public:
    RegionPooling(const ops::RegionPooling &op, const ITensorInfo &src, const ITensorInfo &dst,
                  const kernels::PoolingKernel &maximum, const kernels::ResizeKernel &blend)
        : op_(op), layout_(src.data_layout()), reading_(Converter::reading(src, DataType::F32)),
          writing_(Converter::writing(DataType::F32, dst)), maximum_(maximum), blend_(blend)
    {
    }

    const char *kernel_name() const override { return is_aligned() ? blend_.name : maximum_.name; }

    void run(const Tensors &tensors, const void *) const override
    {
        const Converted reals(View::nhwc(tensors.input(op_.Src), layout_), reading_, Converted::Read);
        const Staged input(reals.view(), reals.view().has_dense_rows(), Staged::Read);
        const Converted results(View::nhwc(tensors.output, layout_), writing_, Converted::Write);
        const Staged output(results.view(), results.view().has_dense_rows(), Staged::Write);
        const View regions = View::of(tensors.input(op_.Regions)), &dst = output.view();
        const size_t lines = op_.bins.height;
        parallel_ranges(kernel_name(), regions.shape[1] * lines, double(op_.bins.width * (100 + 4 * dst.shape[0])),
                        [&](size_t begin, size_t end) {
                            for (size_t i = begin; i < end; ++i)
                                pool_line(input.view(), regions.item(i / lines, 1), i % lines, dst.item(i, 2));
                        });
        output.write_back();
        results.write_back();
    }

private:
    bool is_aligned() const { return op_.kind == ops::RegionPooling::Kind::Aligned; }

    void pool_line(const View &images, const View &region, size_t line, const View &dst) const
    {
        float values[5];
        for (size_t i = 0; i < std::size(values); ++i) std::memcpy(&values[i], region.item(i, 0).data, sizeof(float));
        const auto [number, x1, y1, x2, y2] = values;
        const bool has_image = number >= 0 && number < float(images.shape[3]);
        const View image = images.item(has_image ? size_t(number) : 0, 3);
        const BinSide down(op_, y1, y2, line, op_.bins.height, image.shape[2]);
        for (size_t column = 0; column < op_.bins.width; ++column) {
            const BinSide across(op_, x1, x2, column, op_.bins.width, image.shape[1]);
            uint8_t *pixel = dst.data + ptrdiff_t(column) * dst.strides[1];
            if (!has_image || across.is_empty() || down.is_empty())
                std::memset(pixel, 0, image.shape[0] * sizeof(float));
            else if (is_aligned())
                average_samples(image, across, down, pixel);
            else
                find_maximum(image, across, down, pixel);
        }
    }

    void find_maximum(const View &image, const BinSide &across, const BinSide &down, void *dst) const
    {
        const View bin = image.slice(1, across.first(), across.count()).slice(2, down.first(), down.count());
        maximum_.run({bin.data, dst, bin.strides[1], bin.strides[2], 0, 0, 1, bin.shape[0], bin.shape[1], bin.shape[2],
                      -FLT_MAX, 1});
    }

    /// Blends along each line that is sampled, and then across those.
    void average_samples(const View &image, const BinSide &across, const BinSide &down, void *dst) const
    {
        const size_t channels = image.shape[0], taps = across.taps() + down.taps();
        const Scratch pointers(taps * sizeof(float *)), numbers((taps + down.taps() * channels) * sizeof(float));
        const float **pixels = pointers.data<const float *>(), **lines = pixels + across.taps();
        float *x_weights = numbers.data<float>(), *y_weights = x_weights + across.taps(), *sums = x_weights + taps;
        for (size_t y = 0; y < down.taps(); ++y, sums += channels) {
            const uint8_t *line = image.data + ptrdiff_t(down.tap(y, y_weights[y])) * image.strides[2];
            for (size_t x = 0; x < across.taps(); ++x)
                pixels[x] =
                    reinterpret_cast<const float *>(line + ptrdiff_t(across.tap(x, x_weights[x])) * image.strides[1]);
            blend_.across_rows({pixels, x_weights, sums, channels, across.taps(), 0});
            lines[y] = sums;
        }
        blend_.across_rows({lines, y_weights, dst, channels, down.taps(), 0});
    }

    ops::RegionPooling op_;
    DataLayout layout_;
    Converter reading_, writing_;
    const kernels::PoolingKernel &maximum_;
    const kernels::ResizeKernel &blend_;
};

} // namespace

Status make(const ops::RegionPooling &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[ops::RegionPooling::Src];
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input"}, inputs, output));
    const auto *maximum = typed_kernel<kernels::PoolingKernel>(
        DataType::F32, [](const auto &kernel) { return kernel.reduction == kernels::Reduction::Max; });
    const auto *blend = typed_kernel<kernels::ResizeKernel>(DataType::F32, [](const auto &) { return true; });
    ARM_COMPUTE_RETURN_ON_ERROR(require_in_build(maximum, src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_in_build(blend, src));
    result = std::make_unique<RegionPooling>(op, src, output, *maximum, *blend);
    return {};
}

} // namespace arm_compute::cpu
