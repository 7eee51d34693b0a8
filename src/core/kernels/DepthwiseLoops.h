// Covers a depthwise patch with tiles of several pixels of one line.
#pragma once

#include "src/core/kernels/Depthwise.h"
#include "src/core/kernels/Loops.h"

namespace arm_compute::kernels::ARMATURE_ISA {

/// The taps of one output that fall inside the input, and where the first of them lands.
struct TapRange {
    size_t first, count;
    ptrdiff_t position;

    ARMATURE_INLINE TapRange(const Axis &axis, size_t output)
    {
        const auto dilation = ptrdiff_t(axis.dilation), input = ptrdiff_t(axis.input);
        position = ptrdiff_t(output * axis.stride - axis.padding);
        for (first = 0; first < axis.taps && position < 0; ++first) position += dilation;
        count = axis.taps - first;
        while (count > 0 && position + ptrdiff_t(count - 1) * dilation >= input) --count;
    }
};

template <typename Tile, size_t Width = Tile::max_width>
ARMATURE_INLINE void run_tiles_of_width(size_t width, const DepthwiseTask &task, size_t x, size_t tiles, size_t y,
                                        const TapRange &lines)
{
    if (width == Width) return Tile::template run<Width>(task, x, tiles, y, lines);
    if constexpr (Width > 1) run_tiles_of_width<Tile, Width - 1>(width, task, x, tiles, y, lines);
}

/// A `Tile` has `max_width` and `run<Width>(task, x, tiles, y, lines)`, which computes `tiles` tiles rightwards.
template <typename Tile>
void run_depthwise(const DepthwiseTask &task)
{
    const Patch &patch = task.patch;
    // Tiles of nearly equal width, since a narrow one would wait on the multiplier's latency.
    const size_t tiles = (patch.width + Tile::max_width - 1) / Tile::max_width;
    const size_t width = patch.width / tiles, wider = patch.width % tiles;
    for (size_t y = patch.top; y < patch.top + patch.height; ++y) {
        const TapRange lines(task.window.y, y);
        if (wider > 0) run_tiles_of_width<Tile>(width + 1, task, patch.left, wider, y, lines);
        run_tiles_of_width<Tile>(width, task, patch.left + wider * (width + 1), tiles - wider, y, lines);
    }
}

using DepthwiseNames = const char *[5];
#define ARMATURE_DEPTHWISE_NAMES(type)                                                                                 \
    {                                                                                                                  \
        ARMATURE_KERNEL_NAME("depthwise_3s1_" type), ARMATURE_KERNEL_NAME("depthwise_3s2_" type),                      \
            ARMATURE_KERNEL_NAME("depthwise_5s1_" type), ARMATURE_KERNEL_NAME("depthwise_5s2_" type),                  \
            ARMATURE_KERNEL_NAME("depthwise_" type)                                                                    \
    }

ARMATURE_INLINE void offer_filter(KernelList &list, DepthwiseKernel kernel, const char *name, size_t taps,
                                  size_t stride, void (*run)(const DepthwiseTask &))
{
    kernel.name = name, kernel.taps = taps, kernel.stride = stride, kernel.run = run;
    offer(list, kernel);
}

/// Offers `Tiles::Fixed<Taps, Stride>` for the common filters and `Tiles::Any` for the rest, otherwise like `kernel`.
template <typename Tiles>
ARMATURE_INLINE void offer_depthwise(KernelList &list, DepthwiseKernel kernel, const DepthwiseNames &names)
{
    offer_filter(list, kernel, names[0], 3, 1, run_depthwise<typename Tiles::template Fixed<3, 1>>);
    offer_filter(list, kernel, names[1], 3, 2, run_depthwise<typename Tiles::template Fixed<3, 2>>);
    offer_filter(list, kernel, names[2], 5, 1, run_depthwise<typename Tiles::template Fixed<5, 1>>);
    offer_filter(list, kernel, names[3], 5, 2, run_depthwise<typename Tiles::template Fixed<5, 2>>);
    offer_filter(list, kernel, names[4], 0, 0, run_depthwise<typename Tiles::Any>);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
