#include "src/core/kernels/Softmax.h"
#include "src/cpu/Kernels.h"
#include "tests/support/Layers.h"
#include "tests/support/Planes.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(SoftmaxKernel, MatchesTheReferenceAtEveryTail)
{
    Random random(1);
    for (const auto *kernel : cpu::usable_kernels<kernels::SoftmaxKernel>()) {
        for (size_t trial = 0; trial < 2 * longest_row; ++trial) {
            const size_t size = trial / 2 + 1, axis = trial % 2;
            const TensorShape shape(size, axis == 0 ? 1 : random.between(1, 5));
            TestTensor src(shape, kernel->type, DataLayout::NCHW, dense_rows(random)),
                dst(*src.info(), dense_rows(random));
            // Far from zero, a lane past the end would win the maximum or swamp the sum.
            const double centre = random.pick({0., -500., 500.}), reach = random.pick({1., 10., 100.});
            src.fill(random, centre - reach, centre + reach);
            const float beta = random.pick({1.f, 0.3f, -2.f});
            kernel->run({data_of(src), data_of(dst), stride_of(src, axis), stride_of(dst, axis), shape[axis],
                         axis == 0 ? 1 : size, beta});
            ASSERT_EQ(mismatch(dst, softmax_reference(src, beta, axis, kernel->logarithm)), "") << kernel->name;
        }
    }
}

} // namespace
} // namespace arm_compute::test
