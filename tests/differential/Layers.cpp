// Pooling, normalisations, reductions, resizing and Fourier transforms.
#include "arm_compute/core/KernelDescriptors.h"
#include "arm_compute/runtime/FunctionDescriptors.h"
#include "tests/differential/Case.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::differential {
namespace {

Tensor *some_images(Case &c, DataType type, size_t smallest_side = 1)
{
    const DataLayout layout = c.layout();
    return c.input(c.images(layout, smallest_side), type, {-3, 4}, layout);
}

Tensor *output_like(Case &c, const Tensor *input, Range range = {-3, 4})
{
    const ITensorInfo &info = *input->info();
    return c.output(info.tensor_shape(), info.data_type(), range, info.data_layout());
}

PoolingType pooling_type(Case &c, const Tensor *input)
{
    return c.pick(
        {PoolingType::MAX, PoolingType::AVG, input->info()->data_type() == F32 ? PoolingType::L2 : PoolingType::AVG});
}

void pooling(Case &c)
{
    Tensor *input = some_images(c, c.network_type(), 3);
    const PoolingType type = pooling_type(c, input);
    const size_t side = c.size(3, 2, 3), stride = c.size(2, 1, 2), pad = c.size(1, 0, side / 2);
    const auto rounding = c.pick({DimensionRoundingType::FLOOR, DimensionRoundingType::CEIL});
    const bool exclude_padding = c.maybe(), global = c.size(1, 0, 7) == 0;
    const DataLayout layout = input->info()->data_layout();
    TensorShape shape = input->info()->tensor_shape();
    for (const size_t d : {1, layout == NHWC ? 2 : 0}) {
        const size_t spare = rounding == DimensionRoundingType::CEIL ? stride - 1 : 0;
        shape.set(d, global ? 1 : (shape[d] + 2 * pad - side + spare) / stride + 1);
    }
    if (type == PoolingType::AVG && !global)
        c.references[0] = [=](const Coordinates &at) {
            const size_t x = layout == NHWC, y = x + 1;
            const int width = int(input->info()->dimension(x)), height = int(input->info()->dimension(y));
            double sum = 0, count = 0;
            for (size_t i = 0; i < side * side; ++i) {
                Coordinates tap = at;
                tap[x] = int(at[x] * stride + i % side - pad);
                tap[y] = int(at[y] * stride + i / side - pad);
                const bool inside = tap[x] >= 0 && tap[x] < width && tap[y] >= 0 && tap[y] < height;
                if (inside) sum += value_at(input, tap);
                count += exclude_padding ? inside : tap[x] < width + int(pad) && tap[y] < height + int(pad);
            }
            return sum / std::max(count, 1.);
        };
    c.run<NEPoolingLayer>(
        input, c.output(shape, input->info()->data_type(), {-3, 4}, layout),
        global
            ? PoolingLayerInfo(type, layout)
            : PoolingLayerInfo(type, side, layout, PadStrideInfo(stride, stride, pad, pad, rounding), exclude_padding));
}

void pooling_3d(Case &c)
{
    const DataType data = c.network_type();
    Tensor *input =
        c.input({c.size(32, 1, 19), c.size(16, 3, 6), c.size(16, 3, 5), c.size(8, 3, 4)}, data, {}, DataLayout::NDHWC);
    const PoolingType type = pooling_type(c, input);
    const size_t side = c.size(2, 2, 3), stride = c.size(2, 1, 2), pad = c.size(0, 0, side / 2);
    const bool exclude_padding = c.maybe();
    TensorShape shape = input->info()->tensor_shape();
    for (const size_t d : {1, 2, 3}) shape.set(d, (shape[d] + 2 * pad - side) / stride + 1);
    c.run<NEPooling3dLayer>(input, c.output(shape, data, {}, DataLayout::NDHWC),
                            Pooling3dLayerInfo(type, Size3D(side, side, side), Size3D(stride, stride, stride),
                                               Padding3D(pad, pad, pad), exclude_padding));
}

template <typename Function, bool logarithm>
void softmax(Case &c)
{
    const DataType type = c.network_type();
    Tensor *input = c.input({c.size(1000, 1, 70), c.size(16, 1, 4), c.size(1, 1, 3)}, type);
    const float beta = c.pick({1.f, 0.5f});
    const int axis = int(c.size(0, 0, input->info()->num_dimensions() - 1));
    const Range range = logarithm && type == QS8 ? Range{-255 / 16., 0} : Range{0, 255 / 256.};
    c.references[0] = [=](const Coordinates &at) {
        double sum = 0;
        along(input, axis, at, [&](const Coordinates &other) {
            sum += std::exp(beta * (value_at(input, other) - value_at(input, at)));
        });
        return logarithm ? -std::log(sum) : 1 / sum;
    };
    c.run<Function>(input, output_like(c, input, range), beta, axis);
}

size_t channels_of(const Tensor *images)
{
    return images->info()->dimension(images->info()->data_layout() == NHWC ? 0 : 2);
}

void batch_normalization(Case &c)
{
    Tensor *input = some_images(c, F32);
    const TensorShape list(channels_of(input));
    Tensor *mean = c.input(list, F32), *variance = c.input(list, F32, {0.1, 4});
    Tensor *beta = c.maybe() ? absent : c.input(list, F32), *gamma = c.maybe() ? absent : c.input(list, F32);
    Tensor *output = output_like(c, input);
    c.run<NEBatchNormalizationLayer>(input, output, mean, variance, beta, gamma, 0.01f, c.relu());
}

void fuse_batch_normalization(Case &c)
{
    const bool depthwise = c.maybe();
    const DataLayout layout = c.layout();
    const size_t outputs = c.size(64, 2, 19), inputs = c.size(64, 1, 9);
    const TensorShape list(outputs),
        filters = image_shape(layout, depthwise ? outputs : inputs, 3, 3, depthwise ? 1 : outputs);
    Tensor *weights = c.input(filters, F32, {}, layout), *mean = c.input(list, F32),
           *variance = c.input(list, F32, {0.1, 4});
    Tensor *bias = c.maybe() ? absent : c.input(list, F32), *beta = c.maybe() ? absent : c.input(list, F32);
    Tensor *gamma = c.maybe() ? absent : c.input(list, F32), *fused = output_like(c, weights);
    c.run<NEFuseBatchNormalization>(weights, mean, variance, fused, c.output(list, F32), bias, beta, gamma, 0.01f,
                                    depthwise ? FuseBatchNormalizationType::DEPTHWISECONVOLUTION
                                              : FuseBatchNormalizationType::CONVOLUTION);
}

void normalization(Case &c)
{
    Tensor *input = some_images(c, F32);
    const NormType type = c.pick({NormType::CROSS_MAP, NormType::IN_MAP_1D, NormType::IN_MAP_2D});
    const unsigned side = c.pick({5U, 3U});
    const bool scaled = !c.maybe();
    c.tolerance = 1e-4;
    c.run<NENormalizationLayer>(input, output_like(c, input),
                                NormalizationLayerInfo(type, side, 0.1f, 0.75f, 2.f, scaled));
}

void instance_normalization(Case &c)
{
    Tensor *input = some_images(c, F32, 2);
    c.run<NEInstanceNormalizationLayer>(input, output_like(c, input), 1.5f, -0.5f, 1e-3f);
}

void l2_normalize(Case &c)
{
    Tensor *input = c.input(c.shape(), F32), *output = output_like(c, input);
    c.run<NEL2NormalizeLayer>(input, output, int(c.size(0, 0, 2)), 1e-6f);
}

void mean_and_deviation(Case &c)
{
    Tensor *input = c.input({c.size(768, 4, 70), c.size(64, 1, 5)}, F32);
    c.tolerance = 1e-4;
    c.run<NEMeanStdDevNormalizationLayer>(input, output_like(c, input), 1e-5f);
}

void reduction(Case &c)
{
    using Op = ReductionOperation;
    const DataType type = c.pick({F32, QU8, QS8, S32});
    const Op op = c.pick({Op::SUM, Op::MEAN_SUM, Op::SUM_SQUARE, Op::PROD, Op::MIN, Op::MAX});
    Tensor *input = c.input(c.shape(), type, op == Op::PROD ? Range{-1.4, 1.4} : Range{-3, 4});
    const unsigned axis = unsigned(c.size(0, 0, input->info()->num_dimensions() - 1));
    TensorShape shape = input->info()->tensor_shape();
    const size_t count = shape[axis];
    shape.set(axis, 1);
    c.references[0] = [=](const Coordinates &reduced) {
        double total = op == Op::PROD ? 1 : op == Op::MIN ? 1e9 : op == Op::MAX ? -1e9 : 0;
        along(input, axis, reduced, [&](const Coordinates &at) {
            const double x = value_at(input, at);
            total = op == Op::PROD  ? total * x
                    : op == Op::MIN ? std::min(total, x)
                    : op == Op::MAX ? std::max(total, x)
                                    : total + (op == Op::SUM_SQUARE ? x * x : x);
        });
        return op != Op::MEAN_SUM ? total : type == S32 ? std::trunc(total / double(count)) : total / double(count);
    };
    c.run<NEReductionOperation>(input, c.output(shape, type, op == Op::PROD ? Range{-1.4, 1.4} : Range{-3, 4}), axis,
                                op);
}

void reduce_mean(Case &c)
{
    const DataType type = c.network_type();
    Tensor *input = c.input({c.size(64, 2, 37), c.size(28, 2, 5), c.size(28, 2, 4)}, type);
    const auto axes = c.pick({Coordinates(1, 2), Coordinates(0), Coordinates(-1), Coordinates(2, 0)});
    const bool keep_dimensions = c.maybe();
    c.run<NEReduceMean>(input, axes, keep_dimensions, c.output());
}

void arg_min_max(Case &c)
{
    const DataType type = c.pick({F32, QU8, QS8, S32});
    Tensor *input = c.input(c.shape(), type);
    const int axis = int(c.size(0, 0, input->info()->num_dimensions() - 1));
    const bool least = c.maybe();
    TensorShape shape = input->info()->tensor_shape();
    shape.remove_dimension(axis);
    c.references[0] = [=](const Coordinates &reduced) {
        Coordinates best;
        for (int d = 0; d < 4; ++d) best.set(d, d == axis ? 0 : reduced[d - (d > axis)]);
        along(input, axis, best, [&](const Coordinates &at) {
            if ((value_at(input, at) - value_at(input, best)) * (least ? -1 : 1) > 0) best = at;
        });
        return best[axis];
    };
    c.run<NEArgMinMaxLayer>(input, axis, c.output(shape, S32),
                            least ? ReductionOperation::ARG_IDX_MIN : ReductionOperation::ARG_IDX_MAX);
}

void scale(Case &c)
{
    const DataType type = c.pick({F32, QU8, QS8, U8, S16});
    const DataLayout layout = c.layout();
    const size_t channels = c.size(32, 1, 19), width = c.size(28, 2, 9), height = c.size(28, 2, 7);
    const Range range = type == U8 || type == S16 ? Range{0, 255} : Range{};
    Tensor *input = c.input(image_shape(layout, channels, width, height, 1), type, range, layout);
    const size_t new_width = c.size(56, 2, 13), new_height = c.size(56, 2, 11);
    const auto method = c.pick({InterpolationPolicy::BILINEAR, InterpolationPolicy::NEAREST_NEIGHBOR});
    const auto border = c.pick({BorderMode::REPLICATE, BorderMode::CONSTANT});
    const auto sampling = c.pick({SamplingPolicy::CENTER, SamplingPolicy::TOP_LEFT});
    const bool corners = sampling == SamplingPolicy::TOP_LEFT && c.maybe();
    if (method == InterpolationPolicy::BILINEAR)
        c.references[0] = [=](const Coordinates &at) {
            const size_t x = layout == NHWC, y = x + 1;
            const double half = sampling == SamplingPolicy::CENTER ? 0.5 : 0;
            const double u = (at[x] + half) * double(width - corners) / double(new_width - corners) - half;
            const double v = (at[y] + half) * double(height - corners) / double(new_height - corners) - half;
            double sum = 0;
            for (int corner = 0; corner < 4; ++corner) {
                const int column = int(std::floor(u)) + corner % 2, row = int(std::floor(v)) + corner / 2;
                Coordinates tap = at;
                tap[x] = std::clamp(column, 0, int(width) - 1);
                tap[y] = std::clamp(row, 0, int(height) - 1);
                if (border == BorderMode::REPLICATE || (tap[x] == column && tap[y] == row))
                    sum += value_at(input, tap) * (1 - std::fabs(u - column)) * (1 - std::fabs(v - row));
            }
            return sum;
        };
    c.rounds = method == InterpolationPolicy::BILINEAR;
    c.run<NEScale>(input, c.output(image_shape(layout, channels, new_width, new_height, 1), type, range, layout),
                   ScaleKernelInfo(method, border, PixelValue(0., type, input->info()->quantization_info()), sampling,
                                   false, corners));
}

Tensor *complex_input(Case &c, const TensorShape &shape)
{
    return c.input(TensorInfo(shape, 2, F32), [&c](const Coordinates &) { return c.uniform({}); });
}

void complex_multiplication(Case &c)
{
    const TensorShape shape = c.shape();
    Tensor *a = complex_input(c, shape), *b = complex_input(c, shape);
    c.run<NEComplexPixelWiseMultiplication>(a, b, c.output());
}

template <typename Function, typename Info>
void fourier(Case &c)
{
    Tensor *input = complex_input(c, {c.pick({64U, 2U, 6U, 15U, 49U}), c.pick({64U, 3U, 8U, 10U})});
    Info info;
    info.direction = c.pick({FFTDirection::Forward, FFTDirection::Inverse});
    if constexpr (std::is_same_v<Info, FFT1DInfo>) info.axis = c.maybe();
    c.run<Function>(input, c.output(), info);
}

void max_unpooling(Case &c)
{
    const DataLayout layout = c.layout();
    const size_t channels = c.size(64, 1, 9), width = c.size(14, 1, 5), height = c.size(14, 1, 4);
    const DataType type = c.network_type();
    Tensor *input = c.input(image_shape(layout, channels, width, height, 1), type, {}, layout);
    const TensorShape whole = image_shape(layout, channels, 2 * width, 2 * height, 1);
    Tensor *indices = c.input(TensorInfo(input->info()->tensor_shape(), 1, U32, layout), [&](Coordinates at) {
        for (const size_t d : {size_t(1), size_t(layout == NHWC ? 2 : 0)}) at[d] = 2 * at[d] + (c.uniform({}) > 0);
        return at[0] + whole[0] * (at[1] + whole[1] * at[2]);
    });
    c.references[0] = [=](Coordinates at) {
        const size_t place = at[0] + whole[0] * (at[1] + whole[1] * at[2]);
        at[1] /= 2, at[layout == NHWC ? 2 : 0] /= 2;
        return value_at(indices, at) == double(place) ? value_at(input, at) : 0;
    };
    c.run<NEMaxUnpoolingLayer>(input, indices, c.output(whole, type, {}, layout),
                               PoolingLayerInfo(PoolingType::MAX, 2, layout, PadStrideInfo(2, 2, 0, 0)));
}

void crop_resize(Case &c)
{
    const size_t count = c.size(4, 2, 3), channels = c.size(3, 1, 5);
    Tensor *input = c.input({channels, c.size(64, 4, 9), c.size(64, 4, 9), size_t(2)}, F32, {}, NHWC);
    Tensor *boxes = c.input({size_t(4), count}, F32, {-0.2, 1.2}), *images = c.input(TensorShape(count), S32, {0, 1});
    const Coordinates2D size{int(c.size(32, 2, 5)), int(c.size(32, 2, 5))};
    const auto method = c.pick({InterpolationPolicy::BILINEAR, InterpolationPolicy::NEAREST_NEIGHBOR});
    c.run<NECropResize>(input, boxes, images,
                        c.output({channels, size_t(size.x), size_t(size.y), count}, F32, {}, NHWC), size, method, 0.5f);
}

} // namespace

