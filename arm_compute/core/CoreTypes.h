#pragma once

#include "arm_compute/core/Strides.h"
#include "arm_compute/core/types/PadStrideInfo.h"
#include "arm_compute/core/types/WeightFormat.h"
#include "support/Half.h"

namespace arm_compute {

using half = half_float::half;

/// Dimension i of the result is dimension `vector[i]` of the source.
using PermutationVector = Strides;

enum class DataType {
    UNKNOWN,
    U8,
    S8,
    QSYMM8,
    QASYMM8,
    QASYMM8_SIGNED,
    QSYMM8_PER_CHANNEL,
    U16,
    S16,
    QSYMM16,
    QASYMM16,
    U32,
    S32,
    U64,
    S64,
    BFLOAT16,
    F16,
    F32,
    F64,
    SIZET,
    /// Weights only, and not in ACL. An element is a byte that holds two signed 4-bit values, the first in its low
    /// half. Each line along dimension 0 is cut into equal blocks, and each block has a scale.
    QSYMM4_PER_BLOCK,
};

/// An element type together with a channel count. The subsampled and planar formats cannot describe a tensor.
enum class Format {
    UNKNOWN,
    U8,
    S16,
    U16,
    S32,
    U32,
    S64,
    U64,
    BFLOAT16,
    F16,
    F32,
    UV88,
    RGB888,
    RGBA8888,
    YUV444,
    YUYV422,
    NV12,
    NV21,
    IYUV,
    UYVY422,
};

/// Named outermost first, the reverse of a TensorShape: an NHWC tensor has the shape (C, W, H, N).
enum class DataLayout { UNKNOWN, NCHW, NHWC, NCDHW, NDHWC };

enum class DataLayoutDimension { CHANNEL, HEIGHT, WIDTH, DEPTH, BATCHES };

} // namespace arm_compute
