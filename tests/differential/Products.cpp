// Convolutions and matrix products.
#include "arm_compute/function_info/MatMulInfo.h"
#include "arm_compute/runtime/FunctionDescriptors.h"
#include "tests/differential/Case.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::differential {
namespace {

/// Weights that keep sums of `depth` products near the range of the input.
Range weight_range(size_t depth)
{
    return {-1 / std::sqrt(double(depth)), 1.25 / std::sqrt(double(depth))};
}

Tensor *bias_for(Case &c, DataType type, size_t outputs)
{
    if (c.maybe()) return absent;
    return type == F32 ? c.input(TensorShape(outputs), F32) : c.input(TensorShape(outputs), S32, {-2000, 2000});
}

/// The operands of a convolution.
struct Filtered {
    enum class Kind { General, Undilated, Same, Depthwise };

    Filtered(Case &c, Kind kind, DataType type, DataLayout layout)
    {
        const bool same = kind == Kind::Same, depthwise = kind == Kind::Depthwise;
        const size_t side = same ? c.pick({3, 5}) : c.pick({3, 1, 2, 5}), stride = same ? 1 : c.size(1, 1, 2);
        const size_t spread = kind == Kind::General || depthwise ? c.size(1, 1, 2) : 1, span = (side - 1) * spread + 1;
        const size_t before = same ? side / 2 : c.size(1, 0, side / 2), after = same ? before : c.size(1, 0, side / 2);
        const size_t inputs = c.size(depthwise ? 128 : 32, 1, 19), batches = c.size(1, 1, 2);
        const size_t width = c.size(28, span, 12), height = c.size(28, span, 10);
        multiplier = depthwise ? unsigned(c.size(1, 1, 2)) : 1;
        const size_t outputs = depthwise ? inputs * multiplier : c.size(64, 1, 21);
        steps = PadStrideInfo(stride, stride, before, after, before, after, DimensionRoundingType::FLOOR);
        dilation = Size2D(spread, spread);
        activation = c.relu();
        input = c.input(image_shape(layout, inputs, width, height, batches), type, {-3, 4}, layout);
        const TensorShape filters =
            image_shape(layout, depthwise ? outputs : inputs, side, side, depthwise ? 1 : outputs);
        const Range range = weight_range(side * side * (depthwise ? 1 : inputs));
        const bool per_channel = type != F32 && c.maybe();
        weights = c.input(filters, per_channel ? DataType::QSYMM8_PER_CHANNEL : type, range, layout);
        if (per_channel) {
            std::vector<float> scales(outputs);
            for (float &scale : scales) scale = float(c.uniform({range.high / 256, range.high / 128}));
            weights->info()->set_quantization_info(QuantizationInfo(scales));
        }
        bias = bias_for(c, type, outputs);
        const auto extent = [&](size_t size) { return (size + before + after - span) / stride + 1; };
        output = c.output(image_shape(layout, outputs, extent(width), extent(height), batches), type, {-5, 6}, layout);
    }

    Filtered(Case &c, Kind kind, DataType type) : Filtered(c, kind, type, c.layout()) {}

    /// For a filter that is neither dilated nor depthwise.
    double convolved(const Coordinates &at) const
    {
        const ITensorInfo &image = *input->info();
        const size_t x = image.data_layout() == NHWC, y = x + 1, channel = x ? 0 : 2;
        const int side = int(weights->info()->dimension(x));
        double sum = bias ? value_at(bias, Coordinates(at[channel])) : 0;
        for (int i = 0; i < side * side; ++i) {
            Coordinates pixel = at, tap(0, 0, 0, at[channel]);
            pixel[x] = at[x] * int(steps.stride().first) + (tap[x] = i % side) - int(steps.pad_left());
            pixel[y] = at[y] * int(steps.stride().second) + (tap[y] = i / side) - int(steps.pad_top());
            if (size_t(pixel[x]) >= image.dimension(x) || size_t(pixel[y]) >= image.dimension(y)) continue;
            along(input, channel, pixel, [&](const Coordinates &element) {
                tap[channel] = element[channel];
                sum += value_at(input, element) * value_at(weights, tap);
            });
        }
        if (!activation.enabled()) return sum;
        return std::clamp<double>(sum, activation.b(), activation.a() > 0 ? activation.a() : HUGE_VAL);
    }

