#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute::ops {

/// Resamples any dimensions. A filter that reaches past an end reads the element at that end.
/// Nearest takes any type. The others take F32, F16, BFLOAT16 and 8-bit types, whose output may have other levels.
struct Resize {
    static constexpr const char *name = "Resize";
    enum Input { Src };
    enum class Filter { Nearest, Linear, Cubic };
    /// Where output x lies in an input of size n, for an output of size m.
    enum class Mapping {
        Asymmetric,         ///< x / scale
        HalfPixel,          ///< (x + 0.5) / scale - 0.5
        HalfPixelOrFirst,   ///< The same, but 0 if m is 1. ONNX calls it pytorch_half_pixel.
        HalfPixelSymmetric, ///< HalfPixel, centred when m is not n * scale.
        HalfPixelUnshifted, ///< (x + 0.5) / scale: TFLite's nearest with half_pixel_centers, and tf_half_pixel_for_nn.
        AlignCorners,       ///< x * (n - 1) / (n * scale - 1), or 0 if m is 1.
        Crop,               ///< AlignCorners from `start` to `end`; what lies outside the input is `outside`.
    };
    /// How Nearest makes a position whole. TFLite has HalfUp with align_corners, and otherwise Down.
    enum class Rounding { Down, Up, HalfDown, HalfUp };

    struct Axis {
        size_t dimension = 0, size = 1;
        /// Positions are computed in F32, and Nearest shows how they round. With a scale they are divided by it, as
        /// in ONNX Runtime, so an ONNX model always has one. With 0 they are multiplied by n / m, as in TFLite.
        float scale = 0;
        float start = 0, end = 1; ///< For Crop, as fractions of the input.
    };

    std::vector<Axis> axes; ///< In any order. Other dimensions stay as they are.
    Filter filter = Filter::Linear;
    Mapping mapping = Mapping::HalfPixel;
    Rounding rounding = Rounding::Down;
    float cubic_coefficient = -0.75f;
    bool exclude_outside = false; ///< Taps past an end are dropped, and the rest scaled to a sum of 1.
    bool antialias = false;       ///< Shrinking widens the filter by as much.
    float outside = 0;            ///< A real value, whatever the quantization.
};

Status infer(const Resize &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
