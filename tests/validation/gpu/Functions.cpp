// Each CL function against its NE twin. The numerics are tested by the CPU's fixtures; see tests/support/gpu.
#include "tests/support/Functions.h"
#include "arm_compute/runtime/CL/CLFunctions.h"
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Elements.h"
#include "tests/support/Operands.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/support/Types.h"
#include "tests/validation/gpu/GpuTest.h"
#include "tests/validation/operators/Refusals.h"

#include <map>

namespace arm_compute::test {
namespace {

constexpr DataType network_types[] = {DataType::F32, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED};
const ActivationLayerInfo bounded_relu(ActivationFunction::LU_BOUNDED_RELU, 0.75f, -0.5f);

class GpuFunctions : public GpuTest {
protected:
    TestTensor *filled(const TensorShape &shape, DataType type)
    {
        TestTensor &tensor = tensors_.emplace_back(any_info(shape, type, random), Storage::any(random));
        tensor.fill(random);
        return &tensor;
    }

    /// Configures both functions with these arguments, among which is `output`, and compares their results.
    template <typename Cpu, typename Gpu, typename... Arguments>
    void twins(TestTensor *output, const Arguments &...arguments)
    {
        on_gpu<Gpu>(output, arguments...);
        const std::vector<double> from_gpu = output->values();
        run_once<Cpu>(arguments...);
        expect_close(from_gpu, *output);
    }

    template <typename Gpu, typename... Arguments>
    void on_gpu(TestTensor *output, const Arguments &...arguments)
    {
        const Status status = Gpu::validate(as_info(arguments)...);
        ASSERT_TRUE(status) << status.error_description();
        run_once<Gpu>(CLKernelLibrary::get().get_compile_context(), uploaded(arguments)...);
        copies_.at(output).read_into(*output);
        copies_.clear();
    }

    static void expect_close(const std::vector<double> &from_gpu, const TestTensor &from_cpu)
    {
        // The values are of order 1, and sums have a few dozen terms.
        const double slack = 16 * epsilon_of(from_cpu.type());
        EXPECT_EQ(mismatch(from_gpu, within(from_cpu.values(), slack, slack)), "") << ops::Text(from_cpu.type()).value;
        EXPECT_TRUE(from_cpu.gaps_are_intact());
    }

    template <typename T>
    static const T &as_info(const T &option)
    {
        return option;
    }
    static const ITensorInfo *as_info(TestTensor *tensor) { return tensor->info(); }
    template <typename T>
    const T &uploaded(const T &option)
    {
        return option;
    }
    CLTensor *uploaded(TestTensor *tensor) { return &copies_.try_emplace(tensor, *tensor).first->second; }

