#include "arm_compute/runtime/NEON/functions/NEDeconvolutionLayer.h"
#include "tests/support/Functions.h"
#include "tests/validation/operators/ProductTest.h"
#include "tests/validation/operators/Refusals.h"

namespace arm_compute::test {
namespace {

class Deconvolution : public ProductTest {
protected:
    /// `filters` has the channels of one group.
    void check(ops::Deconvolution op, const ops::ImageShape &image, const ops::ImageShape &filters)
    {
        op.fast_math = GetParam().fast_math, op.wide_sums = GetParam().wide_sums;
        op.activation = any_activation();
        const DataLayout layout = any_layout();
        const PadStrideInfo &window = op.window;
        const size_t width = (image.width - 1) * window.stride().first + (filters.width - 1) * op.dilation.width + 1 +
                             op.output_padding.width - window.pad_left() - window.pad_right();
        const size_t height = (image.height - 1) * window.stride().second + (filters.height - 1) * op.dilation.height +
                              1 + op.output_padding.height - window.pad_top() - window.pad_bottom();
        Operands make(random, type(), layout);
        TestTensor &src = make.input(image.in(layout)), &weights = make.weights(filters.in(layout), filters.batches);
        const TestTensor *bias = random.one_in(4) ? nullptr : &make.bias(filters.batches);
        TestTensor &dst = make.output(ops::ImageShape{filters.batches, width, height, image.batches}.in(layout));
        EXPECT_EQ(mismatch_anywhere(dst, reference(op, src, weights, bias, dst),
                                    [&] {
                                        run_operator(op, {&src, &weights, bias}, dst);
                                    }),
                  "")
            << "src " << text_of(src.shape()) << ", weights " << text_of(weights.shape()) << ", dst "
            << text_of(dst.shape());
    }
};
ARMATURE_FOR_EACH_PRODUCT_KIND(Deconvolution);

TEST_P(Deconvolution, AnyStrideDilationPaddingAndGroups)
{
    struct Axis {
        size_t image, taps, dilation, extra;
        unsigned stride, before, after;
    };
    const auto any_axis = [&] {
        Axis axis{random.between(1, 5),
                  random.between(1, 5),
                  random.pick<size_t>({1, 1, 2, 3}),
                  random.pick<size_t>({0, 0, 1, 4}),
                  unsigned(random.between(1, 4)),
                  0,
                  0};
        const size_t spare = (axis.image - 1) * axis.stride + (axis.taps - 1) * axis.dilation + axis.extra;
        axis.before = unsigned(random.between(0, random.one_in(4) ? spare : spare / 3));
        axis.after = unsigned(random.between(0, (spare - axis.before) / 2));
        return axis;
    };
    for (int i = 0; i < cases(40); ++i) {
        const Axis x = any_axis(), y = any_axis();
        const size_t groups = random.pick<size_t>({1, 1, 2, 3}), channels = random.between(1, 6);
        check({{x.stride, y.stride, x.before, x.after, y.before, y.after, DimensionRoundingType::FLOOR},
               {x.dilation, y.dilation},
               {x.extra, y.extra},
               groups,
               {}},
              {groups * channels, x.image, y.image, random.between(1, 2)},
              {channels, x.taps, y.taps, groups * random.between(1, 7)});
    }
}

TEST_P(Deconvolution, LargeEnoughForThreads)
{
    share_out_isas();
    for (const size_t taps : some_of<size_t>({2, 4})) {
        ops::Deconvolution op;
        op.window = PadStrideInfo(2, 2, unsigned(taps / 4), unsigned(taps / 4));
        check(op, {16, 12, 10, 1}, {16, taps, taps, 35});
    }
}

TEST(DeconvolutionLayer, ScattersEachInputAndReadsANegativePaddingAsMoreOutput)
{
    TestTensor src(TensorShape(2)), weights(TensorShape(3)), bias(TensorShape(1));
    src.assign({1, 10}), weights.assign({1, 2, 3}), bias.assign({0.5});
    const auto result_with = [&](unsigned left, unsigned right) {
        const PadStrideInfo window(2, 1, left, right, 0, 0, DimensionRoundingType::FLOOR);
        TestTensor dst(TensorShape(deconvolution_output_dimensions(2, 1, 3, 1, window).first));
        run_once<NEDeconvolutionLayer>(&src, &weights, &bias, &dst, window);
        return dst.values();
    };
    EXPECT_EQ(result_with(0, 0), (std::vector{1.5, 2.5, 13.5, 20.5, 30.5}));
    EXPECT_EQ(result_with(1, 2), (std::vector{2.5, 13.5}));
    EXPECT_EQ(result_with(2, unsigned(-1)), (std::vector{13.5, 20.5, 30.5, 0.5}));
}

TEST(DeconvolutionLayer, Refusals)
{
    const TensorInfo src({4, 4, 2}, 1, DataType::F32), weights({3, 3, 2, 5}, 1, DataType::F32), empty;
    const auto validate = [&](const TensorInfo &dst, const PadStrideInfo &window, const WeightsInfo &info = {}) {
        return NEDeconvolutionLayer::validate(&src, &weights, nullptr, &dst, window, false, info);
    };
    EXPECT_TRUE(validate(TensorInfo({6, 6, 5}, 1, DataType::F32), {}));
    // This is all that tells a dilated deconvolution, which oneDNN offers without its dilation.
    EXPECT_TRUE(refuses(validate(TensorInfo({8, 8, 5}, 1, DataType::F32), {}), {"NEDeconvolutionLayer", "(6,6,5)"}));
    EXPECT_TRUE(refuses(validate(empty, {1, 1, 3, 0}), {"width is 6", "padding of 3 and 3"}));
    EXPECT_TRUE(refuses(validate(empty, {1, 1, unsigned(-1), 0}), {"4294967295"}));
    EXPECT_TRUE(refuses(validate(empty, {0, 1}), {"stride 0"}));
    EXPECT_TRUE(refuses(validate(empty, {300, 300}), {"300x300", "65536"}));
    EXPECT_TRUE(refuses(validate(empty, {}, {false, 3, 3, 5, false, WeightFormat::OHWIo4}), {"plain"}));
}

TEST(DeconvolutionLayer, ShapeHelpers)
{
    using namespace misc::shape_calculator;
    const TensorInfo src({2, 4, 5, 7}, 1, DataType::F32, DataLayout::NHWC), weights({2, 3, 2, 6}, 1, DataType::F32);
    const auto size = deconvolution_output_dimensions(4, 5, 3, 2, {2, 3, 1, 0});
    EXPECT_EQ(size, std::pair(7U, 14U));
    EXPECT_EQ(compute_deconvolution_output_shape(size, src, weights), TensorShape(6, 7, 14, 7));
    uint32_t pad_x = 0, pad_y = 0;
    EXPECT_EQ(compute_deconvolution_upsampled_shape(src, weights, 2, 3, size, pad_x, pad_y), TensorShape(2, 9, 15, 7));
    EXPECT_EQ(std::pair(pad_x, pad_y), std::pair(2U, 2U));
    EXPECT_THROW(deconvolution_output_dimensions(1, 1, 3, 3, {1, 1, 2, 0}), std::runtime_error);
}

} // namespace
} // namespace arm_compute::test
