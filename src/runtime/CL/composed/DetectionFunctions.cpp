#include "arm_compute/runtime/CL/functions/CLBoundingBoxTransform.h"
#include "arm_compute/runtime/CL/functions/CLGenerateProposalsLayer.h"
#include "arm_compute/runtime/CL/functions/CLPriorBoxLayer.h"
#include "arm_compute/runtime/CL/functions/CLROIAlignLayer.h"
#include "arm_compute/runtime/CL/functions/CLROIPoolingLayer.h"
#include "src/runtime/CL/composed/Binding.h"
#include "src/runtime/recipes/detection/Detection.h"

namespace arm_compute {

void CLPriorBoxLayer::configure(const ICLTensor *input1, const ICLTensor *input2, ICLTensor *output,
                                const PriorBoxLayerInfo &info)
{
    steps_ = bind_recipe_on_gpu("CLPriorBoxLayer",
                                recipes::prior_boxes(info_of(input1), info_of(input2), info_of(output), info),
                                {input1, input2, output});
}

Status CLPriorBoxLayer::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                                 const PriorBoxLayerInfo &info)
{
    return validate_recipe_on_gpu("CLPriorBoxLayer", recipes::prior_boxes(input1, input2, output, info));
}

void CLBoundingBoxTransform::configure(const ICLTensor *boxes, ICLTensor *pred_boxes, const ICLTensor *deltas,
                                       const BoundingBoxTransformInfo &info)
{
    steps_ =
        bind_recipe_on_gpu("CLBoundingBoxTransform",
                           recipes::bounding_box_transform(info_of(boxes), info_of(pred_boxes), info_of(deltas), info),
                           {boxes, pred_boxes, deltas});
}

Status CLBoundingBoxTransform::validate(const ITensorInfo *boxes, const ITensorInfo *pred_boxes,
                                        const ITensorInfo *deltas, const BoundingBoxTransformInfo &info)
{
    return validate_recipe_on_gpu("CLBoundingBoxTransform",
                                  recipes::bounding_box_transform(boxes, pred_boxes, deltas, info));
}

void CLGenerateProposalsLayer::configure(const ICLTensor *scores, const ICLTensor *deltas, const ICLTensor *anchors,
                                         ICLTensor *proposals, ICLTensor *scores_out, ICLTensor *num_valid_proposals,
                                         const GenerateProposalsInfo &info)
{
    steps_ = bind_recipe_on_gpu("CLGenerateProposalsLayer",
                                recipes::generate_proposals(info_of(scores), info_of(deltas), info_of(anchors),
                                                            info_of(proposals), info_of(scores_out),
                                                            info_of(num_valid_proposals), info),
                                {scores, deltas, anchors, proposals, scores_out, num_valid_proposals});
}

Status CLGenerateProposalsLayer::validate(const ITensorInfo *scores, const ITensorInfo *deltas,
                                          const ITensorInfo *anchors, const ITensorInfo *proposals,
                                          const ITensorInfo *scores_out, const ITensorInfo *num_valid_proposals,
                                          const GenerateProposalsInfo &info)
{
    return validate_recipe_on_gpu(
        "CLGenerateProposalsLayer",
        recipes::generate_proposals(scores, deltas, anchors, proposals, scores_out, num_valid_proposals, info));
}

void CLROIAlignLayer::configure(const ICLTensor *input, const ICLTensor *rois, ICLTensor *output,
                                const ROIPoolingLayerInfo &pool_info)
{
    steps_ = bind_recipe_on_gpu("CLROIAlignLayer",
                                recipes::roi_align(info_of(input), info_of(rois), info_of(output), pool_info),
                                {input, rois, output});
}

Status CLROIAlignLayer::validate(const ITensorInfo *input, const ITensorInfo *rois, const ITensorInfo *output,
                                 const ROIPoolingLayerInfo &pool_info)
{
    return validate_recipe_on_gpu("CLROIAlignLayer", recipes::roi_align(input, rois, output, pool_info));
}

void CLROIPoolingLayer::configure(const ICLTensor *input, const ICLTensor *rois, const ICLTensor *output,
                                  const ROIPoolingLayerInfo &pool_info)
{
    steps_ = bind_recipe_on_gpu("CLROIPoolingLayer",
                                recipes::roi_pooling(info_of(input), info_of(rois), info_of(output), pool_info),
                                {input, rois, output});
}

Status CLROIPoolingLayer::validate(const ITensorInfo *input, const ITensorInfo *rois, const ITensorInfo *output,
                                   const ROIPoolingLayerInfo &pool_info)
{
    return validate_recipe_on_gpu("CLROIPoolingLayer", recipes::roi_pooling(input, rois, output, pool_info));
}

} // namespace arm_compute
