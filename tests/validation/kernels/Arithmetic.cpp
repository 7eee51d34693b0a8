#include "src/core/kernels/Arithmetic.h"
#include "src/cpu/Activator.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Levels.h"
#include "tests/support/Layers.h"
#include "tests/support/Planes.h"
#include "tests/support/Types.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using Kind = ops::Arithmetic::Kind;
using kernels::Operation;

TEST(ArithmeticKernel, MatchesTheReferenceAtEveryTail)
{
    const std::pair<Operation, Kind> operations[] = {{Operation::Add, Kind::Add},
                                                     {Operation::Sub, Kind::Sub},
                                                     {Operation::Mul, Kind::Mul},
                                                     {Operation::Div, Kind::Div},
                                                     {Operation::Max, Kind::Max},
                                                     {Operation::Min, Kind::Min},
                                                     {Operation::SquaredDiff, Kind::SquaredDiff},
                                                     {Operation::Prelu, Kind::Prelu}};
    Random random(1);
    for (const auto *kernel : cpu::usable_kernels<kernels::ArithmeticKernel>()) {
        if (kernel->type == DataType::S32) continue; // The operator's test has every tail of these.
        ops::Arithmetic op{Kind::Add, 0.3f, {ActivationFunction::LU_BOUNDED_RELU, 0.75f, -0.5f}};
        for (const auto &[operation, kind] : operations)
            if (operation == kernel->operation) op.kind = kind;
        for (size_t columns = 1; columns < 600; columns += columns < 66 ? 1 : 173) {
            op.scale = random.pick({0.3f, 1.f});
            const size_t rows = random.between(1, 3), repeating = random.between(0, 2);
            TestTensor left(any_info({repeating == 1 ? 1 : columns, rows}, kernel->type, random), dense_rows(random));
            TestTensor right(any_info({repeating == 2 ? 1 : columns, rows}, kernel->type, random), dense_rows(random));
            TestTensor dst(any_info({columns, rows}, kernel->type, random, random.pick({2., 1., 0.05, 0.01})),
                           dense_rows(random));
            const cpu::Activator clamp(op.activation, kernel->type, dst.info()->quantization_info().uniform());
            left.fill(random);
            right.fill(random);
            kernel->run({{data_of(left), stride_of(left), repeating == 1, cpu::levels_of(*left.info())},
                         {data_of(right), stride_of(right), repeating == 2, cpu::levels_of(*right.info())},
                         data_of(dst),
                         stride_of(dst),
                         rows,
                         columns,
                         op.scale,
                         clamp.min(),
                         clamp.max(),
                         cpu::levels_of(*dst.info())});
            ASSERT_EQ(mismatch(dst, held_by(dst, arithmetic_reference(op, left, right, dst.shape()))), "")
                << kernel->name << " operation " << int(kernel->operation);
        }
    }
}

} // namespace
} // namespace arm_compute::test
