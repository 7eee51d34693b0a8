#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/Tensor.h"
#include "tests/validation/operators/Refusals.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

class LayerErrors : public testing::Test {
protected:
    const TensorInfo image{TensorShape(4U, 5U, 3U), 1, DataType::F32}, wider{TensorShape(6U, 5U, 3U), 1, DataType::F32};
    const TensorInfo integers{TensorShape(4U, 5U, 3U), 1, DataType::S8}, channels{TensorShape(3U), 1, DataType::F32},
        empty{};
    const ActivationLayerInfo relu{ActivationFunction::RELU};
    const PoolingLayerInfo pool{PoolingType::MAX, 2, DataLayout::NCHW};
};

TEST_F(LayerErrors, NullTensors)
{
    EXPECT_TRUE(refuses(NEActivationLayer::validate(nullptr, &image, relu), {"NEActivationLayer", "input", "null"}));
    EXPECT_TRUE(refuses(NEElementwiseMax::validate(&image, nullptr, &image), {"NEElementwiseMax", "input2", "null"}));
    EXPECT_TRUE(refuses(NEBatchNormalizationLayer::validate(&image, &image, &channels, nullptr), {"var", "null"}));
    EXPECT_TRUE(refuses(NEPoolingLayer::validate(nullptr, &empty, pool), {"input", "null"}));
    EXPECT_TRUE(refuses(NELogSoftmaxLayer::validate(&image, nullptr), {"NELogSoftmaxLayer", "output", "null"}));
    EXPECT_TRUE(refuses(NEConcatenateLayer::validate({&image, nullptr}, &empty, 0), {"input 1", "null"}));
    EXPECT_TRUE(refuses(NEConcatenateLayer::validate({}, &empty, 0), {"no inputs"}));
    EXPECT_TRUE(refuses(NEFlattenLayer::validate(nullptr, &empty), {"input", "null"}));
    EXPECT_TRUE(refuses(NEReshapeLayer::validate(&image, nullptr), {"output"}));
    EXPECT_TRUE(refuses(NETranspose::validate(nullptr, &empty), {"input", "null"}));
    EXPECT_TRUE(refuses(NEPadLayer::validate(nullptr, &empty, {}), {"input", "null"}));
}

TEST_F(LayerErrors, MismatchedShapes)
{
    EXPECT_TRUE(refuses(NEActivationLayer::validate(&image, &wider, relu), {"output", "shape"}));
    EXPECT_TRUE(refuses(NEElementwiseMin::validate(&image, &wider, &empty), {"input2", "dimension 0"}));
    EXPECT_TRUE(refuses(NEPReluLayer::validate(&image, &image, &channels), {"output", "shape"}));
    EXPECT_TRUE(
        refuses(NEBatchNormalizationLayer::validate(&image, &image, &channels, &channels, &image), {"beta", "shape"}));
    EXPECT_TRUE(refuses(NEPoolingLayer::validate(&image, &image, pool), {"output", "shape"}));
    EXPECT_TRUE(refuses(NEConcatenateLayer::validate({&image, &wider}, &empty, 1), {"input 1", "shape"}));
    EXPECT_TRUE(refuses(NEReshapeLayer::validate(&image, &wider), {"90", "60"}));
    EXPECT_TRUE(refuses(NECopy::validate(&image, &wider), {"output", "shape"}));
}

TEST_F(LayerErrors, UnsupportedTypes)
{
    EXPECT_TRUE(refuses(NEActivationLayer::validate(&integers, &integers, relu), {"S8", "F32"}));
    EXPECT_TRUE(refuses(NEActivationLayer::validate(&image, &integers, relu), {"output", "S8"}));
    EXPECT_TRUE(refuses(NEElementwiseDivision::validate(&integers, &integers, &empty), {"S8", "F32"}));
    EXPECT_TRUE(refuses(NEElementwiseDivision::validate(&image, &integers, &empty), {"input2", "S8"}));
    EXPECT_TRUE(
        refuses(NEPoolingLayer::validate(&integers, &empty, PoolingLayerInfo(PoolingType::AVG, DataLayout::NCHW)),
                {"S8", "F32"}));
    EXPECT_TRUE(refuses(NESoftmaxLayer::validate(&integers, &empty), {"S8", "F32"}));
    EXPECT_TRUE(refuses(NEConcatenateLayer::validate({&image, &integers}, &empty, 0), {"input 1", "S8"}));
    EXPECT_TRUE(refuses(NECopy::validate(&image, &integers), {"output", "S8"}));

    const TensorInfo fine(TensorShape(4U), 1, DataType::QASYMM8, QuantizationInfo(0.5f, 1)),
        coarse(TensorShape(4U), 1, DataType::QASYMM8, QuantizationInfo(2.f, 1));
    EXPECT_TRUE(bool(NECopy::validate(&fine, &fine)));
    EXPECT_TRUE(refuses(NECopy::validate(&fine, &coarse), {"scale and offset"}));
}

