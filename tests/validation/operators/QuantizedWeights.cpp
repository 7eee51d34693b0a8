#include "tests/support/QuantizedWeights.h"

#include "arm_compute/graph.h"
#include "arm_compute/runtime/NEON/functions/NEConvolutionLayer.h"
#include "arm_compute/runtime/NEON/functions/NEFullyConnectedLayer.h"
#include "arm_compute/runtime/NEON/functions/NEGEMM.h"
#include "arm_compute/runtime/NEON/functions/NEMatMul.h"
#include "tests/support/Allocations.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Functions.h"
#include "tests/support/Layers.h"
#include "tests/support/Operands.h"

#include <gtest/gtest.h>

#include <cfloat>

namespace arm_compute::test {
namespace {

using Function = ActivationLayerInfo::ActivationFunction;
using Values = std::vector<double>;

/// The values of `tensor` with its first three dimensions in this order.
Values reordered(const TestTensor &tensor, const std::array<size_t, 3> &order)
{
    TensorShape shape = tensor.shape();
    for (size_t d = 0; d < 3; ++d) shape.set(d, tensor.shape()[order[d]], false);
    Values values;
    for (size_t i = 0; i < tensor.size(); ++i) {
        const Position to = position_of(i, shape);
        Position from = to;
        for (size_t d = 0; d < 3; ++d) from[order[d]] = to[d];
        values.push_back(tensor.get(index_of(from, tensor.shape())));
    }
    return values;
}

/// Quantizes the rows as the operators do, so it allows only for the rounding of floats.
Expected tight_reference(const Values &rows, const QuantizedWeights &weights, const TestTensor *bias = nullptr,
                         const ActivationLayerInfo &activation = {}, double alpha = 1)
{
    Expected result;
    for (auto first = rows.begin(); first != rows.end(); first += ptrdiff_t(weights.form.depth)) {
        const QuantizedRow row(Values(first, first + ptrdiff_t(weights.form.depth)));
        for (const Approximate &sum : weights.times(row.levels)) {
            const double scale = alpha * row.scale, offset = bias ? bias->get(result.size() % bias->size()) : 0;
            const double rounding = 2 * FLT_EPSILON * (std::fabs(sum.value * scale) + std::fabs(offset));
            result.push_back({sum.value * scale + offset, sum.tolerance * std::fabs(scale) + rounding});
        }
    }
    return activated(activation, result, DataType::F32);
}

class QuantizedWeightsProduct : public testing::TestWithParam<DataType> {
protected:
    bool has_blocks() const { return GetParam() == DataType::QSYMM4_PER_BLOCK; }
    size_t any_depth() { return has_blocks() ? 32 * random.between(1, 4) : random.between(1, 70); }

    ActivationLayerInfo any_activation()
    {
        return random.pick<ActivationLayerInfo>({{}, {Function::BOUNDED_RELU, 1.f}, {Function::LEAKY_RELU, 0.5f}});
    }

    QuantizedWeights any_weights(size_t depth, size_t columns)
    {
        const size_t blocks = has_blocks() ? random.pick<size_t>({1, depth / 32}) : 1;
        return {{GetParam(), depth, columns, blocks, has_blocks() || random.one_in(2)}, random, Storage::any(random)};
    }

    static FullyConnectedLayerInfo info_for(const QuantizedWeights &weights)
    {
        FullyConnectedLayerInfo info;
        info.transpose_weights = weights.form.starts_with_depth;
        return info;
    }

    void check_rows(size_t depth, size_t columns, size_t rows)
    {
        const QuantizedWeights weights = any_weights(depth, columns);
        TestTensor &src = make.input({depth, rows}), &dst = make.output({columns, rows});
        const TestTensor *bias = random.one_in(4) ? nullptr : &make.bias(columns);
        FullyConnectedLayerInfo info = info_for(weights);
        info.activation_info = any_activation();
        EXPECT_EQ(mismatch_anywhere(
                      dst, tight_reference(src.values(), weights, bias, info.activation_info),
                      [&] { run_once<NEFullyConnectedLayer>(&src, &weights.tensor, bias, &dst, info); },
                      cpu::usable_isas()),
                  "")
            << rows << " x " << columns << " x " << depth;
    }

