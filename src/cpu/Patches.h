// Cutting an image into patches of work, and giving each patch the input that it reads.
#pragma once

#include "arm_compute/core/Types.h"
#include "src/core/kernels/SlidingWindow.h"
#include "src/cpu/Scratch.h"
#include "src/cpu/View.h"

namespace arm_compute::cpu {

using kernels::Patch;
using kernels::SlidingWindow;

SlidingWindow sliding_window(const Size2D &input, const Size2D &output, const Size2D &taps, const Size2D &dilation,
                             const PadStrideInfo &steps);

/// Whether each output pixel reads just the input pixel at its own place.
bool is_identity(const SlidingWindow &window);

/// Where part `index` starts when `total` items are cut into `parts` nearly equal ones.
constexpr size_t cut(size_t total, size_t parts, size_t index)
{
    return total / parts * index + total % parts * index / parts;
}

/// Patches of nearly equal size: whole lines where they fit, and pieces of one line otherwise.
class PatchGrid {
public:
    /// A patch has about `max_pixels` at most. Where the image allows, there are at least `wanted` patches, lines are
    /// cut at multiples of `step`, and the count is a multiple of `multiple`.
    PatchGrid(size_t width, size_t height, size_t max_pixels, size_t wanted, size_t step = 1, size_t multiple = 1);

    size_t count() const { return across_ * down_; }
    Patch operator[](size_t index) const;

private:
    size_t width_, height_, step_, across_ = 1, down_;
};

/// The input of a patch, with padding written out, so that kernels need no edge cases. It is the image itself where
/// that will do, and otherwise a copy that stays in cache for as long as the patch is worked on.
class Band {
public:
    /// What a kernel needs of the strides.
    enum class Order {
        DensePixel, ///< The channels of a pixel are adjacent.
        DenseLine,  ///< So are the pixels of a line.
        Planar      ///< The pixels of a line are adjacent in each channel.
    };

    struct Form {
        DataType type = DataType::F32;
        Order order = Order::DensePixel;
        int32_t padding = 0;       ///< Its value, for an integer type.
        size_t extra_channels = 0; ///< Zeros after the channels of each pixel.
        bool over_read = false;    ///< The kernel reads up to two vectors past the end.
    };

    /// `image` is (channels, width, height) with any strides.
    Band(const View &image, const SlidingWindow &window, const Patch &patch, const Form &form);

    /// Its first pixel is the first tap of the patch's first output.
    const View &view() const { return view_; }

private:
    struct Plan;
    Band(const View &image, const Plan &plan, const Form &form);

    Scratch memory_;
    View view_;
};

} // namespace arm_compute::cpu
