#include "src/core/kernels/Depthwise.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Parallel.h"
#include "tests/support/Operands.h"
#include "tests/support/ProductReferences.h"
#include "tests/support/Windows.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using kernels::DepthwiseKernel;

/// Any window that `kernel` says that it takes.
SlidingWindow window_for(const DepthwiseKernel &kernel, size_t width, Random &random)
{
    SlidingWindow window = SlidingWindow::any(random, 6, 4);
    if (kernel.taps == 0) return window;
    const auto left = unsigned(random.between(0, kernel.taps / 2)),
               right = unsigned(random.between(0, kernel.taps / 2));
    window.image.width = std::max(width + left + right, kernel.taps) - left - right;
    window.kernel.width = kernel.taps;
    window.dilation.width = 1;
    window.steps = {unsigned(kernel.stride),   window.steps.stride().second, left, right, window.steps.pad_top(),
                    window.steps.pad_bottom(), DimensionRoundingType::FLOOR};
    return window;
}

std::vector<double> packed(const TestTensor &weights, const TestTensor &bias, size_t block)
{
    const size_t channels = bias.size(), taps = weights.size() / channels;
    std::vector<double> values(cpu::round_up(channels, block) * (1 + taps));
    for (size_t c = 0; c < channels; ++c)
        for (size_t row = 0; row <= taps; ++row)
            values[(c / block * (1 + taps) + row) * block + c % block] =
                row == 0 ? bias.get(c) : weights.get((row - 1) * channels + c);
    return values;
}

kernels::Patch any_patch(size_t width, size_t height, Random &random)
{
    if (random.one_in(2)) return {0, 0, width, height};
    const size_t left = random.between(0, width - 1), top = random.between(0, height - 1);
    return {left, top, random.between(1, width - left), random.between(1, height - top)};
}

void check(const DepthwiseKernel &kernel, const SlidingWindow &window, size_t channels, Random &random)
{
    const Storage storage{random.pick({Gaps::None, Gaps::BetweenRows}),
                          random.pick({Flush::End, Flush::End, Flush::Start})};
    Operands make(random, kernel.type, DataLayout::NHWC, storage);
    const TestTensor &input = make.input({channels, window.image.width, window.image.height});
    const TestTensor &weights = make.weights({channels, window.kernel.width, window.kernel.height}),
                     &bias = make.bias(channels);
    TestTensor &output =
        make.output(convolved_shape({window.steps, window.dilation, 1, {}}, input, weights).set(0, channels));
    const std::vector<double> blocks = packed(weights, bias, kernel.channel_block);
    TestTensor packed_weights(TensorShape(blocks.size()), kernel.type);
    packed_weights.assign(blocks);

    const size_t width = output.shape()[1], height = output.shape()[2];
    const kernels::Axis x{window.image.width,    width,
                          window.kernel.width,   window.steps.stride().first,
                          window.dilation.width, window.steps.pad_left()};
    const kernels::Axis y{window.image.height,    height,
                          window.kernel.height,   window.steps.stride().second,
                          window.dilation.height, window.steps.pad_top()};
    const kernels::Patch patch = any_patch(width, height, random);
    const float min = random.pick({-INFINITY, -INFINITY, -0.5f}), max = random.pick({INFINITY, INFINITY, 1.f});

    Expected expected =
        reference(ops::DepthwiseConvolution{window.steps, window.dilation, 1, {}}, input, weights, &bias);
    for (size_t i = 0; i < expected.size(); ++i) {
        const bool in_patch =
            i / channels % width - patch.left < patch.width && i / channels / width - patch.top < patch.height;
        expected[i] = in_patch ? expected[i].clamped(min, max) : Approximate{output.get(i)};
    }

    kernel.run({{x, y},
                patch,
                channels,
                input.buffer(),
                input.stride(1),
                input.stride(2),
                packed_weights.buffer(),
                output.buffer(),
                output.stride(1),
                output.stride(2),
                min,
                max});
    ASSERT_EQ(mismatch(output, expected), "") << kernel.name << ", " << window.text() << ", patch " << patch.width
                                              << 'x' << patch.height << " at " << patch.left << ", " << patch.top;
}

TEST(DepthwiseKernels, EveryTailOfChannels)
{
    Random random(1);
    ASSERT_FALSE(cpu::usable_kernels<DepthwiseKernel>().empty());
    for (const DepthwiseKernel *kernel : cpu::usable_kernels<DepthwiseKernel>())
        for (size_t channels = 1; channels <= 2 * kernel->channel_block + 1; ++channels)
            ASSERT_NO_FATAL_FAILURE(
                check(*kernel, window_for(*kernel, random.between(1, 12), random), channels, random));
}

TEST(DepthwiseKernels, EveryTailOfPixels)
{
    Random random(2);
    for (const DepthwiseKernel *kernel : cpu::usable_kernels<DepthwiseKernel>())
        for (size_t width = 1; width <= 36; ++width)
            ASSERT_NO_FATAL_FAILURE(
                check(*kernel, window_for(*kernel, width, random), kernel->channel_block + 1, random));
}

} // namespace
} // namespace arm_compute::test
