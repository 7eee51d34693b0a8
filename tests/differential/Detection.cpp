// Boxes and regions of interest.
#include "arm_compute/runtime/CPP/CPPFunctions.h"
#include "tests/differential/Case.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::differential {
namespace {

/// Corners x1, y1, x2, y2 in a square of this side, after a batch index of 0 if the rows have five values.
Tensor *boxes_in(Case &c, const TensorShape &shape, double side, DataType type = F32)
{
    const int first = shape[0] == 5;
    return c.input(TensorInfo(shape, 1, type), [&c, side, first](const Coordinates &at) {
        if (at[0] < first) return 0.;
        return side * c.uniform((at[0] - first) % 4 < 2 ? Range{0, 0.45} : Range{0.55, 1});
    });
}

void prior_box(Case &c)
{
    const DataLayout layout = c.layout();
    const size_t width = c.size(19, 1, 5), height = c.size(19, 1, 4);
    Tensor *features = c.input(image_shape(layout, 2, width, height, 1), F32, {}, layout);
    Tensor *image = c.input(image_shape(layout, 3, 60, 40, 1), F32, {}, layout);
    const bool flip = !c.maybe(), clip = c.maybe(), largest = !c.maybe();
    const PriorBoxLayerInfo info({16.f}, {0.1f, 0.1f, 0.2f, 0.2f}, 0.5f, flip, clip,
                                 largest ? std::vector<float>{32.f} : std::vector<float>{}, {2.f, 3.f});
    const size_t priors = info.aspect_ratios().size() + info.max_sizes().size();
    c.run<NEPriorBoxLayer>(features, image, c.output({width * height * priors * 4, size_t(2)}, F32), info);
}

template <typename Function>
void post_process(Case &c)
{
    const DataType type = c.pick({F32, QU8});
    const unsigned boxes = unsigned(c.size(1917, 12, 30)), classes = unsigned(c.size(20, 1, 4));
    const unsigned kept = unsigned(c.size(10, 1, 4));
    Tensor *encodings = c.input({4U, boxes}, type);
    // No two scores are equal, since the order of a tie is open.
    Tensor *scores =
        c.input(TensorInfo({classes + 1, boxes}, 1, type, QuantizationInfo(1 / 256.f)),
                [=, first = c.size(0, 0, 255)](const Coordinates &at) {
                    return double((first + 101 * (at[0] + at[1] * (classes + 1))) % 256) / (type == F32 ? 256 : 1);
                });
    Tensor *anchors = c.input({4U, boxes}, type, {0.1, 0.9}), *found = c.output({4U, kept}, F32);
    Tensor *labels = c.output(TensorShape(kept), F32), *confidences = c.output(TensorShape(kept), F32);
    const bool regular = c.maybe();
    c.run<Function>(encodings, scores, anchors, found, labels, confidences, c.output(TensorShape(1U), F32),
                    DetectionPostProcessLayerInfo(kept, 1, 0.3f, 0.5f, classes, {10.f, 10.f, 5.f, 5.f}, regular));
}

void detection_output(Case &c)
{
    const size_t priors = c.size(500, 8, 20), classes = c.size(21, 2, 4), kept = c.size(20, 1, 4);
    Tensor *locations = c.input(TensorShape(4 * priors), F32, {-0.5, 0.5});
    Tensor *confidences = c.input(TensorShape(classes * priors), F32, {0, 1});
    Tensor *boxes = c.input(TensorInfo({4 * priors, size_t(2)}, 1, F32), [&c](const Coordinates &at) {
        return at[1] == 1 ? 0.1 : c.uniform(at[0] % 4 < 2 ? Range{0, 0.45} : Range{0.55, 1});
    });
    const auto code = DetectionOutputLayerCodeType(c.size(1, 0, 2));
    c.run<CPPDetectionOutputLayer>(locations, confidences, boxes, c.output({size_t(7), kept}, F32),
                                   DetectionOutputLayerInfo(int(classes), true, code, int(kept), 0.45f, 100, 0, 0.25f));
}

void suppression(Case &c)
{
    const size_t count = c.size(500, 2, 30);
    const unsigned kept = unsigned(c.size(20, 1, 9));
    Tensor *boxes = boxes_in(c, {size_t(4), count}, 1), *scores = c.input(TensorShape(count), F32, {0, 1});
    c.run<CPPNonMaximumSuppression>(boxes, scores, c.output(TensorShape(kept), S32), kept, 0.25f, 0.5f);
}

void top_k(Case &c)
{
    const size_t classes = c.size(1000, 2, 30), batches = c.size(8, 2, 9);
    const DataType type = c.pick({F32, QU8, QS8, S32});
    Tensor *predictions = c.input({classes, batches}, type);
    Tensor *targets = c.input(TensorShape(batches), U32, {0, double(classes - 1)});
    Tensor *output = c.output(TensorShape(batches), U8);
    c.run<CPPTopKV>(predictions, targets, output, unsigned(c.size(5, 1, 9)));
}

void box_transform(Case &c)
{
    const size_t count = c.size(500, 2, 9), classes = c.size(4, 1, 3);
    Tensor *boxes = boxes_in(c, {size_t(4), count}, 100), *deltas = c.input({4 * classes, count}, F32, {-1, 1});
    const bool scales = c.maybe(), corrects = c.maybe();
    c.run<NEBoundingBoxTransform>(boxes, c.output({4 * classes, count}, F32), deltas,
                                  BoundingBoxTransformInfo(128, 96, 2, scales, {1.f, 2.f, 2.f, 4.f}, corrects));
}

template <typename Function>
void regions(Case &c, DataLayout layout, DataType corner_type)
{
    const size_t channels = c.size(64, 1, 5), count = c.size(8, 2, 4), side = c.size(7, 1, 3),
                 samples = c.size(2, 0, 2);
    Tensor *input = c.input(image_shape(layout, channels, 12, 10, 1), F32, {}, layout);
    Tensor *corners = boxes_in(c, {size_t(5), count}, 36, corner_type); // The Compute Library would read past an edge.
    c.run<Function>(input, corners, c.output(image_shape(layout, channels, side, side, count), F32, {}, layout),
                    ROIPoolingLayerInfo(side, side, 0.25f, samples));
}

struct Proposal {
    double score;
    std::array<double, 4> corners;

