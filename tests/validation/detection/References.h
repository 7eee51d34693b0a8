// The detection functions, one box or element at a time, on dense lists with dimension 0 fastest.
#pragma once

#include "arm_compute/core/types/DetectionInfo.h"

#include <cstddef>

namespace arm_compute::test::detection {

using Reals = std::vector<double>;

/// Multiples of `step` from `low` to `high`.
inline Reals seeded(size_t count, double low, double high, uint32_t seed, double step = 0.125)
{
    Reals values(count);
    for (double &value : values) {
        seed = seed * 1664525U + 1013904223U;
        value = low + step * ((seed >> 16) % uint32_t((high - low) / step + 1));
    }
    return values;
}

/// Corners up to `reach`, with sides from 1 to `longest`.
inline Reals seeded_boxes(size_t count, double reach, double longest, uint32_t seed)
{
    Reals boxes = seeded(4 * count, 0, reach, seed);
    const Reals sides = seeded(4 * count, 1, longest, seed + 1);
    for (size_t i = 0; i < boxes.size(); ++i)
        if (i % 4 >= 2) boxes[i] = boxes[i - 2] + sides[i];
    return boxes;
}

struct Hit {
    double score;
    std::array<double, 4> box;
    size_t index, label = 0;
};
using Hits = std::vector<Hit>;

inline std::array<double, 4> box_at(const Reals &boxes, size_t i)
{
    return {boxes[4 * i], boxes[4 * i + 1], boxes[4 * i + 2], boxes[4 * i + 3]};
}

inline double overlap_of(const Hit &a, const Hit &b, double pixel)
{
    double shared = 1, area_a = 1, area_b = 1;
    for (size_t d = 0; d < 2; ++d) {
        shared *= std::max(0., std::min(a.box[d + 2], b.box[d + 2]) - std::max(a.box[d], b.box[d]) + pixel);
        area_a *= a.box[d + 2] - a.box[d] + pixel;
        area_b *= b.box[d + 2] - b.box[d] + pixel;
    }
    return shared > 0 ? shared / (area_a + area_b - shared) : 0;
}

inline Hits best_of(Hits hits, size_t most = SIZE_MAX)
{
    std::stable_sort(hits.begin(), hits.end(), [](const Hit &a, const Hit &b) { return a.score > b.score; });
    if (hits.size() > most) hits.resize(most);
    return hits;
}

inline Hits by_label(Hits hits)
{
    std::stable_sort(hits.begin(), hits.end(), [](const Hit &a, const Hit &b) { return a.label < b.label; });
    return hits;
}

inline Hits suppressed(const Hits &hits, double limit, double pixel = 0, double eta = 1)
{
    Hits kept;
    for (const Hit &hit : best_of(hits)) {
        bool stays = true;
        for (const Hit &better : kept) stays = stays && overlap_of(better, hit, pixel) <= limit;
        if (stays) kept.push_back(hit);
        if (stays && limit > 0.5) limit *= eta;
    }
    return kept;
}

inline Hits softly_suppressed(Hits hits, const BoxNMSLimitInfo &info)
{
    Hits kept;
    while (!hits.empty()) {
        std::sort(hits.begin(), hits.end(), [](const Hit &a, const Hit &b) { return a.index < b.index; });
        kept.push_back(best_of(hits)[0]);
        Hits rest;
        for (Hit hit : hits) {
            const double overlap = overlap_of(kept.back(), hit, 1);
            if (info.soft_nms_method() == NMSType::GAUSSIAN)
                hit.score *= std::exp(-overlap * overlap / info.soft_nms_sigma());
            else if (overlap > info.nms())
                hit.score *= info.soft_nms_method() == NMSType::LINEAR ? 1 - overlap : 0;
            if (hit.index != kept.back().index && hit.score >= info.soft_nms_min_score_thres()) rest.push_back(hit);
        }
        hits = rest;
    }
    return kept;
}

inline bool is_large_and_inside(const Hit &hit, double min_size, double width, double height)
{
    const double w = hit.box[2] - hit.box[0] + 1, h = hit.box[3] - hit.box[1] + 1;
    return w >= min_size && h >= min_size && hit.box[0] + w / 2 < width && hit.box[1] + h / 2 < height;
}

/// `priors` has the corners, and then the variances.
inline Reals detection_output(const Reals &locations, const Reals &scores, const Reals &priors,
                              const DetectionOutputLayerInfo &info)
{
    const size_t boxes = priors.size() / 8, classes = size_t(info.num_classes());
    const size_t images = scores.size() / boxes / classes, most = size_t(info.keep_top_k());
    const auto decoded = [&](size_t image, size_t i, size_t label) {
        const size_t record = image * boxes + i;
        std::array<double, 4> move = box_at(locations, info.share_location() ? record : record * classes + label), box;
        const std::array<double, 4> prior = box_at(priors, i);
        for (size_t d = 0; d < 4 && !info.variance_encoded_in_target(); ++d) move[d] *= box_at(priors, boxes + i)[d];
        for (size_t d = 0; d < 4; ++d) {
            const size_t axis = d % 2;
            const double size = prior[axis + 2] - prior[axis];
            if (info.code_type() == DetectionOutputLayerCodeType::CENTER_SIZE)
                box[d] = prior[axis] + size * (0.5 + move[axis] + std::exp(move[axis + 2]) * (d < 2 ? -0.5 : 0.5));
            else
                box[d] = prior[d] + move[d] * (info.code_type() == DetectionOutputLayerCodeType::CORNER ? 1 : size);
        }
        return box;
    };
    Reals rows;
    for (size_t image = 0; image < images; ++image) {
        Hits all;
        for (size_t label = 0; label < classes; ++label) {
            Hits hits;
            for (size_t i = 0; i < boxes && int(label) != info.background_label_id(); ++i)
                if (const double score = scores[(image * boxes + i) * classes + label];
                    score > info.confidence_threshold())
                    hits.push_back({score, decoded(image, i, label), i, label});
            hits = suppressed(best_of(hits, size_t(info.top_k())), info.nms_threshold(), 0, info.eta());
            all.insert(all.end(), hits.begin(), hits.end());
        }
        for (const Hit &hit : by_label(best_of(all, most))) {
            rows.insert(rows.end(), {double(image), double(hit.label), hit.score});
            rows.insert(rows.end(), hit.box.begin(), hit.box.end());
        }
    }
    rows.resize(7 * most * images);
    return rows;
}

/// Boxes, classes, scores and their count.
inline std::vector<Reals> post_process(const Reals &encodings, const Reals &scores, const Reals &anchors,
                                       const DetectionPostProcessLayerInfo &info)
{
    const size_t classes = info.num_classes(), rows = size_t(info.max_detections()) * info.max_classes_per_detection();
    const auto hit_of = [&](size_t i, size_t label) {
        const std::array<double, 4> e = box_at(encodings, i), a = box_at(anchors, i);
        const double y = e[0] / info.scale_value_y() * a[2] + a[0], x = e[1] / info.scale_value_x() * a[3] + a[1];
        const double h = std::exp(e[2] / info.scale_value_h()) * a[2], w = std::exp(e[3] / info.scale_value_w()) * a[3];
        return Hit{scores[i * (classes + 1) + 1 + label], {y - h / 2, x - w / 2, y + h / 2, x + w / 2}, i, label};
    };
    const auto ranked_classes = [&](size_t i) {
        Hits hits;
        for (size_t label = 0; label < classes; ++label) hits.push_back(hit_of(i, label));
        return best_of(hits, info.max_classes_per_detection());
    };
    Hits winners, listed;
    for (size_t label = 0; label < (info.use_regular_nms() ? classes : 1); ++label) {
        Hits hits;
        for (size_t i = 0; i < anchors.size() / 4; ++i) {
            const Hit hit = info.use_regular_nms() ? hit_of(i, label) : ranked_classes(i)[0];
            if (hit.score >= info.nms_score_threshold()) hits.push_back(hit);
        }
        hits =
            best_of(suppressed(hits, info.iou_threshold()), info.use_regular_nms() ? info.detection_per_class() : rows);
        winners.insert(winners.end(), hits.begin(), hits.end());
    }
    for (const Hit &winner : best_of(winners, info.max_detections()))
        for (const Hit &hit : info.use_regular_nms() ? Hits{winner} : ranked_classes(winner.index))
            listed.push_back(hit);

    std::vector<Reals> results{Reals(4 * rows), Reals(rows), Reals(rows), {double(listed.size())}};
    for (size_t i = 0; i < listed.size(); ++i) {
        std::copy(listed[i].box.begin(), listed[i].box.end(), &results[0][4 * i]);
        results[1][i] = double(listed[i].label), results[2][i] = listed[i].score;
    }
    return results;
}

inline Reals transformed_boxes(const Reals &boxes, const Reals &deltas, const BoundingBoxTransformInfo &info)
{
    Reals corners(deltas.size());
    for (size_t i = 0; i < corners.size(); ++i) {
        const size_t axis = i % 2;
        const std::array<double, 4> box = box_at(boxes, i / (deltas.size() / boxes.size()) / 4),
                                    d = box_at(deltas, i / 4);
        const double low = box[axis] / info.scale(), size = box[axis + 2] / info.scale() - low + 1;
        const double centre = low + size * (0.5 + d[axis] / info.weights()[axis]);
        const double reach =
            size / 2 * std::exp(std::min<double>(d[axis + 2] / info.weights()[axis + 2], info.bbox_xform_clip()));
        const double corner = i % 4 < 2 ? centre - reach : centre + reach - (info.correct_transform_coords() ? 1 : 0);
        const double pixels = std::round((axis == 0 ? info.img_width() : info.img_height()) / info.scale());
        corners[i] = std::clamp(corner, 0., pixels - 1) * (info.apply_scale() ? info.scale() : 1);
    }
    return corners;
}

/// Of NHWC scores and deltas. Gives the proposals, their scores and their count.
inline std::vector<Reals> proposals(const Reals &scores, const Reals &deltas, const Reals &anchors, size_t width,
                                    const GenerateProposalsInfo &info, size_t rows)
{
    Reals placed;
    for (size_t i = 0; i < deltas.size(); ++i) {
        const size_t cell = i / anchors.size(), place = i % 2 ? cell / width : cell % width;
        placed.push_back(anchors[i % anchors.size()] + double(place) / info.spatial_scale());
    }
    const Reals boxes = transformed_boxes(placed, deltas, {info.im_width(), info.im_height(), 1});
    Hits hits;
    for (size_t i = 0; i < scores.size(); ++i) {
        const Hit hit{scores[i], box_at(boxes, i), i};
        if (hit.score > 0 &&
            is_large_and_inside(hit, info.min_size() * info.im_scale(), info.im_width(), info.im_height()))
            hits.push_back(hit);
    }
    hits = best_of(suppressed(hits, info.nms_thres(), 1), size_t(std::min(info.pre_nms_topN(), info.post_nms_topN())));
    std::vector<Reals> results{Reals(5 * rows), Reals(rows), {double(hits.size())}};
    for (size_t i = 0; i < hits.size(); ++i) {
        std::copy(hits[i].box.begin(), hits[i].box.end(), &results[0][5 * i + 1]);
        results[1][i] = hits[i].score;
    }
    return results;
}

/// A batch of NHWC images.
struct Pictures {
    size_t channels, width, height, count;
    Reals values;