    Tensor *input, *weights, *bias, *output;
    PadStrideInfo steps;
    Size2D dilation;
    ActivationLayerInfo activation;
    unsigned multiplier;
};

template <typename Function>
void general_convolution(Case &c)
{
    const Filtered f(c, Filtered::Kind::General, c.network_type());
    c.tolerance = 1e-4; // Either library may choose Winograd's method.
    c.run<Function>(f.input, f.weights, f.bias, f.output, f.steps, WeightsInfo(), f.dilation, f.activation);
}

template <typename Function, Filtered::Kind kind>
void float_convolution(Case &c)
{
    const Filtered f(c, kind, F32);
    c.references[0] = [f](const Coordinates &at) { return f.convolved(at); };
    c.tolerance = 1e-4;
    c.run<Function>(f.input, f.weights, f.bias, f.output, f.steps, f.activation);
}

void gemm_conv_2d(Case &c)
{
    const Filtered f(c, Filtered::Kind::Undilated, c.network_type(), NHWC);
    c.run<NEGEMMConv2d>(f.input, f.weights, f.bias, f.output, Conv2dInfo(f.steps, f.dilation, f.activation, false, 1));
}

void depthwise(Case &c)
{
    const Filtered f(c, Filtered::Kind::Depthwise, c.network_type());
    c.run<NEDepthwiseConvolutionLayer>(f.input, f.weights, f.bias, f.output, f.steps, f.multiplier, f.activation,
                                       f.dilation);
}

void deconvolution(Case &c)
{
    const DataType type = c.network_type();
    const DataLayout layout = c.layout();
    const size_t side = c.size(4, 1, 4), stride = c.size(2, 1, 3), pad = c.size(1, 0, (side - 1) / 2);
    const size_t inputs = c.size(32, 1, 9), outputs = c.size(32, 1, 11), width = c.size(14, 2, 6),
                 height = c.size(14, 2, 5);
    const auto extent = [&](size_t size) { return (size - 1) * stride + side - 2 * pad; };
    Tensor *input = c.input(image_shape(layout, inputs, width, height, 1), type, {}, layout);
    Tensor *weights =
        c.input(image_shape(layout, inputs, side, side, outputs), type, weight_range(inputs * side), layout);
    Tensor *bias = bias_for(c, type, outputs);
    Tensor *output = c.output(image_shape(layout, outputs, extent(width), extent(height), 1), type, {-8, 8}, layout);
    c.tolerance = 1e-4;
    c.run<NEDeconvolutionLayer>(input, weights, bias, output, PadStrideInfo(stride, stride, pad, pad));
}

void convolution_3d(Case &c)
{
    const DataType type = c.network_type();
    const size_t side = c.size(3, 1, 3), stride = c.size(1, 1, 2), pad = c.size(1, 0, side / 2);
    const size_t inputs = c.size(16, 1, 18), outputs = c.size(16, 1, 9), width = c.size(12, 3, 6),
                 depth = c.size(6, 3, 4);
    const auto extent = [&](size_t size) { return (size + 2 * pad - side) / stride + 1; };
    constexpr DataLayout layout = DataLayout::NDHWC;
    Tensor *input = c.input({inputs, width, width, depth}, type, {}, layout);
    Tensor *weights = c.input({outputs, inputs, side, side, side}, type, weight_range(inputs * side * side), layout);
    Tensor *bias = bias_for(c, type, outputs);
    Tensor *output = c.output({outputs, extent(width), extent(width), extent(depth)}, type, {-8, 8}, layout);
    c.run<NEConv3D>(input, weights, bias, output,
                    Conv3dInfo(Size3D(stride, stride, stride), Padding3D(pad, pad, pad), c.relu(), Size3D(1, 1, 1),
                               DimensionRoundingType::FLOOR, false));
}

void fully_connected(Case &c)
{
    const DataType type = c.network_type();
    const size_t inputs = c.size(1024, 1, 70), outputs = c.size(256, 1, 37), rows = c.size(1, 1, 5);
    FullyConnectedLayerInfo info;
    info.activation_info = c.relu();
    info.transpose_weights = !c.maybe();
    Tensor *input = c.input({inputs, rows}, type);
    Tensor *weights = c.input(info.transpose_weights ? TensorShape(inputs, outputs) : TensorShape(outputs, inputs),
                              type, weight_range(inputs));
    Tensor *bias = bias_for(c, type, outputs);
    c.run<NEFullyConnectedLayer>(input, weights, bias, c.output({outputs, rows}, type, {-5, 6}), info);
}

struct Sizes {
    explicit Sizes(Case &c) : m(c.size(128, 1, 19)), n(c.size(128, 1, 37)), k(c.size(128, 1, 41)) {}

