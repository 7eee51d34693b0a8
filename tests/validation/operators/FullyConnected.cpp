#include "arm_compute/runtime/NEON/functions/NEFullyConnectedLayer.h"
#include "tests/validation/operators/ProductTest.h"

namespace arm_compute::test {
namespace {

struct FullyConnectedCase {
    TensorShape src, dst;
    FullyConnectedLayerInfo info{};
    DataLayout layout = DataLayout::NCHW;
    bool has_bias = true;
    bool fixed_format = false;
    std::optional<Storage> storage = Storage{};
};

class FullyConnected : public ProductTest {
protected:
    FullyConnectedCase varied(FullyConnectedCase c)
    {
        c.info.transpose_weights = !c.fixed_format && !random.one_in(3);
        c.info.are_weights_reshaped = random.one_in(5);
        c.info.activation_info = any_activation();
        c.has_bias = !random.one_in(4);
        c.storage.reset();
        return c;
    }

    FullyConnectedCase rows(size_t depth, size_t outputs, size_t count)
    {
        return {TensorShape(depth, count), TensorShape(outputs, count)};
    }

    FullyConnectedCase images(DataLayout layout, DataLayout trained)
    {
        const size_t batches = random.pick<size_t>({1, 2, 7});
        FullyConnectedCase c{random.shape(3, 5).set(3, batches), TensorShape(random.between(1, 35), batches)};
        c.layout = layout;
        c.info.weights_trained_layout = trained;
        return c;
    }

    void check(FullyConnectedCase c)
    {
        c.info.enable_fast_math = GetParam().fast_math;
        c.info.fp_mixed_precision = GetParam().wide_sums;
        const ops::FullyConnected op{c.info.transpose_weights && !c.info.are_weights_reshaped,
                                     c.info.weights_trained_layout,
                                     c.info.activation_info,
                                     GetParam().fast_math,
                                     WeightFormat::UNSPECIFIED,
                                     GetParam().wide_sums};
        const size_t outputs = c.dst[0], depth = c.src.total_size() / c.dst.total_size_upper(1);
        Operands make(random, type(), c.layout, c.storage);
        TestTensor &src = make.input(c.src);
        TestTensor &weights =
            make.weights(op.transpose_weights ? TensorShape(depth, outputs) : TensorShape(outputs, depth), outputs);
        TestTensor &dst = make.output(c.dst);
        TestTensor *bias = c.has_bias ? &make.bias(outputs) : nullptr;
        if (needs_positive_operands(op.activation))
            for (TestTensor *operand : {&src, &weights, bias}) operand->fill(random, 0, 1);

        const auto compute = [&] {
            WeightsInfo weights_info;
            std::optional<FixedFormatWeights> fixed;
            if (c.fixed_format) {
                WeightFormat format = WeightFormat::ANY;
                weights_info.set_weight_format(format);
                const Status status = NEFullyConnectedLayer::has_opt_impl(format, src.info(), weights.info(), nullptr,
                                                                          dst.info(), c.info, weights_info);
                if (offers_format(status, format)) fixed.emplace(weights, FixedFormatWeights::Matrices, format);
                weights_info.set_weight_format(fixed ? format : WeightFormat::UNSPECIFIED);
            }
            NEFullyConnectedLayer function;
            function.configure(&src, fixed ? static_cast<ITensor *>(&*fixed) : &weights, bias, &dst, c.info,
                               weights_info);
            function.run();
        };
        EXPECT_EQ(mismatch_anywhere(dst, reference(op, src, weights, bias, dst), compute), "")
            << "src " << text_of(c.src) << ", weights " << text_of(weights.shape());
    }
};
ARMATURE_FOR_EACH_PRODUCT_KIND(FullyConnected);

TEST_P(FullyConnected, OneRow)
{
    for (int i = 0; i < cases(30); ++i) check(varied(rows(random.between(1, 50), random.between(1, 150), 1)));
}

TEST_P(FullyConnected, ManyRows)
{
    for (int i = 0; i < cases(30); ++i)
        check(varied(rows(random.between(1, 40), random.between(1, 50), random.between(2, 20))));
    check(varied({TensorShape(7, 3, 2, 2), TensorShape(5, 3, 2, 2)}));
}

TEST_P(FullyConnected, AfterAConvolution)
{
    for (const DataLayout layout : {DataLayout::NHWC, DataLayout::NCHW}) {
        for (const DataLayout trained : {DataLayout::NHWC, DataLayout::NCHW})
            for (int i = 0; i < cases(8); ++i) check(varied(images(layout, trained)));
        check({ops::ImageShape{12, 1, 1, 3}.in(layout), TensorShape(5, 3), {}, layout});
    }
}

TEST_P(FullyConnected, DeepOrLargeEnoughForThreads)
{
    share_out_isas();
    for (const FullyConnectedCase &c :
         some_of<FullyConnectedCase>({rows(2309, 70, 1), varied(rows(2309, 9, 7)), rows(96, 130, 70)}))
        check(c);
}

TEST_P(FullyConnected, FusesEveryActivation)
{
    for (const ActivationLayerInfo &activation : some_of(all_activations()))
        for (const size_t count : {1U, 5U}) {
            SCOPED_TRACE(int(activation.activation()));
            FullyConnectedCase c = rows(9, 11, count);
            c.info.activation_info = activation;
            check(c);
        }
}

TEST_P(FullyConnected, ReadsFixedFormatWeightsInPlace)
{
    for (int i = 0; i < fixed_format_cases(24); ++i) {
        const DataLayout layout = any_layout();
        FullyConnectedCase c =
            i % 3 == 0 ? images(layout, layout)
                       : rows(random.between(1, 30), random.between(1, 90), i % 3 == 1 ? 1 : random.between(2, 14));
        c.fixed_format = true;
        check(varied(c));
    }
}

TEST_P(FullyConnected, FollowsWeightsAndBiasesThatAreNotConstant)
{
    for (const bool weights_change : {true, false}) {
        Operands make(random, type());
        TestTensor &src = make.input(TensorShape(9, 2)), &weights = make.weights(TensorShape(9, 5), 5);
        TestTensor &bias = make.bias(5), &dst = make.output(TensorShape(5, 2));
        TestTensor &changing = weights_change ? weights : bias;
        changing.info()->set_are_values_constant(false);
        NEFullyConnectedLayer function;
        function.configure(&src, &weights, &bias, &dst);
        for (int run = 0; run < 2; ++run) {
            changing.fill(random);
            function.run();
            EXPECT_EQ(mismatch(dst, reference(ops::FullyConnected{}, src, weights, &bias, dst)), "");
        }
    }
}

} // namespace
} // namespace arm_compute::test
