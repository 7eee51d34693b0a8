#include "src/core/kernels/Gemm.h"
#include "src/cpu/Kernels.h"
#include "tests/support/Elements.h"
#include "tests/support/Expected.h"
#include "tests/support/Operands.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using kernels::GemmKernel;
using kernels::GemmTask;

/// Where a task's `start` or `addend` comes from.
enum class Term { None, Bias, Matrix, Output };

struct Case {
    size_t rows, columns, depth, segments = 1;
    Term start = Term::None, addend = Term::None;
    bool scaled = false, clamped = false;
};

void check(const GemmKernel &kernel, const Case &c, Random &random)
{
    const Storage storage{random.pick({Gaps::None, Gaps::BetweenRows}),
                          random.pick({Flush::End, Flush::End, Flush::Start})};
    TestTensor a({c.depth, c.segments, c.rows}, kernel.a_type, DataLayout::NHWC, storage);
    TestTensor b({c.depth, c.segments, 1, c.columns}, kernel.b_type);
    a.fill(random);
    b.fill(random);
    const FixedFormatWeights panels(b, FixedFormatWeights::Filters,
                                    WeightFormat(kernel.block << 20 | kernel.interleave << 8));
    Operands make(random, kernel.c_type, DataLayout::NHWC, storage);
    const bool reads_output = c.start == Term::Output || c.addend == Term::Output;
    TestTensor &output = reads_output ? make.input({c.columns, c.rows}) : make.output({c.columns, c.rows});

    // Rows and segments are listed backwards, so that only a kernel that follows the offsets finds them.
    const GuardedBuffer row_offsets(c.rows * sizeof(ptrdiff_t)), segment_offsets(c.segments * sizeof(ptrdiff_t));
    for (size_t r = 0; r < c.rows; ++r) row_offsets.data<ptrdiff_t>()[r] = ptrdiff_t(c.rows - 1 - r) * a.stride(2);
    for (size_t s = 0; s < c.segments; ++s)
        segment_offsets.data<ptrdiff_t>()[s] = ptrdiff_t(c.segments - 1 - s) * a.stride(1);

    GemmTask task;
    task.rows = c.rows;
    task.columns = c.columns;
    task.a = a.buffer();
    task.row_offsets = row_offsets.data<ptrdiff_t>();
    task.segment_offsets = segment_offsets.data<ptrdiff_t>();
    task.segments = c.segments;
    task.depth = c.depth;
    task.b = panels.buffer();
    task.panel_stride = ptrdiff_t(panels.info()->strides_in_bytes()[1]);
    task.c = output.buffer();
    task.c_stride = output.stride(1);
    task.upcoming = a.buffer();
    task.upcoming_bytes = random.between(0, a.info()->total_size());
    if (c.scaled) {
        task.scale = random.pick({1.f, -0.75f});
        task.addend_scale = random.pick({1.f, 1.5f});
    }
    if (c.clamped) {
        task.min = random.pick({task.min, -0.5f, 0.f});
        task.max = random.pick({task.max, 1.f});
    }
    const auto attach = [&](Term term, const void *&data, ptrdiff_t &stride) {
        if (term == Term::None) return std::vector<double>{0};
        const TestTensor &tensor =
            term == Term::Output ? output : make.input({c.columns, term == Term::Bias ? 1 : c.rows});
        data = tensor.buffer();
        stride = term == Term::Bias ? 0 : tensor.stride(1);
        return tensor.values();
    };
    const std::vector<double> start = attach(c.start, task.start, task.start_stride);
    const std::vector<double> addend = attach(c.addend, task.addend, task.addend_stride);

    const std::vector<double> left = a.values(), right = b.values();
    Expected expected;
    for (size_t r = 0; r < c.rows; ++r)
        for (size_t n = 0; n < c.columns; ++n) {
            Sum sum;
            for (size_t s = 0; s < c.segments; ++s)
                for (size_t k = 0; k < c.depth; ++k)
                    sum.add(task.scale * left[((c.rows - r) * c.segments - 1 - s) * c.depth + k] *
                            right[(n * c.segments + s) * c.depth + k]);
            sum.add(task.scale * start[expected.size() % start.size()]);
            sum.add(task.addend_scale * addend[expected.size() % addend.size()]);
            expected.push_back(sum.result(epsilon_of(kernel.c_type)).clamped(task.min, task.max));
        }

    kernel.run(task);
    ASSERT_EQ(mismatch(output, expected), "") << kernel.name << ", " << c.segments << " segments of " << c.depth
                                              << ", start " << int(c.start) << ", addend " << int(c.addend);
}

Case with_any_epilogue(Case c, Random &random)
{
    c.start = random.pick({Term::None, Term::Bias, Term::Matrix, Term::Output});
    c.addend = random.pick({Term::None, Term::None, Term::Bias, Term::Matrix, Term::Output});
    c.scaled = random.one_in(3);
    c.clamped = random.one_in(3);
    return c;
}

TEST(GemmKernels, EveryTailOfRowsAndColumns)
{
    Random random(1);
    for (const GemmKernel *kernel : cpu::usable_kernels<GemmKernel>())
        for (size_t rows = 1; rows <= kernel->tile_rows + 1; ++rows)
            for (size_t columns = 1; columns <= kernel->tile_columns + 1; ++columns)
                ASSERT_NO_FATAL_FAILURE(
                    check(*kernel, with_any_epilogue({rows, columns, random.between(1, 5)}, random), random));
}

TEST(GemmKernels, EveryTailOfDepth)
{
    Random random(2);
    for (const GemmKernel *kernel : cpu::usable_kernels<GemmKernel>())
        for (size_t depth = 1; depth <= 35; ++depth)
            for (const size_t segments : {1U, 3U})
                ASSERT_NO_FATAL_FAILURE(
                    check(*kernel, {kernel->tile_rows, kernel->tile_columns, depth, segments}, random));
}

TEST(GemmKernels, BlocksOfManyTiles)
{
    Random random(3);
    ASSERT_FALSE(cpu::usable_kernels<GemmKernel>().empty());
    for (const GemmKernel *kernel : cpu::usable_kernels<GemmKernel>())
        for (int i = 0; i < 40; ++i) {
            const Case c{random.between(1, 3 * kernel->tile_rows), random.between(1, 3 * kernel->tile_columns),
                         random.between(1, 19), random.between(1, 3)};
            ASSERT_NO_FATAL_FAILURE(check(*kernel, with_any_epilogue(c, random), random));
        }
}

} // namespace
} // namespace arm_compute::test
