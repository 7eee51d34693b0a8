// Each layer computes what the function of its name does. `OutputLayer`'s connection_idx selects among several results,
// in the order of the function's outputs; any other layer reads the first.
#pragma once

#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/graph/ITensorAccessor.h"
#include "arm_compute/graph/frontend/ILayer.h"
#include "arm_compute/graph/frontend/SubStream.h"

namespace arm_compute {
namespace graph {
namespace frontend {

class BoundingBoxTransformLayer final : public ILayer {
public:
    BoundingBoxTransformLayer(SubStream &&sub_stream_input, SubStream &&sub_stream_deltas,
                              BoundingBoxTransformInfo info);
    NodeID create_layer(IStream &stream) override;

private:
    SubStream boxes_, deltas_;
    BoundingBoxTransformInfo info_;
};

/// The stream gives the locations.
class DetectionOutputLayer final : public ILayer {
public:
    DetectionOutputLayer(SubStream &&sub_stream_conf, SubStream &&sub_stream_prior,
                         const DetectionOutputLayerInfo &detect_info);
    NodeID create_layer(IStream &stream) override;

private:
    SubStream confidences_, priors_;
    DetectionOutputLayerInfo info_;
};

/// The stream gives the box encodings. The anchors have their shape and type, and `out_quant_info` if there is one.
/// The results are the boxes, the classes, the scores and the count.
class DetectionPostProcessLayer final : public ILayer {
public:
    DetectionPostProcessLayer(SubStream &&sub_stream_class_prediction, DetectionPostProcessLayerInfo detect_info,
                              ITensorAccessorUPtr anchors, QuantizationInfo out_quant_info = QuantizationInfo());
    NodeID create_layer(IStream &stream) override;

private:
    SubStream scores_;
    DetectionPostProcessLayerInfo info_;
    ITensorAccessorUPtr anchors_;
    QuantizationInfo anchors_quantization_;
};

/// The results are the proposals, their scores and their count.
class GenerateProposalsLayer final : public ILayer {
public:
    GenerateProposalsLayer(SubStream &&ss_scores, SubStream &&ss_deltas, SubStream &&ss_anchors,
                           GenerateProposalsInfo info);
    NodeID create_layer(IStream &stream) override;

private:
    SubStream scores_, deltas_, anchors_;
    GenerateProposalsInfo info_;
};

/// The stream gives the feature map, and `sub_stream` the image. The result is a constant.
class PriorBoxLayer final : public ILayer {
public:
    PriorBoxLayer(SubStream &&sub_stream, PriorBoxLayerInfo prior_info);
    NodeID create_layer(IStream &stream) override;

private:
    SubStream image_;
    PriorBoxLayerInfo info_;
};

class ROIAlignLayer final : public ILayer {
public:
    ROIAlignLayer(SubStream &&sub_stream_input, SubStream &&sub_stream_rois, ROIPoolingLayerInfo pool_info);
    NodeID create_layer(IStream &stream) override;

private:
    SubStream input_, rois_;
    ROIPoolingLayerInfo info_;
};

} // namespace frontend
} // namespace graph
} // namespace arm_compute
