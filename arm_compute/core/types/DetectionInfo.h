// The parameters of the object detection functions. Each function's header says how it uses them.
#pragma once

#include "arm_compute/core/types/Coordinates2D.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <vector>

namespace arm_compute {

using BBox = std::array<float, 4>;
using LabelBBox = std::map<int, std::vector<BBox>>;

class PriorBoxLayerInfo final {
public:
    PriorBoxLayerInfo() = default;
    /// The aspect ratios become 1, and then each new one of those given, followed with `flip` by its inverse.
    PriorBoxLayerInfo(const std::vector<float> &min_sizes, const std::vector<float> &variances, float offset,
                      bool flip = true, bool clip = false, const std::vector<float> &max_sizes = {},
                      const std::vector<float> &aspect_ratios = {}, const Coordinates2D &img_size = Coordinates2D{0, 0},
                      const std::array<float, 2> &steps = {{0.f, 0.f}})
        : min_sizes_(min_sizes), max_sizes_(max_sizes), variances_(variances), ratios_{1.f}, offset_(offset),
          flip_(flip), clip_(clip), image_(img_size), steps_(steps)
    {
        for (const float ratio : aspect_ratios) {
            const auto is_same = [ratio](float known) { return std::fabs(known - ratio) < 1e-6f; };
            if (std::any_of(ratios_.begin(), ratios_.end(), is_same)) continue;
            ratios_.push_back(ratio);
            if (flip) ratios_.push_back(1 / ratio);
        }
    }

    std::vector<float> min_sizes() const { return min_sizes_; }
    std::vector<float> max_sizes() const { return max_sizes_; }
    std::vector<float> variances() const { return variances_; }
    std::vector<float> aspect_ratios() const { return ratios_; }
    float offset() const { return offset_; }
    bool flip() const { return flip_; }
    bool clip() const { return clip_; }
    Coordinates2D img_size() const { return image_; }
    std::array<float, 2> steps() const { return steps_; }

private:
    std::vector<float> min_sizes_, max_sizes_, variances_, ratios_;
    float offset_ = 0;
    bool flip_ = true, clip_ = false;
    Coordinates2D image_{0, 0};
    std::array<float, 2> steps_{};
};

/// What a location says of its prior box. No function takes TF_CENTER.
enum class DetectionOutputLayerCodeType {
    CORNER,      ///< How far each corner moves.
    CENTER_SIZE, ///< How far the centre moves, in sizes, and the logarithms of the factors on the size.
    CORNER_SIZE, ///< How far each corner moves, in sizes.
    TF_CENTER
};

class DetectionOutputLayerInfo final {
public:
    DetectionOutputLayerInfo() = default;
    DetectionOutputLayerInfo(int num_classes, bool share_location, DetectionOutputLayerCodeType code_type,
                             int keep_top_k, float nms_threshold, int top_k = -1, int background_label_id = -1,
                             float confidence_threshold = std::numeric_limits<float>::lowest(),
                             bool variance_encoded_in_target = false, float eta = 1)
        : classes_(num_classes), keep_top_k_(keep_top_k), top_k_(top_k), background_(background_label_id),
          code_type_(code_type), nms_(nms_threshold), confidence_(confidence_threshold), eta_(eta),
          shares_(share_location), has_variance_(variance_encoded_in_target)
    {
    }

    int num_classes() const { return classes_; }
    bool share_location() const { return shares_; }
    int num_loc_classes() const { return shares_ ? 1 : classes_; }
    DetectionOutputLayerCodeType code_type() const { return code_type_; }
    int keep_top_k() const { return keep_top_k_; }
    float nms_threshold() const { return nms_; }
    int top_k() const { return top_k_; }
    int background_label_id() const { return background_; }
    float confidence_threshold() const { return confidence_; }
    bool variance_encoded_in_target() const { return has_variance_; }
    float eta() const { return eta_; }

private:
    int classes_ = 0, keep_top_k_ = 0, top_k_ = 0, background_ = 0;
    DetectionOutputLayerCodeType code_type_ = DetectionOutputLayerCodeType::CORNER;
    float nms_ = 0, confidence_ = 0, eta_ = 0;
    bool shares_ = false, has_variance_ = false;
};

class DetectionPostProcessLayerInfo final {
public:
    DetectionPostProcessLayerInfo() = default;
    /// `scales_values` are for y, x, height and width.
    DetectionPostProcessLayerInfo(unsigned int max_detections, unsigned int max_classes_per_detection,
                                  float nms_score_threshold, float iou_threshold, unsigned int num_classes,
                                  std::array<float, 4> scales_values, bool use_regular_nms = false,
                                  unsigned int detection_per_class = 100, bool dequantize_scores = true)
        : detections_(max_detections), classes_per_detection_(max_classes_per_detection), classes_(num_classes),
          per_class_(detection_per_class), score_(nms_score_threshold), iou_(iou_threshold), scales_(scales_values),
          regular_(use_regular_nms), dequantizes_(dequantize_scores)
    {
    }

