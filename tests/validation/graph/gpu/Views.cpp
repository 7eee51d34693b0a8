#include "tests/validation/gpu/BothTargets.h"

namespace arm_compute::test {
namespace {

class GpuViews : public GpuTest {};

TEST_F(GpuViews, JoinsAndCutsHaveNoStep)
{
    const auto steps = run_on_both(
        [](Net &net) {
            net.stream << InputLayer(net.image(3, 4, 4), net.random());
            SubStream left = net.branch(), right = net.branch();
            left << net.convolution(1, 2);
            right << net.convolution(1, 3);
            net.stream << ConcatLayer(std::move(left), std::move(right));
            net.tap(net.output());
            net.stream << SliceLayer({0, 0, 1}, {-1, -1, 4}) << net.convolution(1, 2);
        },
        2e-5, DataLayout::NCHW);
    EXPECT_EQ(places(steps), "Convolution Convolution Convolution");
}

} // namespace
} // namespace arm_compute::test
