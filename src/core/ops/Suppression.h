#pragma once

#include "src/core/ops/Inputs.h"

#include <cmath>
#include <optional>

namespace arm_compute::ops {

/// Non-maximum suppression: takes each class's boxes from the best score down, and drops those that overlap one that
/// it has taken. Of equal scores the earlier class and box come first, and a NaN is never taken.
///
/// Candidates is F32 (boxes, planes, images). Its planes are x1, y1, x2 and y2, once or for each class, and then each
/// class's scores. The result is an F32 table, (rows, columns), image after image. Unused rows are 0, with Index -1.
struct Suppression {
    static constexpr const char *name = "Suppression";
    /// The optional Splits, F32, cuts the boxes of one image into several, by giving how many each has.
    enum Input { Candidates, Splits };
    enum Column { Image, Class, Score, X1, Y1, X2, Y2, Index, Found /* 1 */, ColumnCount };
    /// Numbers up to this are exact in the table.
    static constexpr size_t most = 1 << 24;

    /// Lowers the score of a box that overlaps, and drops it only below `min_score`.
    struct Decay {
        enum class Kind {
            Linear,   ///< By 1 - overlap, if that is above `max_overlap`.
            Gaussian, ///< By exp(-overlap^2 / sigma).
            Step,     ///< To 0, if the overlap is above `max_overlap`.
        };
        Kind kind;
        float sigma, min_score;
    };
    /// A candidate must be this wide and high, and have its centre before the image's far edges.
    struct Bounds {
        float min_size, image_width, image_height;
    };

    size_t classes = 1, skipped_class = SIZE_MAX;
    bool shares_boxes = true;
    float min_score = -HUGE_VALF;
    std::optional<Bounds> bounds;
    size_t candidates_per_class = SIZE_MAX; ///< Not with a decay.

    float max_overlap = 0.5f; ///< Of intersection over union.
    float eta = 1.f;          ///< Each box that is taken multiplies `max_overlap` by this, while that is above 0.5.
    float pixel = 0.f;        ///< Added to widths and heights: 1 if both corners are pixels of the box.
    std::optional<Decay> decay;

    size_t results_per_class = SIZE_MAX, results_per_image = SIZE_MAX, rows = 1;
    bool groups_classes = false; ///< Whether an image's results go by class first, or by score alone.

    size_t box_planes() const { return shares_boxes ? 4 : 4 * classes; }
};

Status infer(const Suppression &op, const Inputs &inputs, TensorInfo &output);

} // namespace arm_compute::ops