    size_t m, n, k;
};

void gemm(Case &c)
{
    const Sizes s(c);
    const float alpha = c.pick({1.f, 0.5f}), beta = c.pick({0.f, 1.f, -2.f});
    Tensor *a = c.input({s.k, s.m}, F32), *b = c.input({s.n, s.k}, F32);
    Tensor *addend = beta == 0 ? absent : c.input({s.n, beta == 1 ? 1 : s.m}, F32);
    c.references[0] = [=](const Coordinates &at) {
        double sum = 0;
        for (size_t i = 0; i < s.k; ++i) sum += value_at(a, {int(i), at[1]}) * value_at(b, {at[0], int(i)});
        return alpha * sum + (addend ? beta * value_at(addend, at) : 0);
    };
    c.run<NEGEMM>(a, b, addend, c.output({s.n, s.m}, F32), alpha, beta);
}

void matmul(Case &c)
{
    const Sizes s(c);
    const DataType type = c.network_type();
    const size_t batches = c.size(2, 1, 3);
    const bool left = c.maybe(), right = c.maybe();
    Tensor *a = c.input({left ? s.m : s.k, left ? s.k : s.m, batches}, type);
    Tensor *b = c.input({right ? s.k : s.n, right ? s.n : s.k, batches}, type, weight_range(s.k));
    for (Tensor *operand : {a, b}) operand->info()->set_are_values_constant(false);
    c.run<NEMatMul>(a, b, c.output({s.n, s.m, batches}, type, {-5, 6}), MatMulInfo().adj_lhs(left).adj_rhs(right),
                    CpuMatMulSettings());
}

GEMMLowpOutputStageInfo output_stage(Case &c, DataType type, GEMMLowpOutputStageType kind)
{
    GEMMLowpOutputStageInfo stage;
    const bool fixed_point = kind == GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT;
    stage.type = kind;
    stage.output_data_type = type;
    stage.gemmlowp_offset = int(c.size(3, 0, 40));
    stage.gemmlowp_multiplier = int(fixed_point ? c.size(3 << 29, 1 << 30, INT32_MAX) : c.size(1, 1, 3));
    stage.gemmlowp_shift = int(c.size(9, 7, 10));
    stage.gemmlowp_multipliers = {stage.gemmlowp_multiplier};
    stage.gemmlowp_shifts = {stage.gemmlowp_shift};
    stage.gemmlowp_min_bound = type == QU8 ? 0 : -128;
    stage.gemmlowp_max_bound = stage.gemmlowp_min_bound + int(c.size(255, 200, 255));
    return stage;
}

void integer_gemm(Case &c)
{
    const Sizes s(c);
    const DataType type = c.pick({QS8, QU8});
    Tensor *a = c.input({s.k, s.m}, type, {-3, 4}), *b = c.input({s.n, s.k}, type, {-4, 3});
    for (Tensor *operand : {a, b}) {
        const UniformQuantizationInfo quantization = operand->info()->quantization_info().uniform();
        operand->info()->set_quantization_info(QuantizationInfo(quantization.scale, -quantization.offset));
    }
    if (!c.maybe()) return c.run<NEGEMMLowpMatrixMultiplyCore>(a, b, absent, c.output({s.n, s.m}, S32));
    GEMMLowpOutputStageInfo stage = output_stage(c, type, GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT);
    GEMMInfo info;
    info.set_gemmlowp_output_stage(stage);
    Tensor *bias = bias_for(c, type, s.n);
    c.run<NEGEMMLowpMatrixMultiplyCore>(a, b, bias, c.output({s.n, s.m}, type), info);
}

void integer_output_stage(Case &c)
{
    const Sizes s(c);
    const DataType type = c.pick({QS8, QU8});
    const auto kind =
        c.pick({GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT, GEMMLowpOutputStageType::QUANTIZE_DOWN});
    Tensor *sums = c.input({s.n, s.m}, S32, {-50000, 50000}), *bias = bias_for(c, type, s.n);
    Tensor *output = c.output({s.n, s.m}, type);
    c.run<NEGEMMLowpOutputStage>(sums, bias, output, output_stage(c, type, kind));
}

void reorder(Case &c)
{
    const size_t inputs = c.size(256, 2, 19), outputs = 4 * c.size(64, 1, 5);
    Tensor *weights = c.input({inputs, outputs}, F32);
    c.run<NEReorderLayer>(weights, c.output({inputs, outputs}, F32), WeightFormat::OHWI, WeightFormat::OHWIo4);
}

void convert_weights(Case &c)
{
    const DataLayout trained = c.layout();
    const TensorShape image{c.size(7, 1, 4), c.size(7, 1, 4), c.size(64, 2, 4)};
    Tensor *weights = c.input({c.size(64, 1, 9), image.total_size()}, F32);
    c.run<NEConvertFullyConnectedWeights>(weights, c.output(), image, trained);
}

} // namespace

Entries products()
{
    return {
        {"NEConvolutionLayer", 1, general_convolution<NEConvolutionLayer>},
        {"NEGEMMConvolutionLayer", 1, general_convolution<NEGEMMConvolutionLayer>},
        {"NEDirectConvolutionLayer", 1, float_convolution<NEDirectConvolutionLayer, Filtered::Kind::Undilated>},
        {"NEWinogradConvolutionLayer", 1, float_convolution<NEWinogradConvolutionLayer, Filtered::Kind::Same>},
        {"NEFFTConvolutionLayer", 2, float_convolution<NEFFTConvolutionLayer, Filtered::Kind::Same>},
        {"NEGEMMConv2d", 1, gemm_conv_2d},
        {"NEDepthwiseConvolutionLayer", 1, depthwise},
        {"NEDeconvolutionLayer", 1, deconvolution},
        {"NEConv3D", 1, convolution_3d},
        {"NEFullyConnectedLayer", 1, fully_connected},
        {"NEGEMM", 1, gemm},
        {"NEMatMul", 1, matmul},
        {"NEGEMMLowpMatrixMultiplyCore", 1, integer_gemm},
        {"NEGEMMLowpOutputStage", 2, integer_output_stage},
        {"NEReorderLayer", 1, reorder},
        {"NEConvertFullyConnectedWeights", 2, convert_weights},
    };
}

} // namespace arm_compute::differential