    double side(size_t axis) const { return corners[axis + 2] - corners[axis] + 1; }
    double overlap(const Proposal &other) const
    {
        double shared = 1;
        for (size_t axis = 0; axis < 2; ++axis)
            shared *= std::max(0., std::min(corners[axis + 2], other.corners[axis + 2]) -
                                       std::max(corners[axis], other.corners[axis]) + 1);
        return shared / (side(0) * side(1) + other.side(0) * other.side(1) - shared);
    }
};

/// As the region proposal network of Faster R-CNN has them, best first.
std::vector<Proposal> naive_proposals(const Tensor *scores, const Tensor *deltas, const Tensor *anchors,
                                      const GenerateProposalsInfo &info)
{
    const size_t x = scores->info()->data_layout() == NHWC, channel = x ? 0 : 2;
    std::vector<Proposal> all, kept;
    const auto propose = [&](const Coordinates &at) {
        Proposal &box = all.emplace_back(Proposal{value_at(scores, at), {}});
        for (int axis = 0; axis < 2; ++axis) {
            const auto delta = [&](int index) {
                Coordinates place = at;
                place[channel] = 4 * at[channel] + index;
                return value_at(deltas, place);
            };
            const double low = value_at(anchors, {axis, at[channel]}),
                         size = value_at(anchors, {axis + 2, at[channel]}) - low + 1;
            const double centre = low + double(at[x + axis]) / info.spatial_scale() + size * (0.5 + delta(axis));
            const double reach = size * std::exp(delta(axis + 2)) / 2,
                         last = (axis ? info.im_height() : info.im_width()) - 1;
            box.corners[axis] = std::clamp(centre - reach, 0., last);
            box.corners[axis + 2] = std::clamp(centre + reach, 0., last);
        }
    };
    along(scores, 2, {0, 0, 0}, [&](const Coordinates &plane) {
        along(scores, 1, plane, [&](const Coordinates &row) { along(scores, 0, row, propose); });
    });
    std::sort(all.begin(), all.end(), [](const Proposal &a, const Proposal &b) { return a.score > b.score; });
    for (const Proposal &box : all)
        if (std::min(box.side(0), box.side(1)) >= info.min_size() &&
            std::none_of(kept.begin(), kept.end(),
                         [&](const Proposal &better) { return box.overlap(better) > info.nms_thres(); }))
            kept.push_back(box);
    return kept;
}

void proposals(Case &c)
{
    const DataLayout layout = c.layout();
    const size_t anchors = c.size(9, 2, 3), width = c.size(14, 2, 4), height = c.size(14, 2, 4);
    Tensor *scores = c.input(image_shape(layout, anchors, width, height, 1), F32, {0, 1}, layout);
    Tensor *deltas = c.input(image_shape(layout, 4 * anchors, width, height, 1), F32, {-0.5, 0.5}, layout);
    Tensor *shapes = boxes_in(c, {size_t(4), anchors}, 40);
    const size_t all = anchors * width * height;
    Tensor *found = c.output({size_t(5), all}, F32), *confidences = c.output(TensorShape(all), F32);
    const GenerateProposalsInfo info(120, 100, 1, 1 / 16.f, 6000, 300, 0.7f, c.pick({4.f, 0.f}));
    const auto naive = [=] { return naive_proposals(scores, deltas, shapes, info); };
    const auto row = [=](size_t index) { return index < naive().size() ? naive()[index] : Proposal{}; };
    c.references = {[=](const Coordinates &at) { return at[0] == 0 ? 0 : row(at[1]).corners[at[0] - 1]; },
                    [=](const Coordinates &at) { return row(at[0]).score; },
                    [=](const Coordinates &) { return double(naive().size()); }};
    c.run<NEGenerateProposalsLayer>(scores, deltas, shapes, found, confidences, c.output(TensorShape(1U), U32), info);
}

} // namespace

Entries detection()
{
    return {
        {"NEPriorBoxLayer", 1, prior_box},
        {"NEDetectionPostProcessLayer", 1, post_process<NEDetectionPostProcessLayer>},
        {"CPPDetectionPostProcessLayer", 2, post_process<CPPDetectionPostProcessLayer>},
        {"CPPDetectionOutputLayer", 2, detection_output},
        {"CPPNonMaximumSuppression", 2, suppression},
        {"CPPTopKV", 2, top_k},
        {"NEBoundingBoxTransform", 2, box_transform},
        {"NEROIAlignLayer", 2, [](Case &c) { regions<NEROIAlignLayer>(c, c.layout(), F32); }},
        {"NEROIPoolingLayer", 2, [](Case &c) { regions<NEROIPoolingLayer>(c, NCHW, DataType::U16); }},
        {"NEGenerateProposalsLayer", 2, proposals},
    };
}

} // namespace arm_compute::differential