    unsigned int max_detections() const { return detections_; }
    unsigned int max_classes_per_detection() const { return classes_per_detection_; }
    unsigned int num_classes() const { return classes_; }
    unsigned int detection_per_class() const { return per_class_; }
    float nms_score_threshold() const { return score_; }
    float iou_threshold() const { return iou_; }
    float scale_value_y() const { return scales_[0]; }
    float scale_value_x() const { return scales_[1]; }
    float scale_value_h() const { return scales_[2]; }
    float scale_value_w() const { return scales_[3]; }
    bool use_regular_nms() const { return regular_; }
    bool dequantize_scores() const { return dequantizes_; }

private:
    unsigned int detections_ = 0, classes_per_detection_ = 0, classes_ = 0, per_class_ = 0;
    float score_ = 0, iou_ = 0;
    std::array<float, 4> scales_{};
    bool regular_ = false, dequantizes_ = false;
};

/// How soft suppression lowers the score of a box that overlaps a better one.
enum class NMSType {
    LINEAR,   ///< Times 1 - overlap, above the threshold.
    GAUSSIAN, ///< Times exp(-overlap^2 / sigma).
    ORIGINAL  ///< To 0, above the threshold.
};

class BoxNMSLimitInfo final {
public:
    BoxNMSLimitInfo(float score_thresh = 0.05f, float nms = 0.3f, int detections = 100, bool soft_nms_enabled = false,
                    NMSType soft_nms_method = NMSType::LINEAR, float soft_nms_sigma = 0.5f,
                    float soft_nms_min_score_thres = 0.001f, bool suppress_size = false, float min_size = 1.0f,
                    float im_width = 1.0f, float im_height = 1.0f)
        : score_(score_thresh), nms_(nms), sigma_(soft_nms_sigma), soft_score_(soft_nms_min_score_thres),
          min_size_(min_size), width_(im_width), height_(im_height), detections_(detections), method_(soft_nms_method),
          soft_(soft_nms_enabled), by_size_(suppress_size)
    {
    }

    float score_thresh() const { return score_; }
    float nms() const { return nms_; }
    int detections_per_im() const { return detections_; }
    bool soft_nms_enabled() const { return soft_; }
    NMSType soft_nms_method() const { return method_; }
    float soft_nms_sigma() const { return sigma_; }
    float soft_nms_min_score_thres() const { return soft_score_; }
    bool suppress_size() const { return by_size_; }
    float min_size() const { return min_size_; }
    float im_width() const { return width_; }
    float im_height() const { return height_; }

private:
    float score_, nms_, sigma_, soft_score_, min_size_, width_, height_;
    int detections_;
    NMSType method_;
    bool soft_, by_size_;
};

class BoundingBoxTransformInfo final {
public:
    /// The default `bbox_xform_clip` is log(1000 / 16).
    BoundingBoxTransformInfo(float img_width, float img_height, float scale, bool apply_scale = false,
                             const std::array<float, 4> weights = {{1.f, 1.f, 1.f, 1.f}},
                             bool correct_transform_coords = false, float bbox_xform_clip = 4.135166556742356f)
        : width_(img_width), height_(img_height), scale_(scale), clip_(bbox_xform_clip), weights_(weights),
          applies_scale_(apply_scale), corrects_(correct_transform_coords)
    {
    }

    float img_width() const { return width_; }
    float img_height() const { return height_; }
    float scale() const { return scale_; }
    bool apply_scale() const { return applies_scale_; }
    std::array<float, 4> weights() const { return weights_; }
    bool correct_transform_coords() const { return corrects_; }
    float bbox_xform_clip() const { return clip_; }

private:
    float width_, height_, scale_, clip_;
    std::array<float, 4> weights_;
    bool applies_scale_, corrects_;
};

class GenerateProposalsInfo {
public:
    GenerateProposalsInfo(float im_width, float im_height, float im_scale, float spatial_scale = 1.f,
                          int pre_nms_topN = 6000, int post_nms_topN = 300, float nms_thres = 0.7f,
                          float min_size = 16.f, size_t values_per_roi = 4)
        : width_(im_width), height_(im_height), scale_(im_scale), spatial_scale_(spatial_scale), nms_(nms_thres),
          min_size_(min_size), before_(pre_nms_topN), after_(post_nms_topN), values_(values_per_roi)
    {
    }

    float im_width() const { return width_; }
    float im_height() const { return height_; }
    float im_scale() const { return scale_; }
    float spatial_scale() const { return spatial_scale_; }
    int pre_nms_topN() const { return before_; }
    int post_nms_topN() const { return after_; }
    float nms_thres() const { return nms_; }
    float min_size() const { return min_size_; }
    size_t values_per_roi() const { return values_; }

private:
    float width_, height_, scale_, spatial_scale_, nms_, min_size_;
    int before_, after_;
    size_t values_;
};

class ROIPoolingLayerInfo final {
public:
    ROIPoolingLayerInfo(unsigned int pooled_width, unsigned int pooled_height, float spatial_scale,
                        unsigned int sampling_ratio = 0)
        : width_(pooled_width), height_(pooled_height), samples_(sampling_ratio), scale_(spatial_scale)
    {
    }

    unsigned int pooled_width() const { return width_; }
    unsigned int pooled_height() const { return height_; }
    float spatial_scale() const { return scale_; }
    unsigned int sampling_ratio() const { return samples_; }

private:
    unsigned int width_, height_, samples_;
    float scale_;
};

} // namespace arm_compute
