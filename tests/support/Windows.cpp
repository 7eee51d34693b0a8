#include "tests/support/Windows.h"

#include <algorithm>
#include <sstream>

namespace arm_compute::test {
namespace {

struct Axis {
    size_t image, kernel, dilation;
    unsigned stride, before, after;
};

Axis any_axis(Random &random, size_t max_image, size_t kernel, size_t dilation, unsigned stride)
{
    // Padding may be as wide as the kernel, so that some windows see nothing else.
    const size_t span = (kernel - 1) * dilation + 1;
    const size_t before = random.one_in(3) ? 0 : random.between(0, span);
    const size_t after = random.one_in(3) ? 0 : random.between(0, span);
    const size_t smallest = span > before + after ? span - before - after : 1;
    return {
        std::max(smallest, random.between(1, max_image)), kernel, dilation, stride, unsigned(before), unsigned(after)};
}

SlidingWindow join(const Axis &x, const Axis &y, DimensionRoundingType rounding)
{
    return {{x.image, y.image},
            {x.kernel, y.kernel},
            {x.stride, y.stride, x.before, x.after, y.before, y.after, rounding},
            {x.dilation, y.dilation}};
}

} // namespace

SlidingWindow SlidingWindow::same(size_t width, size_t height, unsigned kernel, unsigned stride)
{
    return {{width, height}, {kernel, kernel}, {stride, stride, kernel / 2, kernel / 2}};
}

SlidingWindow SlidingWindow::any(Random &random, size_t max_image, size_t max_kernel)
{
    const auto axis = [&] {
        const size_t kernel = random.between(1, max_kernel), dilation = random.pick<size_t>({1, 1, 1, 2, 3});
        return any_axis(random, max_image, kernel, dilation, random.pick({1U, 1U, 2U, 3U}));
    };
    const Axis x = axis(), y = axis();
    return join(x, y, random.one_in(4) ? DimensionRoundingType::CEIL : DimensionRoundingType::FLOOR);
}

SlidingWindow SlidingWindow::square(Random &random, size_t max_image, unsigned kernel, unsigned stride)
{
    const Axis x = any_axis(random, max_image, kernel, 1, stride), y = any_axis(random, max_image, kernel, 1, stride);
    return join(x, y, DimensionRoundingType::FLOOR);
}

std::string SlidingWindow::text() const
{
    std::ostringstream text;
    text << "image " << image.width << 'x' << image.height << ", kernel " << kernel.width << 'x' << kernel.height
         << ", stride " << steps.stride().first << 'x' << steps.stride().second << ", dilation " << dilation.width
         << 'x' << dilation.height << ", padding " << steps.pad_left() << '+' << steps.pad_right() << 'x'
         << steps.pad_top() << '+' << steps.pad_bottom()
         << (steps.round() == DimensionRoundingType::CEIL ? ", rounded up" : "");
    return text.str();
}

} // namespace arm_compute::test
