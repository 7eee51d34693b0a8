#include "arm_compute/runtime/NEON/functions/NEConvolutionLayer.h"
#include "arm_compute/runtime/NEON/functions/NEDepthwiseConvolutionLayer.h"
#include "src/core/kernels/Depthwise.h"
#include "tests/support/Windows.h"
#include "tests/validation/operators/ProductTest.h"

namespace arm_compute::test {
namespace {

struct DepthwiseCase {
    SlidingWindow window;
    size_t channels;
    unsigned multiplier = 1;
    size_t batches = 1;
    DataLayout layout = DataLayout::NHWC;
    bool has_bias = true;
    ActivationLayerInfo activation{};
    std::optional<Storage> storage = Storage{};
};

struct DepthwiseLayer {
    DepthwiseLayer(const DepthwiseCase &c, DataType type, Random &random)
        : op{c.window.steps, c.window.dilation, c.multiplier, c.activation}, make(random, type, c.layout, c.storage),
          src(make.input(
              ops::ImageShape{c.channels, c.window.image.width, c.window.image.height, c.batches}.in(c.layout))),
          weights(make.weights(
              ops::ImageShape{c.channels * c.multiplier, c.window.kernel.width, c.window.kernel.height, 1}.in(c.layout),
              c.channels * c.multiplier)),
          bias(c.has_bias ? &make.bias(c.channels * c.multiplier) : nullptr), dst(make.output(output_shape(c)))
    {
    }

    TensorShape output_shape(const DepthwiseCase &c) const
    {
        TensorShape shape = convolved_shape({op.window, op.dilation, 1, {}}, src, weights);
        return shape.set(c.layout == DataLayout::NHWC ? 0 : 2, c.channels * c.multiplier);
    }

    NEDepthwiseConvolutionLayer configured_with(const ITensor &filters)
    {
        NEDepthwiseConvolutionLayer function;
        function.configure(&src, &filters, bias, &dst, op.window, unsigned(op.multiplier), op.activation, op.dilation);
        return function;
    }

    Expected expected() const { return reference(op, src, weights, bias, dst); }

    ops::DepthwiseConvolution op;
    Operands make;
    TestTensor &src, &weights, *bias, &dst;
};

class DepthwiseConvolution : public ProductTest {
protected:
    DepthwiseConvolution()
    {
        isas = isas_with<kernels::DepthwiseKernel>([](const kernels::DepthwiseKernel &kernel) {
            return GetParam().is_quantized() ? kernel.type == DataType::QASYMM8_SIGNED
                                             : kernel.type == DataType::F32 || kernel.type == type();
        });
    }

    /// Leaves everything but the sizes to chance.
    DepthwiseCase varied(DepthwiseCase c)
    {
        c.batches = random.pick<size_t>({1, 1, 2});
        c.layout = any_layout();
        c.has_bias = !random.one_in(4);
        c.activation = any_activation();
        c.storage.reset();
        return c;
    }

    void check(const DepthwiseCase &c)
    {
        DepthwiseLayer layer(c, type(), random);
        if (needs_positive_operands(c.activation))
            for (TestTensor *operand : {&layer.src, &layer.weights, layer.bias}) operand->fill(random, 0, 1);
        EXPECT_EQ(mismatch_anywhere(layer.dst, layer.expected(), [&] { layer.configured_with(layer.weights).run(); }),
                  "")
            << c.window.text() << ", src " << text_of(layer.src.shape()) << ", multiplier " << c.multiplier;
    }
};
ARMATURE_FOR_EACH_PRODUCT_TYPE(DepthwiseConvolution);

TEST_P(DepthwiseConvolution, AnyWindow)
{
    for (int i = 0; i < cases(40); ++i) check(varied({SlidingWindow::any(random, 10, 5), random.between(1, 37)}));
}

TEST_P(DepthwiseConvolution, CommonSquareKernels)
{
    for (const unsigned kernel : {3U, 5U, 7U})
        for (const unsigned stride : {1U, 2U})
            for (int i = 0; i < cases(6); ++i)
                check(varied({SlidingWindow::square(random, 14, kernel, stride), random.between(1, 37)}));
}

TEST_P(DepthwiseConvolution, Multiplier)
{
    for (int i = 0; i < cases(20); ++i)
        check(varied({i % 2 ? SlidingWindow::any(random, 8, 4) : SlidingWindow::square(random, 8, 3, 1),
                      random.between(1, 9), unsigned(random.between(2, 9))}));
}

TEST_P(DepthwiseConvolution, LargeEnoughForThreads)
{
    share_out_isas();
    for (const DepthwiseCase &c : some_of<DepthwiseCase>({{SlidingWindow::same(31, 29, 3), 70},
                                                          {SlidingWindow::same(33, 30, 5, 2), 67},
                                                          {SlidingWindow::same(4, 2, 3), 4101}}))
        check(c);
}

TEST_P(DepthwiseConvolution, FusesEveryActivation)
{
    for (const ActivationLayerInfo &activation : some_of(all_activations())) {
        SCOPED_TRACE(int(activation.activation()));
        DepthwiseCase c{SlidingWindow::same(5, 4, 3), 11};
        c.activation = activation;
        check(c);
    }
}

TEST_P(DepthwiseConvolution, TakesChangingWeightsAsOneDnnDescribesThem)
{
    DepthwiseLayer layer({SlidingWindow::same(6, 5, 3), 13}, type(), random);
    TensorInfo info(TensorShape(13, 3, 3, 13), 1, layer.weights.type(), DataLayout::NHWC);
    info.set_quantization_info(layer.weights.info()->quantization_info()).set_are_values_constant(false);
    Tensor weights;
    weights.allocator()->init(info);
    NEDepthwiseConvolutionLayer function = layer.configured_with(weights);
    ASSERT_TRUE(weights.allocator()->import_memory(layer.weights.buffer()));
    for (int run = 0; run < 2; ++run) {
        layer.weights.fill(random);
        function.run();
        EXPECT_EQ(mismatch(layer.dst, layer.expected()), "");
    }
}

TEST_P(DepthwiseConvolution, OneChannel5x1EqualsOrdinaryConvolution)
{
    for (const DataLayout layout : {DataLayout::NHWC, DataLayout::NCHW}) {
        DepthwiseLayer layer({{{17, 6}, {5, 1}, {1, 1, 2, 0}}, 1, 1, 1, layout}, type(), random);
        // Small integers make every sum exact, whatever its order.
        for (TestTensor *operand : {&layer.src, &layer.weights, layer.bias})
            for (size_t i = 0; i < operand->size(); ++i) operand->set(i, double(random.between(0, 8)) - 4);
        NEConvolutionLayer ordinary;
        ordinary.configure(&layer.src, &layer.weights, layer.bias, &layer.dst, layer.op.window);
        ordinary.run();
        ASSERT_EQ(mismatch(layer.dst, layer.expected()), "");
        Expected same = within(layer.dst.values());
        for (Approximate &result : same) result.exactly = result.value;
        EXPECT_EQ(mismatch_anywhere(layer.dst, same, [&] { layer.configured_with(layer.weights).run(); }), "");
    }
}

} // namespace
} // namespace arm_compute::test
