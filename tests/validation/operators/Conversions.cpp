// Quantize, dequantize, cast and the output stage. Their results are exact, and rows meet every tail of the kernels.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Casts.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Layers.h"
#include "tests/support/Types.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(Quantize, GivesTheNearestLevel)
{
    Random random(1);
    for (const DataType from : {DataType::F32, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED}) {
        for (const DataType to : {DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QASYMM16}) {
            for (size_t columns = 1; columns < 70; columns += columns < 17 ? 1 : 13) {
                TestTensor input(any_info({columns, 2U}, from, random, 3), Storage::any(random));
                const QuantizationInfo quantization(float(random.real(0.01, 0.03)), int(random.between(0, 100)));
                TestTensor output(TensorInfo(input.shape(), 1, to, quantization), Storage::any(random));
                input.fill(random, -4, 4);
                std::vector<double> nearest = input.values();
                for (double &value : nearest)
                    value = std::nearbyint(float(value) / float(output.step())) * output.step();
                ASSERT_EQ(mismatch_anywhere(output, exactly(output, nearest),
                                            [&] { run_once<NEQuantizationLayer>(&input, &output); }),
                          "")
                    << int(from) << " to " << int(to);
            }
        }
    }
}

TEST(Quantize, RoundsTiesToEvenAndSaturates)
{
    TestTensor input(TensorShape(9U)),
        output(TensorInfo(input.shape(), 1, DataType::QASYMM8_SIGNED, QuantizationInfo(2.f, 1)));
    input.assign({1, 3, 5, -1, -3, 1e30, -HUGE_VAL, NAN, 253});
    EXPECT_EQ(mismatch_anywhere(output, exactly(output, {0, 4, 4, 0, -4, 252, -258, 0, 252}),
                                [&] { run_once<NEQuantizationLayer>(&input, &output); }),
              "");
}

TEST(Quantize, TellsATieFromTheFloatsBesideIt)
{
    constexpr size_t apart = 32; // A kernel that doubts one value may redo its neighbours, so each is alone.
    for (const DataType type : {DataType::QASYMM8, DataType::QASYMM8_SIGNED})
        for (const float scale : {0.0137f, 3.f}) {
            std::vector<double> values = {NAN, HUGE_VAL, -HUGE_VAL, 1e30, -1e30};
            for (int level = -380; level < 520; level += 23)
                for (const float shift : {-0x1p-18f, -0x1p-22f, -0x1p-23f, 0.f, 0x1p-23f, 0x1p-22f, 0x1p-18f}) {
                    values.resize(values.size() + apart);
                    values.back() = (float(level) + 0.5f) * scale * (1 + shift);
                }
            for (const int offset : {-255, 3, 255}) {
                TestTensor input(TensorShape(values.size()));
                TestTensor output(TensorInfo(input.shape(), 1, type, QuantizationInfo(scale, offset)));
                input.assign(values);
                std::vector<double> nearest = values;
                for (double &value : nearest)
                    value = std::isnan(value) ? 0 : double(std::nearbyint(float(value) / scale)) * scale;
                ASSERT_EQ(mismatch_anywhere(output, exactly(output, nearest),
                                            [&] { run_once<NEQuantizationLayer>(&input, &output); }),
                          "");
            }
        }
}

TEST(Quantize, ReadsADynamicQuantizationInEachRun)
{
    TestTensor input(TensorShape(2U)), restored(*input.info());
    TestTensor levels(TensorInfo(input.shape(), 1, DataType::QASYMM8, QuantizationInfo(1.f, 0, true)));
    NEQuantizationLayer quantize;
    NEDequantizationLayer dequantize;
    quantize.configure(&input, &levels);
    dequantize.configure(&levels, &restored);
    input.assign({-1.25, 2});
    levels.info()->set_quantization_info({0.25f, 10, true});
    quantize.run();
    dequantize.run();
    EXPECT_EQ(levels.bytes(), (std::vector<uint8_t>{5, 18}));
    EXPECT_EQ(restored.values(), input.values());

    levels.info()->set_quantization_info({0.f, 10, true});
    EXPECT_THROW(quantize.run(), std::runtime_error);
}

TEST(Dequantize, GivesTheRealValue)
{
    Random random(2);
    for (const DataType from : {DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QSYMM8, DataType::QSYMM16}) {
        for (size_t columns = 1; columns < 70; columns += columns < 34 ? 1 : 13) {
            TensorInfo info = any_info({columns, 2U}, from, random);
            if (info.quantization_info().empty()) info.set_quantization_info(QuantizationInfo(0.013f));
            TestTensor input(info, Storage::any(random));
            TestTensor output(input.shape(), random.pick({DataType::F32, DataType::F16}), DataLayout::NHWC,
                              Storage::any(random));
            const double reach = from == DataType::QSYMM16 ? 500 : 2;
            input.fill(random, -reach, reach);
            ASSERT_EQ(mismatch_anywhere(output, exactly(output, input.values()),
                                        [&] { run_once<NEDequantizationLayer>(&input, &output); }),
                      "")
                << int(from);
        }
    }
}

