#include "arm_compute/core/Helpers.h"
#include "arm_compute/core/Utils.h"

#include <gtest/gtest.h>

#include <climits>

namespace arm_compute::test {

namespace {

Status check_positive(int value, const std::string &name)
{
    ARM_COMPUTE_RETURN_ERROR_ON_MSG_VAR(value <= 0, "%s is %d", name.c_str(), value);
    return {};
}

} // namespace

TEST(Status, CarriesAMessageOfAnyLengthAndThrowsIt)
{
    EXPECT_TRUE(bool(check_positive(1, "x")));
    const std::string name = std::string(2000, 'x') + "%s";
    const Status status = check_positive(-2, name);
    EXPECT_EQ(status.error_code(), ErrorCode::RUNTIME_ERROR);
    EXPECT_NE(status.error_description().find("check_positive"), std::string::npos);
    EXPECT_NE(status.error_description().find(name + " is -2"), std::string::npos);
    try {
        ARM_COMPUTE_ERROR_THROW_ON(status);
        ADD_FAILURE() << "did not throw";
    } catch (const std::runtime_error &error) {
        EXPECT_EQ(error.what(), status.error_description());
    }
    EXPECT_THROW(ARM_COMPUTE_ERROR_ON(name.size() % 2 == 0), std::runtime_error);
}

TEST(Types, NamesFollowTheEnumerations)
{
    for (int i = 1; i <= static_cast<int>(DataType::QSYMM4_PER_BLOCK); ++i) {
        EXPECT_EQ(static_cast<int>(data_type_from_name(string_from_data_type(static_cast<DataType>(i)))), i);
    }
    EXPECT_EQ(data_type_from_name("qasymm8_signed"), DataType::QASYMM8_SIGNED);
    EXPECT_EQ(string_from_data_type(DataType::F32), "F32");
    EXPECT_THROW(data_type_from_name("float"), std::invalid_argument);
    EXPECT_EQ(string_from_activation_func(ActivationFunction::GELU), "GELU");
    EXPECT_EQ(string_from_pooling_type(PoolingType::L2), "L2");
}

TEST(Types, LayoutsAreIndexedInnermostFirst)
{
    EXPECT_EQ(get_data_layout_dimension_index(DataLayout::NHWC, DataLayoutDimension::CHANNEL), 0U);
    EXPECT_EQ(get_data_layout_dimension_index(DataLayout::NHWC, DataLayoutDimension::HEIGHT), 2U);
    EXPECT_EQ(get_data_layout_dimension_index(DataLayout::NCHW, DataLayoutDimension::WIDTH), 0U);
    EXPECT_EQ(get_data_layout_dimension_index(DataLayout::NDHWC, DataLayoutDimension::BATCHES), 4U);
    EXPECT_EQ(get_index_data_layout_dimension(DataLayout::NCDHW, 2), DataLayoutDimension::DEPTH);
    EXPECT_THROW(get_data_layout_dimension_index(DataLayout::NCHW, DataLayoutDimension::DEPTH), std::runtime_error);
    EXPECT_THROW(get_data_layout_dimension_index(DataLayout::UNKNOWN, DataLayoutDimension::WIDTH), std::runtime_error);
}

TEST(Types, WeightFormatsEncodeTheirBlocking)
{
    const auto format = static_cast<WeightFormat>(4 << 20 | 8 << 8 | 1 << 4);
    EXPECT_EQ(format, WeightFormat::OHWIo8i4_bf16);
    EXPECT_EQ(interleave_by(format), 8);
    EXPECT_EQ(block_by(format), 4);
    EXPECT_TRUE(is_fixed_format_fast_math(format));
    EXPECT_FALSE(is_fixed_format_fast_math(WeightFormat::OHWIo128));
    EXPECT_TRUE(is_fixed_format(WeightFormat::OHWI));
    EXPECT_FALSE(is_fixed_format(WeightFormat::ANY) || is_fixed_format(WeightFormat::UNSPECIFIED));
}

TEST(Types, AsymmetricPaddingReportsItsLeftAndTop)
{
    const PadStrideInfo info(1, 2, 3, 4, 5, 6, DimensionRoundingType::CEIL);
    EXPECT_EQ(info.stride(), std::make_pair(1U, 2U));
    EXPECT_EQ(info.pad(), std::make_pair(3U, 5U));
    EXPECT_EQ(std::make_pair(info.pad_right(), info.pad_bottom()), std::make_pair(4U, 6U));
    EXPECT_FALSE(info.padding_is_symmetric());
}

TEST(Quantization, RoundsByPolicyAndSaturates)
{
    const QuantizationInfo info(0.5F, 10);
    EXPECT_EQ(quantize_qasymm8(1.25F, info), 13);
    EXPECT_EQ(quantize_qasymm8(-1.25F, info.uniform()), 7);
    EXPECT_EQ(quantize_qasymm8(1.25F, info, RoundingPolicy::TO_NEAREST_EVEN), 12);
    EXPECT_EQ(quantize_qasymm8(1.75F, info, RoundingPolicy::TO_NEAREST_EVEN), 14);
    EXPECT_EQ(quantize_qasymm8(-1.9F, info, RoundingPolicy::TO_ZERO), 7);
    EXPECT_EQ(quantize_qasymm8(INFINITY, info), 255);
    EXPECT_EQ(quantize_qasymm8_signed(-1e30F, info), -128);
    EXPECT_EQ(quantize_qasymm8(NAN, info), 10);
    EXPECT_EQ(quantize_qsymm8_per_channel(3, QuantizationInfo(std::vector<float>{1, 0.25F}), 1), 12);
    EXPECT_EQ(dequantize_qasymm8(7, info), -1.5F);
    EXPECT_THROW(quantize_qasymm8(1, QuantizationInfo()), std::runtime_error);
}

TEST(PixelValue, ConvertsToTheNamedType)
{
    EXPECT_EQ(PixelValue().get<double>(), 0.0);
    EXPECT_EQ(PixelValue(1.5, DataType::F32).value.f32, 1.5F);
    EXPECT_EQ(PixelValue(1.5, DataType::F16).get<uint16_t>(), 0x3E00);
    EXPECT_EQ(PixelValue(300, DataType::U8).get<uint8_t>(), 255);
    EXPECT_EQ(PixelValue(1e30, DataType::S64).get<int64_t>(), INT64_MAX);
    EXPECT_EQ(PixelValue(-2, DataType::QASYMM8_SIGNED, QuantizationInfo(0.5F, 1)).get<int8_t>(), -3);
    EXPECT_EQ(std::get<0>(get_min_max(DataType::S32)).get<int32_t>(), INT_MIN);
    EXPECT_EQ(std::get<0>(get_min_max(DataType::BFLOAT16)).get<uint16_t>(), 0xFF7F);
    EXPECT_EQ(std::get<1>(get_min_max(DataType::F16)).get<half>(), 65504.F);
}

} // namespace arm_compute::test
