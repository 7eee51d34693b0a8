#include "tests/support/TemporaryFolder.h"
#include "tests/validation/utils/Tensors.h"
#include "utils/GraphUtils.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using namespace graph_utils;

class Accessors : public testing::Test {
protected:
    /// Into a tensor of one row of two pixels.
    Floats input(const std::string &bytes, Tensor tensor, std::unique_ptr<IPreprocessor> preprocessor = nullptr,
                 bool bgr = false) const
    {
        utils::CommonGraphParams params;
        params.image = folder_.write("image", bytes);
        const auto accessor = get_input_accessor(params, std::move(preprocessor), bgr);
        EXPECT_TRUE(accessor->access_tensor(tensor));
        EXPECT_FALSE(accessor->access_tensor(tensor));
        return stored(tensor);
    }

    std::string top_2(const std::string &labels, const Floats &scores = {0.25F, 0.125F, 0.625F}) const
    {
        Tensor tensor = allocated(TensorShape(3U, scores.size() / 3));
        std::memcpy(tensor.buffer(), scores.data(), scores.size() * sizeof(float));
        std::ostringstream text;
        EXPECT_FALSE(TopNPredictionsAccessor(folder_.write("labels.txt", labels), 2, text).access_tensor(tensor));
        return text.str();
    }

    static Tensor nhwc(DataType type = DataType::F32, const QuantizationInfo &quantization = {})
    {
        return allocated(TensorShape(3U, 2U, 1U), type, DataLayout::NHWC, quantization);
    }

    const std::string ppm_ = "P3 2 1 255  0 51 255  10 20 30";
    TemporaryFolder folder_;
};

TEST_F(Accessors, PutAPictureInEitherLayoutAndEveryBatch)
{
    EXPECT_EQ(input(ppm_, nhwc()), (Floats{0, 51, 255, 10, 20, 30}));
    EXPECT_EQ(input(ppm_, nhwc(DataType::F16), nullptr, true), (Floats{255, 51, 0, 30, 20, 10}));
    EXPECT_EQ(input(ppm_, allocated(TensorShape(2U, 1U, 3U, 2U))),
              (Floats{0, 10, 51, 20, 255, 30, 0, 10, 51, 20, 255, 30}));
    EXPECT_EQ(input(ppm_, nhwc(DataType::QASYMM8_SIGNED)), (Floats{-128, -77, 127, -118, -108, -98}));
    EXPECT_EQ(unless_refused("3 channels", [&] { input(ppm_, allocated(TensorShape(2U, 1U, 5U))); }), "");
}

TEST_F(Accessors, PreprocessBeforeQuantizing)
{
    EXPECT_EQ(input(ppm_, nhwc(), std::make_unique<CaffePreproccessor>(std::array<float, 3>{1, 2, 3}, true, 2), true),
              (Floats{504, 98, -2, 54, 36, 18}));
    EXPECT_EQ(input(ppm_, nhwc(DataType::QASYMM8, {0.01F, 100}), std::make_unique<TFPreproccessor>()),
              (Floats{0, 40, 200, 8, 16, 24}));
}

TEST_F(Accessors, TakeAFloatArrayOfTheInputsShapeAsItIs)
{
    const Floats values{-1, -2, -3, 1, 2, 3};
    EXPECT_EQ(
        input(npy_bytes("<f4", "(1, 1, 2, 3)", bytes_of(values)), nhwc(), std::make_unique<TFPreproccessor>(), true),
        values);
    EXPECT_EQ(input(npy_bytes("<f4", "(1, 3, 1, 2)", bytes_of(values)), nhwc()), (Floats{-1, -3, 2, -2, 1, 3}));
    EXPECT_EQ(input(npy_bytes("|u1", "(5, 7)", std::string(35, '\xFF')), nhwc(), std::make_unique<TFPreproccessor>()),
              Floats(6, 1));
}

TEST_F(Accessors, PrintTheSameLabelsHoweverTheyWereSaved)
{
    for (const char *labels : {"cat, tabby\ndog\n100%s\n",
                               "\xEF\xBB\xBF"
                               "cat, tabby\r\ndog\r\n100%s",
                               "cat, tabby \rdog\r100%s\r\r"})
        EXPECT_EQ(top_2(labels),
                  "---------- Top 2 predictions ----------\n0.6250 - [id = 2], 100%s\n0.2500 - [id = 0], cat, tabby\n");
    EXPECT_NE(top_2("a\nb\nc", {1, 0, 0, 0, 1, 0}).find("batch 1 ----------\n1.0000 - [id = 1], b"), std::string::npos);
    EXPECT_EQ(unless_refused("4 labels, but the network has 3", [&] { top_2("background\na\nb\nc\n"); }), "");
    EXPECT_EQ(unless_refused("as UTF-8", [&] { top_2(bytes_of<uint16_t>({0xFEFF, 'a', '\n'})); }), "");
}

TEST_F(Accessors, SaveAndLoadATensorOfSeededValues)
{
    Tensor first = allocated(TensorShape(10U, 10U), DataType::QASYMM8_SIGNED);
    Tensor second = allocated(TensorShape(10U, 10U), DataType::QASYMM8_SIGNED);
    get_random_accessor(PixelValue(int8_t{-1}), PixelValue(int8_t{2}), 7)->access_tensor(first);
    const Floats values = stored(first);
    EXPECT_EQ(std::set<float>(values.begin(), values.end()), (std::set<float>{-1, 0, 1, 2}));
    get_save_npy_output_accessor(folder_.path("w.npy"), true)->access_tensor(first);
    get_weights_accessor(folder_.path(), "w.npy")->access_tensor(second);
    EXPECT_EQ(stored(second), values);
}

TEST_F(Accessors, DummyAllowsItsPassesInEachRun)
{
    Tensor tensor;
    DummyAccessor twice(2);
    DummyAccessor always(0);
    for (int call = 0; call < 6; ++call) {
        EXPECT_EQ(twice.access_tensor(tensor), call % 3 != 2);
        EXPECT_TRUE(always.access_tensor(tensor));
    }
}

} // namespace
} // namespace arm_compute::test