TEST(Dequantize, TakesAScaleForEachChannel)
{
    Random random(3);
    for (size_t trial = 0; trial < 24; ++trial) {
        const DataLayout layout = trial % 2 == 0 ? DataLayout::NHWC : DataLayout::NCHW;
        std::vector<float> scales(random.between(6, 21));
        for (float &scale : scales) scale = float(random.real(0.01, 0.1));
        const TensorShape shape =
            ops::ImageShape{scales.size(), random.between(1, 5), random.between(1, 4), 2}.in(layout);
        TensorInfo info(shape, 1, DataType::QSYMM8_PER_CHANNEL, QuantizationInfo(scales));
        TestTensor input(info.set_data_layout(layout), Storage::any(random));
        TestTensor output(shape, random.pick({DataType::F32, DataType::F16}), layout, Storage::any(random));
        input.fill(random);
        ASSERT_EQ(mismatch_anywhere(output, exactly(output, input.values()),
                                    [&] { run_once<NEDequantizationLayer>(&input, &output); }),
                  "")
            << "trial " << trial;
    }
}

TEST(Cast, ConvertsBetweenAnyTwoTypes)
{
    const DataType types[] = {
        DataType::F32, DataType::F16, DataType::BFLOAT16, DataType::S32,     DataType::S16,
        DataType::U16, DataType::S8,  DataType::U8,       DataType::QASYMM8, DataType::QASYMM8_SIGNED,
        DataType::U32, DataType::S64, DataType::U64,      DataType::F64};
    Random random(4);
    const auto check = [&](DataType from, DataType to, ConvertPolicy policy) {
        TestTensor input(TensorShape(random.between(17, 40), 3U), from, DataLayout::NCHW, Storage::any(random));
        TestTensor output(input.shape(), to, DataLayout::NCHW, Storage::any(random));
        fill_for_casts(input, random);
        EXPECT_EQ(mismatch_anywhere(output, cast_reference(input, to, policy == ConvertPolicy::WRAP),
                                    [&] { run_once<NECast>(&input, &output, policy); }),
                  "")
            << int(from) << " to " << int(to);
    };
    for (const DataType from : types)
        for (const DataType to : types)
            for (const ConvertPolicy policy : {ConvertPolicy::WRAP, ConvertPolicy::SATURATE}) check(from, to, policy);
}

TEST(Cast, IgnoresScalesAndOffsets)
{
    TestTensor input(TensorInfo(TensorShape(2U), 1, DataType::QASYMM8, QuantizationInfo(0.5f, 10))),
        output(input.shape());
    input.assign({0, 100});
    run_once<NEDepthConvertLayer>(&input, &output, ConvertPolicy::SATURATE);
    EXPECT_EQ(mismatch(output, within({10, 210})), "");
}

GEMMLowpOutputStageInfo any_stage(size_t columns, Random &random)
{
    GEMMLowpOutputStageInfo info;
    const bool fixed_point = !random.one_in(3);
    info.type =
        fixed_point ? GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT : GEMMLowpOutputStageType::QUANTIZE_DOWN;
    info.output_data_type = random.pick({DataType::QASYMM8, DataType::QASYMM8_SIGNED});
    info.gemmlowp_offset = int32_t(random.between(0, 100)) - 30;
    if (random.one_in(2)) info.gemmlowp_min_bound = -20, info.gemmlowp_max_bound = 110;
    info.is_quantized_per_channel = random.one_in(2);
    for (size_t i = 0; i < columns; ++i) {
        info.gemmlowp_multipliers.push_back(
            int32_t(fixed_point ? random.pick<size_t>({1 << 30, random.between(0, INT32_MAX)}) : random.between(1, 9)));
        info.gemmlowp_shifts.push_back(int32_t(random.between(0, 10)) - (fixed_point ? 3 : 0));
    }
    info.gemmlowp_multiplier = info.gemmlowp_multipliers[0];
    info.gemmlowp_shift = info.gemmlowp_shifts[0];
    return info;
}

int64_t scaled_down(const GEMMLowpOutputStageInfo &info, int64_t sum, size_t column)
{
    if (!info.is_quantized_per_channel) column = 0;
    const int64_t multiplier = info.gemmlowp_multipliers[column], shift = info.gemmlowp_shifts[column];
    const int64_t level = info.type == GEMMLowpOutputStageType::QUANTIZE_DOWN
                              ? (sum + info.gemmlowp_offset) * multiplier >> shift
                              : (((sum * multiplier >> (30 + shift)) + 1) >> 1) + info.gemmlowp_offset;
    return std::clamp<int64_t>(level, info.gemmlowp_min_bound, info.gemmlowp_max_bound);
}

TEST(OutputStage, MatchesItsDefinition)
{
    Random random(5);
    for (size_t trial = 0; trial < 140; ++trial) {
        const size_t columns = trial / 2 + 1;
        const GEMMLowpOutputStageInfo info = any_stage(columns, random);
        TestTensor input(TensorShape(columns, 2U, 2U), DataType::S32, DataLayout::NCHW, Storage::any(random));
        TestTensor bias(TensorShape(columns), DataType::S32, DataLayout::NCHW, Storage::any(random));
        TestTensor output(input.shape(), info.output_data_type, DataLayout::NCHW, Storage::any(random));
        const double reach = random.pick({30., 2000., 1e8});
        input.fill(random, -reach, reach);
        bias.fill(random, -50, 50);
        const ITensor *given = random.one_in(3) ? nullptr : &bias;

        std::vector<double> levels = input.values();
        for (size_t i = 0; i < levels.size(); ++i)
            levels[i] =
                double(scaled_down(info, int64_t(levels[i] + (given ? bias.get(i % columns) : 0)), i % columns));
        ASSERT_EQ(mismatch_anywhere(output, exactly(output, levels),
                                    [&] { run_once<NEGEMMLowpOutputStage>(&input, given, &output, info); }),
                  "")
            << "trial " << trial;
    }
}

} // namespace
} // namespace arm_compute::test
