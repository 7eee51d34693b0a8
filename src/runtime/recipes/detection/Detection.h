// The object detection functions, as their public headers describe them. None uses a view, so a graph can take their
// steps as nodes.
#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "src/runtime/recipes/Recipe.h"

namespace arm_compute::recipes {

Recipe prior_boxes(Value features, Value image, Value output, const PriorBoxLayerInfo &info);
Recipe detection_output(Value locations, Value confidences, Value priors, Value output,
                        const DetectionOutputLayerInfo &info);
Recipe detection_post_process(Value encodings, Value scores, Value anchors, Value output_boxes, Value output_classes,
                              Value output_scores, Value count, const DetectionPostProcessLayerInfo &info);

Recipe non_maximum_suppression(Value boxes, Value scores, Value indices, size_t most, float min_score,
                               float max_overlap);
Recipe box_suppression_limit(Value scores, Value boxes, Value splits, Value scores_out, Value boxes_out, Value classes,
                             Value splits_out, Value keeps, Value keeps_size, const BoxNMSLimitInfo &info);
Recipe is_in_top_k(Value predictions, Value targets, Value output, unsigned int k);

Recipe bounding_box_transform(Value boxes, Value output, Value deltas, const BoundingBoxTransformInfo &info);
Recipe generate_proposals(Value scores, Value deltas, Value anchors, Value proposals, Value scores_out, Value count,
                          const GenerateProposalsInfo &info);
Recipe roi_align(Value input, Value rois, Value output, const ROIPoolingLayerInfo &info);
Recipe roi_pooling(Value input, Value rois, Value output, const ROIPoolingLayerInfo &info);

} // namespace arm_compute::recipes
