// The functions as PyTorch's quantized operators call them.
#include "arm_compute/core/Utils.h"
#include "arm_compute/core/utils/quantization/AsymmHelpers.h"
#include "arm_compute/runtime/Allocator.h"
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/Tensor.h"

#include <gtest/gtest.h>
#include <optional>

namespace arm_compute::test {
namespace {

/// A linear layer from two inputs to three outputs, for two rows. Weights are in halves, about a zero point of 1.
class PyTorchLinear : public testing::Test {
protected:
    PyTorchLinear()
    {
        TensorInfo info(TensorShape(3U, 2U), 1, DataType::QASYMM8_SIGNED, QuantizationInfo(0.5f, -1, false));
        borrow(weights, info.set_are_values_constant(true), levels_);
    }

    static void borrow(Tensor &tensor, const ITensorInfo &info, void *memory)
    {
        tensor.allocator()->init(TensorInfo(info));
        tensor.allocator()->import_memory(memory).throw_if_error();
    }

    Tensor weights, src, bias, dst;
    NEGEMMLowpMatrixMultiplyCore gemm;
    const ActivationLayerInfo relu{ActivationFunction::RELU};

private:
    int8_t levels_[6] = {3, 5, -1, 1, -3, 7};
};

TEST_F(PyTorchLinear, Dynamic)
{
    std::vector<float> inputs{1, 2, -3, 4}, biases{10, 20, 0.5f}, results(6);
    int8_t quantized[4];
    Tensor reals;
    borrow(reals, TensorInfo(TensorShape(2U, 2U), Format::F32), inputs.data());
    borrow(src,
           TensorInfo(TensorShape(2U, 2U), 1, DataType::QASYMM8_SIGNED, QuantizationInfo(1.f, 127, true))
               .set_are_values_constant(false),
           quantized);
    borrow(bias, TensorInfo(TensorShape(1U, 3U), 1, DataType::F32), biases.data());
    borrow(dst, TensorInfo(TensorShape(3U, 2U), Format::F32), results.data());
    NEQuantizationLayer quantize;
    std::optional<NEActivationLayer> activation;
    activation = NEActivationLayer();
    quantize.configure(&reals, &src);
    gemm.configure(&src, &weights, &bias, &dst, GEMMInfo());
    activation->configure(&dst, &dst, relu);

    for (const int offset : {5, -20}) {
        inputs[0] = float(offset);
        src.info()->set_quantization_info(QuantizationInfo(0.25f, offset, true));
        quantize.run();
        src.info()->set_quantization_info(QuantizationInfo(0.25f, -offset, true));
        gemm.run();
        activation->run();
        const auto first = offset > 0 ? std::vector{15.f, 26.f, 1.5f} : std::vector{0.f, 0.f, 26.5f};
        EXPECT_EQ(results, (std::vector{first[0], first[1], first[2], 7.f, 6.f, 15.5f}));
    }
}

TEST_F(PyTorchLinear, StaticWithAFusedRelu)
{
    std::vector<uint8_t> inputs{11, 12, 7, 14}, results(6);
    int32_t biases[] = {20, -4, 2};
    const QuantizationInfo output(1.f, 100);
    borrow(src, TensorInfo(TensorShape(2U, 2U), 1, DataType::QASYMM8, QuantizationInfo(1.f, -10)), inputs.data());
    borrow(bias, TensorInfo(TensorShape(1U, 3U), 1, DataType::S32, QuantizationInfo(2.f, 0)), biases);
    borrow(dst, TensorInfo(TensorShape(3U, 2U), 1, DataType::QASYMM8, output), results.data());

    GEMMLowpOutputStageInfo stage;
    stage.type = GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT;
    stage.gemmlowp_offset = 100, stage.output_data_type = DataType::QASYMM8;
    ASSERT_TRUE(quantization::calculate_quantized_multiplier_less_than_one(0.5f, &stage.gemmlowp_multiplier,
                                                                           &stage.gemmlowp_shift));
    std::tie(stage.gemmlowp_min_bound, stage.gemmlowp_max_bound) =
        get_quantized_activation_min_max(relu, DataType::QASYMM8, output.uniform());
    GEMMInfo info;
    info.set_activation_info(relu);
    info.set_gemmlowp_output_stage(stage);
    gemm.configure(&src, &weights, &bias, &dst, info);
    gemm.run();
    EXPECT_EQ(results, (std::vector<uint8_t>{111, 100, 106, 107, 100, 116}));
}

TEST(PyTorchStages, HaveBoundsAndMultipliers)
{
    const UniformQuantizationInfo levels(0.5f, -3);
    const auto bounds = [&](const ActivationLayerInfo &activation) {
        return get_quantized_activation_min_max(activation, DataType::QASYMM8_SIGNED, levels);
    };
    EXPECT_EQ(bounds(ActivationFunction::RELU), std::pair(-3, 127));
    EXPECT_EQ(bounds({ActivationFunction::BOUNDED_RELU, 6}), std::pair(-3, 9));
    EXPECT_EQ(bounds({ActivationFunction::LU_BOUNDED_RELU, 100, -1}), std::pair(-5, 127));
    EXPECT_EQ(bounds({}), std::pair(-128, 127));

    int32_t multiplier = 0, shift = 0;
    EXPECT_TRUE(quantization::calculate_quantized_multiplier_less_than_one(0.1875f, &multiplier, &shift));
    EXPECT_EQ(std::pair(multiplier, shift), std::pair(3 << 29, 2));
    EXPECT_TRUE(quantization::calculate_quantized_multiplier_less_than_one(1, &multiplier, &shift));
    EXPECT_EQ(std::pair(multiplier, shift), std::pair(INT32_MAX, 0));
    EXPECT_FALSE(quantization::calculate_quantized_multiplier_less_than_one(1.5f, &multiplier, &shift));
}

} // namespace
} // namespace arm_compute::test
