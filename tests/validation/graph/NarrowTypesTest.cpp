// Whole graphs in F16 and 8 bits. Their values are small whole numbers, so each type must give what F32 gives.
#include "tests/validation/graph/Net.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

struct Coding {
    DataType type;
    int zero = 0, weights_zero = 0;
    bool per_channel = false;
};

Values results_in(const Coding &coding, DataLayout layout)
{
    Random random(1);
    const auto whole = [&](size_t count, int zero) {
        Values values(count);
        for (double &value : values) value = zero + double(random.between(0, 2)) - 1;
        return given(values);
    };
    const bool quantized = coding.type == DataType::QASYMM8 || coding.type == DataType::QASYMM8_SIGNED;
    const auto unit = [&](int zero) { return quantized ? QuantizationInfo(1.f, zero) : QuantizationInfo(); };
    const QuantizationInfo filters =
        coding.per_channel ? QuantizationInfo(std::vector(4, 1.f)) : unit(coding.weights_zero);
    const PadStrideInfo same(1, 1, 1, 1);

    Net net(layout);
    net.stream << InputLayer(net.image(2, 4, 4).set_data_type(coding.type).set_quantization_info(unit(coding.zero)),
                             whole(32, coding.zero));
    auto weights = whole(72, coding.weights_zero);
    net.stream << ConvolutionLayer(3, 3, 4, std::move(weights), whole(4, 0), same, 1, filters, unit(coding.zero))
               << relu();
    const SubStream shortcut = net.branch();
    weights = whole(36, coding.weights_zero);
    net.stream << DepthwiseConvolutionLayer(3, 3, std::move(weights), whole(4, 0), same, 1, filters, unit(coding.zero));
    net.add(shortcut);
    weights = whole(16, coding.weights_zero);
    net.stream << ConvolutionLayer(1, 1, 4, std::move(weights), nullptr, PadStrideInfo(), 1, filters,
                                   unit(coding.zero));
    net.add(shortcut);
    net.stream << PoolingLayer(PoolingLayerInfo(PoolingType::MAX, 2, layout, PadStrideInfo(2, 2, 0, 0)));
    weights = whole(64, coding.weights_zero);
    net.stream << FullyConnectedLayer(4, std::move(weights), whole(4, 0), {}, filters, unit(coding.zero));

    Values results = net.run();
    for (double &result : results) result -= coding.zero;
    return results;
}

TEST(GraphTypes, GiveWhatF32GivesOnWholeNumbers)
{
    for (const DataLayout layout : {DataLayout::NHWC, DataLayout::NCHW}) {
        const Values expected = results_in({DataType::F32}, layout);
        ASSERT_NE(expected, Values(4));
        for (const Coding &coding :
             {Coding{DataType::F16}, Coding{DataType::QASYMM8, 120, 131}, Coding{DataType::QASYMM8, 130, 0, true},
              Coding{DataType::QASYMM8_SIGNED, -5, 7}, Coding{DataType::QASYMM8_SIGNED, 3, 0, true}})
            EXPECT_EQ(results_in(coding, layout), expected) << "zero point " << coding.zero;
    }
}

} // namespace
} // namespace arm_compute::test
