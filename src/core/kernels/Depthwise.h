#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/kernels/KernelList.h"
#include "src/core/kernels/SlidingWindow.h"

namespace arm_compute::kernels {

/// One patch of a depthwise convolution over an NHWC image. Padding is skipped, not read. Strides are in bytes.
struct DepthwiseTask {
    SlidingWindow window;
    Patch patch;
    size_t channels;

    const void *input; ///< Pixel (0, 0), as is `output`.
    ptrdiff_t input_pixel, input_line;
    /// For each `channel_block` channels, padded with zeros: the biases, then the weights of each tap, line by line.
    const void *weights;
    void *output;
    ptrdiff_t output_pixel, output_line;
    float min, max;
};

struct DepthwiseKernel {
    static constexpr Family family = Family::Depthwise;

    const char *name;
    DataType type;
    /// The horizontal filter that it is written for, undilated and with at most taps / 2 of padding on either side.
    /// 0 taps means any filter. Any vertical filter works.
    size_t taps, stride;
    size_t channel_block;
    void (*run)(const DepthwiseTask &task);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_depthwise_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
