#include "src/core/kernels/Softmax.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Levels.h"
#include "tests/support/Layers.h"
#include "tests/support/Planes.h"
#include "tests/support/Types.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(SoftmaxKernel, MatchesTheReferenceAtEveryTail)
{
    Random random(1);
    for (const auto *kernel : cpu::usable_kernels<kernels::SoftmaxKernel>()) {
        for (size_t trial = 0; trial < 2 * longest_row; trial += trial < 132 ? 1 : 21) {
            const size_t size = trial / 2 + 1, axis = trial % 2;
            const TensorShape shape(size, axis == 0 ? 1 : random.between(1, 5));
            // Far from zero, a lane past the end would win the maximum or swamp the sum.
            const double centre = random.pick({0., -500., 500.}), reach = random.pick({1., 10., 100.});
            TestTensor src(any_info(shape, kernel->type, random, reach), dense_rows(random));
            TestTensor dst(any_info(shape, kernel->type, random, kernel->logarithm ? 10 : 0.2), dense_rows(random));
            const double middle = src.step() > 0 ? centre / 500 * reach : centre;
            src.fill(random, middle - reach, middle + reach);
            const float beta = random.pick({1.f, 0.3f, -2.f});
            const float beta_per_level = beta * cpu::levels_of(*src.info()).scale;
            std::vector<int32_t> exponentials(src.step() > 0 ? 256 : 0);
            for (size_t i = 0; i < exponentials.size(); ++i)
                exponentials[i] = int32_t(0x1p30 * std::exp(-std::fabs(beta_per_level) * double(i)));
            kernel->run({data_of(src), data_of(dst), stride_of(src, axis), stride_of(dst, axis), shape[axis],
                         axis == 0 ? 1 : size, beta_per_level, exponentials.data(), cpu::levels_of(*dst.info())});
            ASSERT_EQ(mismatch(dst, held_by(dst, softmax_reference(src, beta, axis, kernel->logarithm))), "")
                << kernel->name;
        }
    }
}

} // namespace
} // namespace arm_compute::test
