#include "arm_compute/runtime/NEON/functions/NEGEMM.h"
#include "arm_compute/runtime/NEON/functions/NEMatMul.h"
#include "tests/support/Functions.h"
#include "tests/support/Requantization.h"
#include "tests/validation/operators/ProductTest.h"

namespace arm_compute::test {
namespace {

struct MatMulCase {
    TensorShape a, b, d;
    ops::MatMul op{};
    std::optional<TensorShape> c{};
    bool fixed_format = false;
    std::optional<Storage> storage{};
};

GEMMInfo gemm_info_of(const ops::MatMul &op)
{
    GEMMInfo info(false, false, true, int(op.output_height), op.a_is_image);
    info.set_pretranspose_A(op.transpose_a);
    info.set_pretranspose_B(op.transpose_b);
    info.set_accumulate(op.accumulate);
    info.set_activation_info(op.activation);
    info.set_fast_math(op.fast_math);
    info.set_use_fp32_acc(op.wide_sums);
    return info;
}

class MatMul : public ProductTest {
protected:
    enum Function { Gemm, BatchedMatMul };

    static GEMMInfo options()
    {
        ops::MatMul op;
        op.fast_math = GetParam().fast_math;
        op.wide_sums = GetParam().wide_sums;
        return gemm_info_of(op);
    }

    static MatMulCase sized(size_t m, size_t n, size_t k)
    {
        return {TensorShape(k, m), TensorShape(n, k), TensorShape(n, m)};
    }

    MatMulCase small()
    {
        const size_t m = random.one_in(4) ? 1 : random.between(2, 15), n = random.between(1, 37);
        return sized(m, n, random.between(1, 20));
    }

    MatMulCase transposed(MatMulCase c)
    {
        const auto swap = [](TensorShape &shape) {
            const TensorShape old = shape;
            shape.set(0, old[1]).set(1, old[0]);
        };
        c.op.transpose_a = random.one_in(2);
        c.op.transpose_b = random.one_in(2);
        if (c.op.transpose_a) swap(c.a);
        if (c.op.transpose_b) swap(c.b);
        return c;
    }

    /// Gives `dimension` of the output this size, and takes it from A, from B or from both.
    void add_batch(MatMulCase &c, size_t dimension, size_t size, size_t dimension_of_b)
    {
        const size_t source = random.between(0, 2);
        if (source != 0) c.a.set(dimension, size);
        if (source != 1) c.b.set(dimension_of_b, size);
        c.d.set(dimension, size);
    }

    MatMulCase with_epilogue(MatMulCase c)
    {
        c.op.activation = any_activation();
        if (GetParam().is_quantized()) {
            if (!random.one_in(4)) c.c = TensorShape(c.d[0]);
            return c;
        }
        c.op.alpha = random.pick({1.f, 1.f, -0.75f, 0.f});
        c.op.beta = random.pick({1.f, 1.f, 1.5f, 0.f});
        c.op.accumulate = random.one_in(3);
        const TensorShape matrix(c.d[0], c.d[1], c.op.output_height == 0 ? 1 : c.d[2]);
        if (!random.one_in(4)) c.c = random.pick({TensorShape(c.d[0]), matrix, c.d});
        // Kernels add only one term after scaling.
        if (c.op.accumulate && c.c && c.op.beta != 0) c.op.alpha = 1;
        return c;
    }