Entries layers()
{
    return {
        {"NEPoolingLayer", 1, pooling},
        {"NEPooling3dLayer", 1, pooling_3d},
        {"NESoftmaxLayer", 1, softmax<NESoftmaxLayer, false>},
        {"NELogSoftmaxLayer", 1, softmax<NELogSoftmaxLayer, true>},
        {"NEBatchNormalizationLayer", 1, batch_normalization},
        {"NEFuseBatchNormalization", 1, fuse_batch_normalization},
        {"NENormalizationLayer", 1, normalization},
        {"NEInstanceNormalizationLayer", 1, instance_normalization},
        {"NEL2NormalizeLayer", 1, l2_normalize},
        {"NEMeanStdDevNormalizationLayer", 1, mean_and_deviation},
        {"NEReductionOperation", 1, reduction},
        {"NEReduceMean", 1, reduce_mean},
        {"NEArgMinMaxLayer", 1, arg_min_max},
        {"NEScale", 1, scale},
        {"NEMaxUnpoolingLayer", 2, max_unpooling},
        {"NECropResize", 2, crop_resize},
        {"NEComplexPixelWiseMultiplication", 2, complex_multiplication},
        {"NEFFT1D", 2, fourier<NEFFT1D, FFT1DInfo>},
        {"NEFFT2D", 2, fourier<NEFFT2D, FFT2DInfo>},
    };
}

} // namespace arm_compute::differential