TEST_F(LayerErrors, UnusableQuantization)
{
    const auto bytes = [&](const QuantizationInfo &quantization, DataType type = DataType::QASYMM8) {
        return TensorInfo(image.tensor_shape(), 1, type, quantization);
    };
    const TensorInfo good = bytes({0.5f, 1}), none = bytes({}), flat = bytes({0.f, 1}), far = bytes({1.f, 256}),
                     dynamic = bytes({1.f, 0, true});
    EXPECT_TRUE(refuses(NEActivationLayer::validate(&none, &good, relu), {"input", "0 quantization scales"}));
    EXPECT_TRUE(refuses(NEElementwiseMax::validate(&good, &flat, &good), {"input2", "scale 0"}));
    EXPECT_TRUE(refuses(NESoftmaxLayer::validate(&good, &far), {"output", "offset 256"}));
    EXPECT_TRUE(refuses(NEPoolingLayer::validate(&dynamic, &empty, pool), {"input", "dynamic"}));
    EXPECT_TRUE(refuses(NEConcatenateLayer::validate({&good, &flat}, &empty, 0), {"input 1", "scale 0"}));
    EXPECT_TRUE(refuses(NEQuantizationLayer::validate(&image, &none), {"output", "0 quantization scales"}));
    const TensorInfo two_scales = bytes(std::vector<float>{1, 2}, DataType::QSYMM8_PER_CHANNEL);
    EXPECT_TRUE(refuses(NEDequantizationLayer::validate(&two_scales, &empty), {"2 quantization scales", "3 channels"}));

    EXPECT_TRUE(refuses(NEPoolingLayer::validate(&good, &empty, PoolingLayerInfo(PoolingType::L2, DataLayout::NCHW)),
                        {"QASYMM8", "F16"}));
    const TensorInfo huge(TensorShape(2U << 20, 3U), 1, DataType::QASYMM8, good.quantization_info());
    EXPECT_TRUE(refuses(NESoftmaxLayer::validate(&huge, &empty), {"at most 1048576"}));
    EXPECT_TRUE(refuses(NEPoolingLayer::validate(&huge, &empty, PoolingLayerInfo(PoolingType::AVG, DataLayout::NCHW)),
                        {"at most 4194304"}));
}

TEST_F(LayerErrors, Conversions)
{
    const TensorInfo sums(image.tensor_shape(), 1, DataType::S32), words(image.tensor_shape(), 1, DataType::QSYMM16),
        bytes(image.tensor_shape(), 1, DataType::QASYMM8);
    EXPECT_TRUE(refuses(NEQuantizationLayer::validate(&image, &empty), {"NEQuantizationLayer", "output", "QASYMM8"}));
    EXPECT_TRUE(refuses(NEDequantizationLayer::validate(&image, &empty), {"input", "QSYMM8"}));
    EXPECT_TRUE(refuses(NECast::validate(&image, &empty, ConvertPolicy::WRAP), {"output", "no data type"}));
    EXPECT_TRUE(refuses(NECast::validate(&sums, &words, ConvertPolicy::WRAP), {"output", "QSYMM16"}));
    EXPECT_TRUE(refuses(NEDepthConvertLayer::validate(&image, &sums, ConvertPolicy::WRAP, 2), {"shift is 2"}));

    GEMMLowpOutputStageInfo stage;
    const auto check = [&](const ITensorInfo *bias = nullptr) {
        return NEGEMMLowpOutputStage::validate(&sums, bias, &bytes, stage);
    };
    EXPECT_TRUE(refuses(check(), {"QUANTIZE_DOWN_FIXEDPOINT"}));
    stage.type = GEMMLowpOutputStageType::QUANTIZE_DOWN;
    EXPECT_TRUE(bool(check()));
    EXPECT_TRUE(refuses(check(&sums), {"bias", "shape"}));
    stage.gemmlowp_shift = -1;
    EXPECT_TRUE(refuses(check(), {"gemmlowp_shift is -1"}));
    stage.is_quantized_per_channel = true;
    EXPECT_TRUE(refuses(check(), {"must be 4 of each"}));
}

TEST_F(LayerErrors, BadParameters)
{
    EXPECT_TRUE(
        refuses(NEBatchNormalizationLayer::validate(&image, &image, &channels, &channels, nullptr, nullptr, -1.f),
                {"epsilon"}));
    EXPECT_TRUE(refuses(NEPoolingLayer::validate(&image, &empty, pool, &image), {"NEPoolingLayer", "indices"}));
    EXPECT_TRUE(refuses(NEPoolingLayer::validate(&image, &empty, PoolingLayerInfo()), {"pool_size"}));
    EXPECT_FALSE(
        bool(NEPoolingLayer::validate(&image, &empty, PoolingLayerInfo(PoolingType::AVG, 9, DataLayout::NCHW))));
    EXPECT_FALSE(bool(NEPoolingLayer::validate(
        &image, &empty, PoolingLayerInfo(PoolingType::AVG, 2, DataLayout::NCHW, {1, 1, ~0U, 0}))));
    EXPECT_TRUE(refuses(NESoftmaxLayer::validate(&image, &empty, 1.f, -4), {"axis is -4"}));
    EXPECT_TRUE(refuses(NESoftmaxLayer::validate(&image, &empty, 1.f, 6), {"axis is 6"}));
    EXPECT_TRUE(refuses(NEConcatenateLayer::validate({&image}, &empty, 6), {"axis is 6"}));
    EXPECT_TRUE(refuses(NEPermute::validate(&image, &empty, PermutationVector(1U, 1U, 0U)), {"permutation"}));
    EXPECT_TRUE(
        refuses(NEPadLayer::validate(&image, &empty, {{4, 0}}, PixelValue(), PaddingMode::REFLECT), {"at most 3"}));
    EXPECT_TRUE(refuses(NEPadLayer::validate(&image, &empty, {{0, ~0U}}), {"padding of dimension 0"}));
}

TEST_F(LayerErrors, ConfigureThrowsWhatValidateReturns)
{
    Tensor input, output;
    input.allocator()->init(image);
    output.allocator()->init(wider);
    try {
        NESoftmaxLayer().configure(&input, &output);
        FAIL() << "accepted";
    } catch (const std::runtime_error &error) {
        EXPECT_EQ(error.what(), NESoftmaxLayer::validate(&image, &wider).error_description());
    }
}

} // namespace
} // namespace arm_compute::test