    void check(MatMulCase c, Function function = Gemm)
    {
        c.op.fast_math = GetParam().fast_math;
        c.op.wide_sums = GetParam().wide_sums && function == Gemm;
        Operands make(random, type(), DataLayout::NCHW, c.storage);
        TestTensor &a = make.input(c.a), &b = make.weights(c.b, c.d[0]), &d = make.output(c.d);
        const TestTensor *added = !c.c ? nullptr : c.c->num_dimensions() == 1 ? &make.bias(c.d[0]) : &make.input(*c.c);
        const std::vector<double> before = c.op.accumulate ? make.input(c.d).values() : std::vector<double>{};
        if (needs_positive_operands(c.op.activation))
            for (TestTensor *operand : {&a, &b}) operand->fill(random, 0, 1);

        const auto compute = [&] {
            if (c.op.accumulate) d.assign(before);
            GEMMInfo info = gemm_info_of(c.op);
            std::optional<FixedFormatWeights> fixed;
            if (c.fixed_format) {
                WeightFormat format = WeightFormat::ANY;
                info.set_fixed_format(true);
                info.set_weight_format(format);
                const Status status = NEGEMM::has_opt_impl(format, a.info(), b.info(), nullptr, d.info(), 1, 0, info);
                if (offers_format(status, format)) fixed.emplace(b, FixedFormatWeights::Matrices, format);
                info.set_fixed_format(fixed.has_value());
                info.set_weight_format(format);
            }
            ITensor *weights = fixed ? static_cast<ITensor *>(&*fixed) : &b;
            if (function == Gemm) {
                NEGEMM gemm;
                gemm.configure(&a, weights, added, &d, c.op.alpha, c.op.beta, info);
                gemm.run();
            } else {
                NEMatMul matmul;
                matmul.configure(&a, weights, &d, MatMulInfo().adj_lhs(c.op.transpose_a).adj_rhs(c.op.transpose_b),
                                 CpuMatMulSettings().fixed_format(fixed.has_value()).fast_math(c.op.fast_math),
                                 c.op.activation);
                matmul.run();
            }
        };
        EXPECT_EQ(mismatch_anywhere(d, reference(c.op, a, b, added, d, before), compute), "")
            << "A " << text_of(c.a) << (c.op.transpose_a ? "'" : "") << ", B " << text_of(c.b)
            << (c.op.transpose_b ? "'" : "") << ", C " << (c.c ? text_of(*c.c) : "none") << ", alpha " << c.op.alpha
            << ", beta " << c.op.beta << (c.op.accumulate ? ", accumulating" : "");
    }
};
ARMATURE_FOR_EACH_PRODUCT_KIND(MatMul);

class FloatMatMul : public MatMul {};
ARMATURE_FOR_EACH_FLOAT_KIND(FloatMatMul);

TEST_P(FloatMatMul, GemmHonoursAlphaAndBeta)
{
    TestTensor a(TensorShape(4, 3), type()), b(TensorShape(5, 4), type());
    TestTensor c(TensorShape(5, 3), type()), d(TensorShape(5, 3), type());
    a.assign({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
    b.assign({1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 1, 1});
    c.assign({2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30});
    const auto mismatch_with = [&](float alpha, float beta, const std::vector<double> &expected) {
        return mismatch_anywhere(d, within(expected), [&] {
            NEGEMM gemm;
            gemm.configure(&a, &b, &c, &d, alpha, beta, options());
            gemm.run();
        });
    };
    EXPECT_EQ(mismatch_with(2, 0.5f, {3, 6, 9, 12, 25, 16, 19, 22, 25, 62, 29, 32, 35, 38, 99}), "");
    EXPECT_EQ(mismatch_with(2, 1, {4, 8, 12, 16, 30, 22, 26, 30, 34, 72, 40, 44, 48, 52, 114}), "");
    // As in BLAS, a beta of 0 means that C is not read.
    c.erase();
    EXPECT_EQ(mismatch_with(1, 0, {1, 2, 3, 4, 10, 5, 6, 7, 8, 26, 9, 10, 11, 12, 42}), "");
}

// Every partial sum is exact in every type, so no error bound can hide a lost term.
TEST_P(FloatMatMul, WholeNumbersAreExactAtAnyDepth)
{
    for (const size_t rows : {1U, 7U}) {
        TestTensor a(TensorShape(2309, rows), type()), b(TensorShape(9, 2309), type()), d(TensorShape(9, rows), type());
        for (TestTensor *operand : {&a, &b}) fill_whole(*operand, random, -1, 1);
        Expected expected = reference(ops::MatMul{}, a, b, nullptr, d);
        for (Approximate &result : expected) result.tolerance = 0;
        EXPECT_EQ(mismatch_anywhere(d, expected, [&] { run_once<NEGEMM>(&a, &b, nullptr, &d, 1.f, 0.f, options()); }),
                  "");
    }
}

TEST_P(MatMul, GemmWithAnyEpilogue)
{
    for (int i = 0; i < cases(60); ++i) {
        MatMulCase c = transposed(small());
        if (i % 3 == 0) add_batch(c, 2, 3, 2);
        check(with_epilogue(c));
    }
}

TEST_P(MatMul, BatchesBroadcastInEachDimension)
{
    for (int i = 0; i < cases(30); ++i) {
        MatMulCase c = transposed(small());
        for (size_t dimension = 2; dimension < 5; ++dimension) add_batch(c, dimension, random.between(1, 3), dimension);
        c.op.activation = any_activation();
        check(c, BatchedMatMul);
    }
}

TEST_P(MatMul, GemmTakesTheBatchInDimension3)
{
    for (int i = 0; i < cases(20); ++i) {
        MatMulCase c = small();
        c.op.batch_in_dimension_3 = true;
        add_batch(c, 3, 3, 2);
        if (i % 4 == 0) {
            c.a.set(2, 2);
            c.d.set(2, 2);
        }
        c.fixed_format = i % 2 == 1;
        check(with_epilogue(c));
    }
}

TEST_P(MatMul, GemmTreatsRowsAsPixels)
{
    for (int i = 0; i < cases(30); ++i) {
        const size_t width = random.between(1, 5), height = random.between(1, 4), batches = random.between(1, 3);
        const size_t n = random.between(1, 20), k = random.between(1, 12);
        MatMulCase c = sized(width * height, n, k);
        c.op.a_is_image = i % 3 != 0;
        c.op.output_height = i % 3 != 1 ? height : 0;
        c.a = c.op.a_is_image ? TensorShape(k, width, height, batches) : c.a.set(2, batches);
        c.d = c.op.output_height != 0 ? TensorShape(n, width, height, batches) : c.d.set(2, batches);
        if (random.one_in(3)) c.b.set(2, batches);
        check(with_epilogue(c));
    }
}

TEST_P(MatMul, DeepOrLargeEnoughForThreads)
{
    share_out_isas();
    for (int i = 0; i < cases(6); ++i) check(with_epilogue(transposed(sized(i % 2 ? 1 : 7, 9, 2309))));
    MatMulCase c = sized(101, 99, 98);
    c.storage = Storage{};
    MatMulCase batched = sized(30, 33, 31);
    add_batch(batched, 2, 24, 2);
    for (const Function function : some_of<Function>({Gemm, BatchedMatMul}))
        check(function == Gemm ? c : batched, function);
}

TEST_P(MatMul, FusesEveryActivation)
{
    for (const ActivationLayerInfo &activation : some_of(all_activations())) {
        SCOPED_TRACE(int(activation.activation()));
        MatMulCase c = sized(5, 11, 9);
        c.op.activation = activation;
        check(c);
    }
}

TEST_P(FloatMatMul, ReadsFixedFormatWeightsInPlace)
{
    for (int i = 0; i < cases(12); ++i) {
        MatMulCase c = small();
        c.fixed_format = true;
        add_batch(c, 2, random.between(1, 3), 2);
        check(c, BatchedMatMul);
        check(with_epilogue(c));
    }
}

TEST_P(MatMul, FollowsOperandsThatMayChange)
{
    Operands make(random, type());
    TestTensor &a = make.input(TensorShape(6, 4)), &b = make.weights(TensorShape(5, 6), 5);
    TestTensor &d = make.output(TensorShape(5, 4));
    const auto check_follows = [&](IFunction &function, TestTensor &changing, const TestTensor *c) {
        for (int run = 0; run < 2; ++run) {
            changing.fill(random);
            function.run();
            EXPECT_EQ(mismatch(d, reference(ops::MatMul{}, a, b, c, d)), "");
        }
    };
    NEMatMul matmul;
    matmul.configure(&a, &b, &d, MatMulInfo(), CpuMatMulSettings());
    check_follows(matmul, b, nullptr);

    NEGEMM gemm;
    gemm.configure(&a, &b, nullptr, &d, 1, 0, GEMMInfo(false, false, false));
    check_follows(gemm, b, nullptr);
    TestTensor &bias = make.bias(5);
    // An 8-bit product packs its bias with the weights.
    if (GetParam().is_quantized()) bias.info()->set_are_values_constant(false);
    for (TestTensor *c : {&bias, GetParam().is_quantized() ? &bias : &make.input(d.shape())}) {
        gemm.configure(&a, &b, c, &d, 1, 1);
        check_follows(gemm, *c, c);
    }
    b.info()->set_are_values_constant(false);
    gemm.configure(&a, &b, nullptr, &d, 1, 0);
    check_follows(gemm, b, nullptr);
}

TEST_P(MatMul, GemmNeedsAConstantBOnlyUntilItIsPrepared)
{
    Operands make(random, type());
    TestTensor &a = make.input(TensorShape(6, 14)), &b = make.weights(TensorShape(5, 6), 5);
    TestTensor &d = make.output(TensorShape(5, 14));
    const Expected expected = reference(ops::MatMul{}, a, b, nullptr, d);
    NEGEMM gemm;
    gemm.configure(&a, &b, nullptr, &d, 1, 0);
    gemm.prepare();
    b.allocator()->free();
    gemm.run();
    EXPECT_EQ(mismatch(d, expected), "");
}

TEST_P(FloatMatMul, GemmMayWriteOverC)
{
    for (const size_t depth : {6U, 2309U})
        for (const float beta : {1.f, -0.5f}) {
            Operands make(random, type());
            TestTensor &a = make.input(TensorShape(depth, 7)), &b = make.input(TensorShape(9, depth));
            TestTensor &c = make.input(TensorShape(9, 7));
            ops::MatMul op;
            op.alpha = 2;
            op.beta = beta;
            const Expected expected = reference(op, a, b, &c, c);
            NEGEMM gemm;
            gemm.configure(&a, &b, &c, &c, op.alpha, beta);
            gemm.run();
            EXPECT_EQ(mismatch(c, expected), "") << "depth " << depth << ", beta " << beta;
        }
}

} // namespace
} // namespace arm_compute::test