    double at(size_t c, size_t x, size_t y, size_t n) const
    {
        return values.at(c + channels * (std::min(x, width - 1) + width * (std::min(y, height - 1) + height * n)));
    }

    double sample(size_t c, double x, double y, size_t n) const
    {
        const auto left = size_t(x), top = size_t(y);
        const auto along = [&](size_t row) {
            return at(c, left, row, n) + (at(c, left + 1, row, n) - at(c, left, row, n)) * (x - double(left));
        };
        return along(top) + (along(top + 1) - along(top)) * (y - double(top));
    }

    Reals planar() const
    {
        Reals moved;
        for (size_t i = 0; i < values.size(); ++i)
            moved.push_back(
                at(i / width / height % channels, i % width, i / width % height, i / width / height / channels));
        return moved;
    }
};

inline double aligned_bin(const Pictures &in, const double *roi, size_t c, std::array<size_t, 2> bin,
                          const ROIPoolingLayerInfo &info)
{
    Reals positions[2];
    for (size_t d = 0; d < 2; ++d) {
        const double pixels = double(d == 0 ? in.width : in.height), origin = roi[1 + d] * info.spatial_scale();
        const double size = std::max((roi[3 + d] - roi[1 + d]) * info.spatial_scale(), 1.) /
                            (d == 0 ? info.pooled_width() : info.pooled_height());
        const double begin = std::clamp(origin + double(bin[d]) * size, 0., pixels);
        if (std::clamp(origin + double(bin[d] + 1) * size, 0., pixels) <= begin) return 0;
        const double samples = info.sampling_ratio() > 0 ? info.sampling_ratio() : std::min(std::ceil(size), pixels);
        for (int i = 0; i < samples; ++i) positions[d].push_back(begin + (i + 0.5) * size / samples);
    }
    double sum = 0;
    for (const double y : positions[1])
        for (const double x : positions[0]) sum += in.sample(c, x, y, size_t(roi[0]));
    return sum / double(positions[0].size() * positions[1].size());
}

inline double largest_in_bin(const Pictures &in, const double *roi, size_t c, std::array<size_t, 2> bin,
                             const ROIPoolingLayerInfo &info)
{
    const auto edge = [&](size_t d, size_t after) {
        const auto size = size_t(std::max(std::round((roi[3 + d] - roi[1 + d]) * info.spatial_scale()), 1.));
        const size_t offset = (bin[d] + after) * size / (d == 0 ? info.pooled_width() : info.pooled_height());
        return std::min(size_t(std::round(roi[1 + d] * info.spatial_scale())) + offset, d == 0 ? in.width : in.height);
    };
    Reals values;
    for (size_t y = edge(1, 0); y < edge(1, 1); ++y)
        for (size_t x = edge(0, 0); x < edge(0, 1); ++x) values.push_back(in.at(c, x, y, size_t(roi[0])));
    return values.empty() ? 0 : *std::max_element(values.begin(), values.end());
}

inline Pictures pooled_regions(decltype(aligned_bin) pool, const Pictures &in, const Reals &rois,
                               const ROIPoolingLayerInfo &info)
{
    Pictures out{in.channels, info.pooled_width(), info.pooled_height(), rois.size() / 5, {}};
    for (size_t pixel = 0; pixel < out.width * out.height * out.count; ++pixel) {
        const double *roi = &rois[5 * (pixel / out.width / out.height)];
        for (size_t c = 0; c < in.channels; ++c)
            out.values.push_back(roi[0] < double(in.count)
                                     ? pool(in, roi, c, {pixel % out.width, pixel / out.width % out.height}, info)
                                     : 0);
    }
    return out;
}

} // namespace arm_compute::test::detection