    Random random{1};
    std::map<const TestTensor *, OnDevice> copies_;

private:
    std::deque<TestTensor> tensors_;
};

TEST_F(GpuFunctions, ElementwiseTwins)
{
    constexpr ConvertPolicy policy = ConvertPolicy::SATURATE;
    for (const DataType type : network_types) {
        TestTensor *a = filled({19U, 3U}, type), *b = filled(TensorShape(19U), type), *out = filled(a->shape(), type);
        twins<NEActivationLayer, CLActivationLayer>(out, a, out, ActivationLayerInfo(ActivationFunction::GELU));
        twins<NEArithmeticAddition, CLArithmeticAddition>(out, a, b, out, policy, bounded_relu);
        twins<NEArithmeticSubtraction, CLArithmeticSubtraction>(out, a, b, out, policy, bounded_relu);
        twins<NEPixelWiseMultiplication, CLPixelWiseMultiplication>(out, a, b, out, 0.5f, policy,
                                                                    RoundingPolicy::TO_ZERO, bounded_relu);
        twins<NEElementwiseDivision, CLArithmeticDivision>(out, a, b, out, bounded_relu);
        twins<NEElementwiseMax, CLElementwiseMax>(out, a, b, out, bounded_relu);
        twins<NEElementwiseMin, CLElementwiseMin>(out, a, b, out, bounded_relu);
        twins<NEElementwiseSquaredDiff, CLElementwiseSquaredDiff>(out, a, b, out, bounded_relu);
        twins<NEPReluLayer, CLPReluLayer>(out, a, b, out);
        if (epsilon_of(type) == 0) continue;
        TestTensor *variance = filled(b->shape(), type);
        variance->fill(random, 0.5, 2);
        twins<NEBatchNormalizationLayer, CLBatchNormalizationLayer>(out, a, out, b, variance, filled(b->shape(), type),
                                                                    filled(b->shape(), type), 0.1f, bounded_relu);
    }
}

TEST_F(GpuFunctions, ReducingTwins)
{
    for (const DataType type : network_types) {
        TestTensor *src = filled({5U, 6U, 4U}, type), *pooled = filled({5U, 3U, 2U}, type),
                   *out = filled(src->shape(), type);
        for (const PoolingType pool : {PoolingType::MAX, PoolingType::AVG})
            twins<NEPoolingLayer, CLPoolingLayer>(pooled, src, pooled,
                                                  PoolingLayerInfo(pool, 3, DataLayout::NHWC, {2, 2, 1, 1}));
        twins<NESoftmaxLayer, CLSoftmaxLayer>(out, src, out, 0.5f, 1);
        twins<NELogSoftmaxLayer, CLLogSoftmaxLayer>(out, src, out, 0.5f, 1);
        if (epsilon_of(type) == 0) continue;
        twins<NEMeanStdDevNormalizationLayer, CLMeanStdDevNormalizationLayer>(out, src, out, 0.01f);
        PoolingLayerInfo maximum(PoolingType::MAX, 3, DataLayout::NHWC, {2, 2, 1, 1});
        maximum.use_kernel_indices = true;
        TestTensor *indices = filled(pooled->shape(), DataType::U32);
        twins<NEPoolingLayer, CLPoolingLayer>(indices, src, pooled, maximum, indices);
    }
}

TEST_F(GpuFunctions, MovingTwins)
{
    for (const DataType type : network_types) {
        TestTensor *src = filled({5U, 3U, 2U}, type);
        std::deque<TestTensor> outputs;
        const auto shaped = [&](const TensorShape &shape) {
            return &outputs.emplace_back(TensorInfo(*src->info()).set_tensor_shape(shape), Storage::any(random));
        };
        TestTensor *out = shaped({2U, 15U});
        twins<NEReshapeLayer, CLReshapeLayer>(out, src, out);
        out = shaped(TensorShape(30U));
        twins<NEFlattenLayer, CLFlattenLayer>(out, src, out);
        out = shaped({2U, 5U, 3U});
        twins<NEPermute, CLPermute>(out, src, out, PermutationVector(2U, 0U, 1U));
        out = shaped({3U, 5U, 2U});
        twins<NETranspose, CLTranspose>(out, src, out);
        out = shaped(src->shape());
        twins<NECopy, CLCopy>(out, src, out);
        out = shaped({8U, 4U, 2U});
        twins<NEPadLayer, CLPadLayer>(out, src, out, PaddingList{{1, 2}, {0, 1}}, PixelValue(), PaddingMode::REFLECT);

        TestTensor *other = filled({5U, 1U, 2U}, type);
        out = shaped({5U, 4U, 2U});
        EXPECT_TRUE(CLConcatenateLayer::validate({src->info(), other->info()}, out->info(), 1));
        run_once<CLConcatenateLayer>(std::vector<const ICLTensor *>{uploaded(src), uploaded(other)}, uploaded(out), 1);
        const std::vector<double> joined = copies_.at(out).read_into(*out).values();
        copies_.clear();
        run_once<NEConcatenateLayer>(std::vector<const ITensor *>{src, other}, out, 1);
        expect_close(joined, *out);
    }
}

TEST_F(GpuFunctions, ConvertingTwins)
{
    const TensorShape shape(19U, 2U);
    for (const DataType type : byte_types) {
        TestTensor *real = filled(shape, DataType::F16), *levels = filled(shape, type),
                   *sums = filled(shape, DataType::S32);
        twins<NEQuantizationLayer, CLQuantizationLayer>(levels, real, levels);
        twins<NEDequantizationLayer, CLDequantizationLayer>(real, levels, real);
        twins<NECast, CLCast>(sums, levels, sums, ConvertPolicy::SATURATE);
        twins<NEDepthConvertLayer, CLDepthConvertLayer>(real, levels, real, ConvertPolicy::SATURATE, 0U);
        GEMMLowpOutputStageInfo stage;
        stage.type = GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT;
        stage.gemmlowp_multiplier = 1 << 30, stage.gemmlowp_shift = 1, stage.gemmlowp_offset = 7;
        twins<NEGEMMLowpOutputStage, CLGEMMLowpOutputStage>(levels, sums, filled(TensorShape(19U), DataType::S32),
                                                            levels, stage);
    }
}

TEST_F(GpuFunctions, ConvolutionTwins)
{
    const PadStrideInfo same(1, 1, 1, 1), strided(2, 1, 2, 2);
    for (const DataType type : network_types) {
        Operands make(random, type, DataLayout::NHWC);
        TestTensor *src = &make.input({4U, 5U, 4U}), *weights = &make.weights({4U, 3U, 3U, 6U}, 6),
                   *bias = &make.bias(6);
        TestTensor *out = &make.output({6U, 5U, 4U});
        twins<NEDirectConvolutionLayer, CLDirectConvolutionLayer>(out, src, weights, bias, out, same, bounded_relu);
        if (type == DataType::F32) {
            const std::vector<double> direct = out->values();
            out->erase();
            on_gpu<CLWinogradConvolutionLayer>(out, src, weights, bias, out, same, bounded_relu);
            // What docs/numerics.md allows Winograd's method for 4 channels.
            EXPECT_EQ(mismatch(*out, within(direct, 0, 6e-5 * 2)), "");
        }

        weights = &make.weights({2U, 3U, 3U, 6U}, 6), bias = &make.bias(6), out = &make.output({6U, 3U, 4U});
        twins<NEConvolutionLayer, CLConvolutionLayer>(out, src, weights, bias, out, strided, WeightsInfo(),
                                                      Size2D(2, 2), bounded_relu, false, 2U);
        const std::vector<double> from_cpu = out->values();
        out->erase();
        on_gpu<CLGEMMConvolutionLayer>(out, src, weights, bias, out, strided, WeightsInfo(), Size2D(2, 2), bounded_relu,
                                       2U);
        expect_close(from_cpu, *out);
        twins<NEGEMMConv2d, CLGEMMConv2d>(out, src, weights, bias, out, Conv2dInfo(strided, {2, 2}, {}, false, 2));

        weights = &make.weights({4U, 3U, 2U, 6U}, 6), bias = &make.bias(6), out = &make.output({6U, 9U, 11U});
        twins<NEDeconvolutionLayer, CLDeconvolutionLayer>(out, src, weights, bias, out, PadStrideInfo(2, 3, 1, 0));

        weights = &make.weights({8U, 3U, 3U}, 8), bias = &make.bias(8), out = &make.output({8U, 3U, 4U});
        twins<NEDepthwiseConvolutionLayer, CLDepthwiseConvolutionLayer>(out, src, weights, bias, out, strided, 2U,
                                                                        bounded_relu, Size2D(2, 2));
    }
}

TEST_F(GpuFunctions, ProductTwins)
{
    for (const DataType type : network_types) {
        Operands make(random, type);
        TestTensor *a = &make.input({9U, 3U}), *b = &make.weights({9U, 5U}, 5), *bias = &make.bias(5),
                   *out = &make.output({5U, 3U});
        FullyConnectedLayerInfo layer;
        layer.activation_info = bounded_relu;
        twins<NEFullyConnectedLayer, CLFullyConnectedLayer>(out, a, b, bias, out, layer);

        GEMMInfo transposed;
        transposed.set_pretranspose_B(true);
        const bool is_float = epsilon_of(type) > 0;
        twins<NEGEMM, CLGEMM>(out, a, b, bias, out, is_float ? 0.5f : 1.f, is_float ? -2.f : 1.f, transposed);
        if (!is_float) {
            TestTensor *sums = filled(out->shape(), DataType::S32);
            twins<NEGEMMLowpMatrixMultiplyCore, CLGEMMLowpMatrixMultiplyCore>(sums, a, b, bias, sums, transposed);
        }

        const MatMulInfo info = MatMulInfo().adj_rhs(true);
        EXPECT_TRUE(CLMatMul::validate(a->info(), b->info(), out->info(), info, bounded_relu));
        run_once<CLMatMul>(uploaded(a), uploaded(b), uploaded(out), info, GpuMatMulSettings(), bounded_relu);
        const std::vector<double> from_gpu = copies_.at(out).read_into(*out).values();
        copies_.clear();
        run_once<NEMatMul>(a, b, out, info, CpuMatMulSettings(), bounded_relu);
        expect_close(from_gpu, *out);
    }
}

TEST_F(GpuFunctions, GemmOf4By4By5)
{
    TestTensor a(TensorShape(4U, 4U)), b(TensorShape(5U, 4U)), d(TensorShape(5U, 4U));
    a.assign({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16});
    b.assign({1, 0, 0, 0, 1, 0, 1, 0, 0, 2, 0, 0, 1, 0, 3, 0, 0, 0, 1, 4});
    on_gpu<CLGEMM>(&d, &a, &b, nullptr, &d, 1.f, 0.f);
    EXPECT_EQ(d.values(),
              (std::vector<double>{1, 2, 3, 4, 30, 5, 6, 7, 8, 70, 9, 10, 11, 12, 110, 13, 14, 15, 16, 150}));
}

TEST_F(GpuFunctions, GlobalAverageOf3By3)
{
    for (const DataLayout layout : {DataLayout::NHWC, DataLayout::NCHW}) {
        TestTensor src(ops::ImageShape{1, 3, 3, 1}.in(layout), DataType::F32, layout),
            mean(TensorShape(1U), DataType::F32, layout);
        src.assign({1, 2, 3, 4, 5, 6, 7, 8, 9});
        on_gpu<CLPoolingLayer>(&mean, &src, &mean, PoolingLayerInfo(PoolingType::AVG, layout));
        EXPECT_EQ(mean.get(0), 5);
    }
}

TEST_F(GpuFunctions, PackOnlyConstantWeightsOnce)
{
    for (const bool constant : {true, false}) {
        TestTensor a(TensorShape(2U, 2U)), b(a.shape()), d(a.shape());
        a.assign({1, 0, 0, 1});
        b.assign({1, 2, 3, 4});
        b.info()->set_are_values_constant(constant);
        OnDevice left(a), right(b), result(d);
        CLGEMM gemm;
        gemm.configure(&left, &right, nullptr, &result, 1, 0);
        gemm.run();
        constant ? right.allocator()->free() : right.clear(CLScheduler::get().queue());
        gemm.run();
        EXPECT_EQ(result.read_into(d).values(), constant ? b.values() : std::vector<double>(4));
    }
}

TEST_F(GpuFunctions, FollowPaddingAndQuantizationThatChangeAfterConfiguring)
{
    TestTensor values(TensorShape(2U, 2U));
    values.assign({-1.25, 2, 0, 1});
    OnDevice src(values);
    CLTensor levels;
    levels.allocator()->init(TensorInfo(values.shape(), 1, DataType::QASYMM8, QuantizationInfo(1.f, 0, true)));
    CLQuantizationLayer quantize;
    quantize.configure(&src, &levels);
    levels.info()->extend_padding(PaddingSize(1));
    levels.info()->set_quantization_info({0.25f, 10, true});
    levels.allocator()->allocate();
    quantize.run();
    levels.map();
    EXPECT_EQ(*levels.ptr_to_element({0, 0}), 5);
    EXPECT_EQ(*levels.ptr_to_element({1, 1}), 14);
}

TEST_F(GpuFunctions, RefuseWithTheCause)
{
    const TensorInfo matrix(TensorShape(4U, 4U), 1, DataType::F32), brain(TensorShape(4U, 4U), 1, DataType::BFLOAT16);
    const TensorInfo huge(TensorShape(1U << 15, 1U << 15), 1, DataType::F32), row(TensorShape(3U), 1, DataType::F32);
    EXPECT_TRUE(refuses(CLGEMM::validate(&matrix, &row, nullptr, &matrix, 1, 0), {"CLGEMM", "depth"}));
    EXPECT_TRUE(refuses(CLGEMM::validate(&brain, &brain, nullptr, &brain, 1, 0), {"CLGEMM", "BFLOAT16"}));
    EXPECT_TRUE(refuses(CLCopy::validate(&huge, &huge), {"CLCopy", "at most 2147483647"}));
    EXPECT_TRUE(refuses(CLCopy::validate(nullptr, &matrix), {"CLCopy", "null"}));

    CLTensor src, dst;
    src.allocator()->init(matrix);
    CLCopy copy;
    EXPECT_EQ(unless_refused("not been configured", [&] { copy.run(); }), "");
    EXPECT_EQ(unless_refused("another context", [&] { copy.configure(CLCompileContext(), &src, &dst); }), "");
    copy.configure(&src, &dst);
    dst.allocator()->allocate();
    EXPECT_EQ(unless_refused("has no memory", [&] { copy.run(); }), "");
    src.allocator()->allocate();
    src.map();
    EXPECT_EQ(unless_refused("is mapped", [&] { copy.run(); }), "");
}

TEST_F(GpuFunctions, ReportTheConvolutionMethodThatTheyRun)
{
    for (const unsigned channels : {4U, 32U}) {
        const TensorInfo image(TensorShape(channels, 32U, 32U), 1, DataType::F32, DataLayout::NHWC);
        const TensorInfo filters(TensorShape(channels, 3U, 3U, channels), 1, DataType::F32, DataLayout::NHWC);
        EXPECT_EQ(CLConvolutionLayer::get_convolution_method(&image, &filters, &image, {1, 1, 1, 1}, {}, {},
                                                             CLScheduler::get().target()),
                  channels == 4 ? arm_compute::ConvolutionMethod::GEMM : arm_compute::ConvolutionMethod::WINOGRAD);
    }
}

} // namespace
} // namespace arm_compute::test
