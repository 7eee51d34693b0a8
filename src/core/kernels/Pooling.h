#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "src/core/FixedPoint.h"
#include "src/core/Narrowing.h"
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels {

/// IndexOfMax writes 32-bit integers, whatever it reads.
enum class Reduction { Max, Mean, RootMeanSquare, IndexOfMax };

/// A run of output pixels whose windows have one size, which may be empty. Channels are adjacent; strides are in bytes.
struct PoolingArgs {
    const void *src; ///< The first pixel of the first window.
    void *dst;
    ptrdiff_t src_pixel_stride, src_row_stride, window_stride, dst_pixel_stride;
    size_t pixels, channels, window_width, window_height;
    float lowest; ///< Where a maximum starts.
    float scale;  ///< Turns a sum into a mean.

    // 8-bit kernels use these instead. Their maximum starts from the lowest level, and keeps the quantization.
    int32_t src_zero_point = 0;
    FixedPoint mean{};
    Narrowing narrowing{};

    /// The index of the first pixel that is read, and how far apart those of two rows are.
    int32_t first_index = 0, row_index_step = 0;

    // For a window that is a box.
    size_t window_depth = 1;
    ptrdiff_t src_plane_stride = 0;
    int32_t plane_index_step = 0;
};

struct PoolingKernel {
    static constexpr Family family = Family::Pooling;

    const char *name;
    DataType type;
    Reduction reduction;
    void (*run)(const PoolingArgs &args);
};

#ifdef ARMATURE_ISA
namespace ARMATURE_ISA {
void list_pooling_kernels(KernelList &list);
}
#endif

} // namespace arm_compute::kernels