    Random random{1};
    Operands make{random, DataType::F32};
};
INSTANTIATE_TEST_SUITE_P(, QuantizedWeightsProduct,
                         testing::Values(DataType::QSYMM8, DataType::QSYMM8_PER_CHANNEL, DataType::QASYMM8_SIGNED,
                                         DataType::QSYMM4_PER_BLOCK),
                         [](const auto &instance) { return ops::Text(instance.param).value; });

TEST_P(QuantizedWeightsProduct, OneRow)
{
    for (int i = 0; i < 6; ++i) check_rows(any_depth(), random.between(1, 150), 1);
}

TEST_P(QuantizedWeightsProduct, ManyRows)
{
    for (int i = 0; i < 6; ++i) check_rows(any_depth(), random.between(1, 70), random.between(2, 20));
}

TEST_P(QuantizedWeightsProduct, LargeEnoughForThreads)
{
    check_rows(512, 270, 1);
    check_rows(128, 70, 133);
}

TEST_P(QuantizedWeightsProduct, FlattensImagesInTheTrainedOrder)
{
    using Order = std::array<size_t, 3>;
    for (const DataLayout layout : {DataLayout::NHWC, DataLayout::NCHW})
        for (const DataLayout trained : {DataLayout::NHWC, DataLayout::NCHW}) {
            const QuantizedWeights weights = any_weights(96, 5);
            Operands images(random, DataType::F32, layout);
            TestTensor &src = images.input({8, 3, 4, 2}), &dst = images.output({5, 2});
            FullyConnectedLayerInfo info = info_for(weights);
            info.weights_trained_layout = trained;
            run_once<NEFullyConnectedLayer>(&src, &weights.tensor, nullptr, &dst, info);
            const Order order = layout == trained            ? Order{0, 1, 2}
                                : layout == DataLayout::NHWC ? Order{1, 2, 0}
                                                             : Order{2, 0, 1};
            EXPECT_EQ(mismatch(dst, tight_reference(reordered(src, order), weights)), "");
        }
}

TEST_P(QuantizedWeightsProduct, MatMulTakesBatchesAndATransposedInput)
{
    for (const bool adjoint : {false, true}) {
        const size_t depth = any_depth();
        QuantizedWeights weights = any_weights(depth, 7);
        TestTensor &lhs = make.input(adjoint ? TensorShape(3U, depth, 2U, 2U) : TensorShape(depth, 3U, 2U, 2U));
        TestTensor &dst = make.output({7, 3, 2, 2});
        const ActivationLayerInfo activation = any_activation();
        run_once<NEMatMul>(&lhs, &weights.tensor, &dst,
                           MatMulInfo().adj_lhs(adjoint).adj_rhs(weights.form.starts_with_depth), CpuMatMulSettings(),
                           activation);
        const Values rows = adjoint ? reordered(lhs, {1, 0, 2}) : lhs.values();
        EXPECT_EQ(mismatch(dst, tight_reference(rows, weights, nullptr, activation)), "");
    }
}

TEST_P(QuantizedWeightsProduct, GemmTakesAlphaAndABias)
{
    const QuantizedWeights weights = any_weights(64, 9);
    TestTensor &a = make.input({64, 3}), &c = make.bias(9), &d = make.output({9, 3});
    GEMMInfo info;
    info.set_pretranspose_B(weights.form.starts_with_depth);
    run_once<NEGEMM>(&a, &weights.tensor, &c, &d, -0.3f, 1.f, info);
    EXPECT_EQ(mismatch(d, tight_reference(a.values(), weights, &c, {}, -0.3f)), "");
}

TEST_P(QuantizedWeightsProduct, IsWithinHalfAStepOfEachInputOfTheRealProduct)
{
    const size_t depth = 64, columns = 9;
    const QuantizedWeights weights = any_weights(depth, columns);
    const Values ranges = {1e-20, 1, 1e20};
    TestTensor &src = make.output({depth, ranges.size()}), &dst = make.output({columns, ranges.size()});
    for (size_t i = 0; i < src.size(); ++i) src.set(i, random.real() * ranges[i / depth]);
    Expected expected = weights.times(src.values());
    for (size_t i = 0; i < expected.size(); ++i)
        for (size_t k = 0; k < depth; ++k)
            expected[i].tolerance += ranges[i / columns] / 254 * std::fabs(weights.values[i % columns * depth + k]);
    run_once<NEFullyConnectedLayer>(&src, &weights.tensor, nullptr, &dst, info_for(weights));
    EXPECT_EQ(mismatch(dst, expected), "");
}

TEST_P(QuantizedWeightsProduct, ZerosGiveTheBiasAndARowThatIsNotFiniteGivesNaN)
{
    const QuantizedWeights weights = any_weights(32, 5);
    TestTensor &src = make.input({32, 4}), &bias = make.bias(5), &dst = make.output({5, 4});
    FullyConnectedLayerInfo info = info_for(weights);
    info.activation_info = {Function::LU_BOUNDED_RELU, 3.f, -2.f};
    Expected expected = tight_reference(src.values(), weights, &bias, info.activation_info);
    for (size_t k = 0; k < 32; ++k) src.set(k, 0);
    src.set(40, INFINITY), src.set(70, NAN);
    for (size_t i = 0; i < 15; ++i) expected[i] = {i < 5 ? bias.get(i) : NAN, 0};
    EXPECT_EQ(mismatch_anywhere(
                  dst, expected, [&] { run_once<NEFullyConnectedLayer>(&src, &weights.tensor, &bias, &dst, info); },
                  cpu::usable_isas()),
              "");
}

TEST_P(QuantizedWeightsProduct, NeedsNeitherTheWeightsNorNewMemoryAfterTheFirstRun)
{
    const ScopedThreads one(1);
    QuantizedWeights weights = any_weights(64, 9);
    TestTensor &src = make.input({64, 3}), &dst = make.output({9, 3});
    NEFullyConnectedLayer function;
    function.configure(&src, &weights.tensor, nullptr, &dst, info_for(weights));
    function.run();
    weights.tensor.erase(), src.fill(random);
    const size_t before = allocation_count();
    function.run();
    EXPECT_EQ(allocation_count(), before);
    EXPECT_EQ(mismatch(dst, tight_reference(src.values(), weights)), "");
}

/// Copies into the graph's tensor, or out of it and then ends the run.
class Copier : public graph::ITensorAccessor {
public:
    Copier(TestTensor &own, bool fills) : own_(own), fills_(fills) {}
    bool access_tensor(ITensor &tensor) override
    {
        fills_ ? tensor.copy_from(own_) : own_.copy_from(tensor);
        return fills_;
    }

private:
    TestTensor &own_;
    bool fills_;
};

TEST_P(QuantizedWeightsProduct, RunsInAGraph)
{
    using namespace graph::frontend;
    QuantizedWeights weights({GetParam(), 64, 9, has_blocks() ? 2U : 1U}, random);
    TestTensor src({64, 3}), bias{TensorShape(9)}, dst({9, 3});
    src.fill(random), bias.fill(random);
    const ActivationLayerInfo relu(Function::RELU);
    const auto described = [](const TestTensor &tensor) {
        return TensorDescriptor(tensor.shape(), tensor.type(), tensor.info()->quantization_info());
    };
    for (const bool as_matmul : {false, true}) {
        Stream stream(0, "test");
        SubStream right(stream), biases(stream);
        right << ConstantLayer(described(weights.tensor), std::make_unique<Copier>(weights.tensor, true));
        biases << ConstantLayer(described(bias), std::make_unique<Copier>(bias, true));
        stream << InputLayer(described(src), std::make_unique<Copier>(src, true));
        if (as_matmul)
            stream << MatMulLayer(SubStream(stream), std::move(right), false, true);
        else
            stream << FullyConnectedLayer(9, right, biases);
        stream << ActivationLayer(relu) << OutputLayer(std::make_unique<Copier>(dst, false));
        dst.erase();
        stream.finalize(Target::NEON, GraphConfig());
        stream.run();
        EXPECT_EQ(mismatch(dst, tight_reference(src.values(), weights, as_matmul ? nullptr : &bias, relu)), "");
    }
}

TEST(QuantizedWeightsLimit, NoSumOverflowsAtTheGreatestDepth)
{
    constexpr size_t depth = 131072;
    Random random(1);
    TestTensor src{TensorShape(depth)}, dst{TensorShape(1)};
    src.fill(random, -1, -1);
    for (const auto &[type, level] : {std::pair(DataType::QSYMM8, -128), {DataType::QSYMM4_PER_BLOCK, -8}}) {
        const QuantizedWeights weights({type, depth, 1}, random, {}, level);
        // The 4096 groups are all equal, so their rounding errors need not cancel.
        const Expected expected = within({-weights.values[0] * depth}, 4096 * FLT_EPSILON / 2);
        for_each_isa(
            [&](const std::string &isa) {
                run_once<NEFullyConnectedLayer>(&src, &weights.tensor, nullptr, &dst);
                EXPECT_EQ(mismatch(dst, expected), "") << isa;
            },
            cpu::usable_isas());
    }
}

/// A valid product of 128 inputs and 3 outputs, for each test to spoil.
class QuantizedWeightsErrors : public testing::Test {
protected:
    Status layer() const { return NEFullyConnectedLayer::validate(&src, &weights, &bias, &dst, info); }
    Status with(const QuantizationInfo &quantization)
    {
        weights.set_quantization_info(quantization);
        return layer();
    }
    static std::vector<float> ones(size_t count) { return std::vector<float>(count, 1.f); }
    static void expect_refusal(const Status &status, const char *words)
    {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, words, status.error_description());
    }

    TensorInfo src{{128, 2}, 1, DataType::F32}, bias{TensorShape(3), 1, DataType::F32}, dst;
    TensorInfo weights{{64, 3}, 1, DataType::QSYMM4_PER_BLOCK, QuantizationInfo(ones(6))};
    FullyConnectedLayerInfo info;
};

TEST_F(QuantizedWeightsErrors, Scales)
{
    EXPECT_TRUE(layer());
    expect_refusal(with({}), "0 scales");
    expect_refusal(with(ones(4)), "one for each block of each of the 3 outputs");
    expect_refusal(with(ones(9)), "multiple of 32");
    expect_refusal(with(ones(24)), "multiple of 32");
    expect_refusal(with({ones(3), {0, 8, 0}}), "zero point of 8");
    expect_refusal(with({ones(3), {}, true}), "dynamic");
    expect_refusal(with(std::vector<float>{1, NAN, 1}), "finite");
    weights = TensorInfo({128, 3}, 1, DataType::QASYMM8_SIGNED);
    expect_refusal(with(ones(6)), "needs 1, or one for each of the 3 outputs");
    expect_refusal(with({1.f, -3}), "zero point of -3");
    weights.set_data_type(DataType::QSYMM8_PER_CHANNEL);
    expect_refusal(with(ones(1)), "needs one for each of the 3 outputs");
}

TEST_F(QuantizedWeightsErrors, TypesAndShapes)
{
    info.transpose_weights = false;
    expect_refusal(layer(), "transpose_weights");
    info = {};
    bias.set_data_type(DataType::S32);
    expect_refusal(layer(), "bias");
    bias.set_data_type(DataType::F32), src.set_data_type(DataType::F16);
    expect_refusal(layer(), "src has type F16, but must be F32");
    src = TensorInfo({131073, 2}, 1, DataType::F32), weights = TensorInfo({131073, 3}, 1, DataType::QSYMM8);
    expect_refusal(with(1.f), "at most 131072");
    weights.set_data_type(DataType::QASYMM8);
    expect_refusal(layer(), "QASYMM8_SIGNED");

    const TensorInfo image({4, 4, 2}, 1, DataType::F32),
        filters({1, 1, 2, 3}, 1, DataType::QSYMM8, QuantizationInfo(1.f));
    expect_refusal(NEConvolutionLayer::validate(&image, &filters, nullptr, &dst, PadStrideInfo()), "QSYMM8");
}

TEST_F(QuantizedWeightsErrors, MatrixProducts)
{
    expect_refusal(NEMatMul::validate(&src, &weights, &dst, MatMulInfo(), {}), "adj_rhs");
    GEMMInfo gemm;
    gemm.set_pretranspose_B(true);
    const TensorInfo matrix({3, 2}, 1, DataType::F32);
    expect_refusal(NEGEMM::validate(&src, &weights, &matrix, &dst, 1, 1, gemm), "must have shape (3)");
    expect_refusal(NEGEMM::validate(&src, &weights, &bias, &dst, 1, 2, gemm), "beta");
    gemm.set_accumulate(true);
    expect_refusal(NEGEMM::validate(&src, &weights, nullptr, &matrix, 1, 0, gemm), "accumulate");
    weights.set_tensor_shape({64, 3, 2});
    expect_refusal(NEMatMul::validate(&src, &weights, &dst, MatMulInfo().adj_rhs(true), {}), "one matrix");

    weights = TensorInfo({3, 128}, 1, DataType::QSYMM8, QuantizationInfo(1.f));
    expect_refusal(NEMatMul::validate(&src, &weights, &dst, MatMulInfo(), CpuMatMulSettings().fixed_format(true)),
                   "no fixed format");
    gemm = {};
    gemm.set_weight_format(WeightFormat::ANY);
    WeightFormat format = WeightFormat::ANY;
    expect_refusal(NEGEMM::has_opt_impl(format, &src, &weights, nullptr, &dst, 1, 0, gemm), "no fixed weight format");
}

} // namespace
} // namespace arm_compute::test
