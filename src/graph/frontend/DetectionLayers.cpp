// Each of these layers is its function's recipe, with a node for each step.
#include "arm_compute/graph/frontend/DetectionLayers.h"

#include "src/graph/frontend/LayerBuilder.h"
#include "src/runtime/recipes/detection/Detection.h"

#include <cstring>
#include <deque>

namespace arm_compute::graph::frontend {
namespace {

class RecipeNodes {
public:
    RecipeNodes(IStream &stream, const ILayer &layer, const char *operation)
        : layer_(stream, layer, operation), name_(layer.name())
    {
    }

    const LayerBuilder &layer() const { return layer_; }

    // The arguments of a recipe.
    recipes::Value input(const IStream &branch) { return input(layer_.tail(branch)); }
    recipes::Value input(NodeID id)
    {
        recipes::Value value = &inputs_.emplace_back(layer_.network()[id].info);
        nodes_[value] = id;
        return value;
    }
    recipes::Value output() const { return &empty_; }

    /// The recipe has no views, and writes each operand once. Its outputs are the layer's results.
    NodeID add(const recipes::Recipe &recipe)
    {
        using Role = recipes::Operand::Role;
        layer_.check(recipe.status);
        for (const auto &operand : recipe.operands)
            if (operand->role == Role::Constant) nodes_[&operand->info] = add_constant(*operand);
        for (const recipes::Step &step : recipe.steps) {
            std::vector<NodeID> inputs;
            for (recipes::Value input : step.inputs) inputs.push_back(nodes_.at(input));
            nodes_[step.target] = layer_.add(step.op, std::move(inputs), step.target->quantization_info());
        }
        std::vector<NodeID> results;
        for (const auto &operand : recipe.operands)
            if (operand->role == Role::Output) results.push_back(nodes_.at(&operand->info));
        layer_.network()[results[0]].later_results.assign(results.begin() + 1, results.end());
        return results[0];
    }

private:
    NodeID add_constant(const recipes::Operand &operand) const
    {
        const auto fill = [bytes = operand.bytes](const std::vector<const ITensor *> &, ITensor &constant) {
            std::memcpy(constant.buffer(), bytes.data(), bytes.size());
        };
        return layer_.network().add_constant(name_ + "/constant", operand.info, {}, fill);
    }

    LayerBuilder layer_;
    const std::string &name_;
    std::deque<TensorInfo> inputs_; ///< Copies, since adding a node moves the others.
    TensorInfo empty_;
    std::map<recipes::Value, NodeID> nodes_;
};

} // namespace

BoundingBoxTransformLayer::BoundingBoxTransformLayer(SubStream &&sub_stream_input, SubStream &&sub_stream_deltas,
                                                     BoundingBoxTransformInfo info)
    : boxes_(std::move(sub_stream_input)), deltas_(std::move(sub_stream_deltas)), info_(info)
{
}

NodeID BoundingBoxTransformLayer::create_layer(IStream &stream)
{
    RecipeNodes nodes(stream, *this, "BoundingBoxTransform");
    return nodes.add(recipes::bounding_box_transform(nodes.input(boxes_), nodes.output(), nodes.input(deltas_), info_));
}

DetectionOutputLayer::DetectionOutputLayer(SubStream &&sub_stream_conf, SubStream &&sub_stream_prior,
                                           const DetectionOutputLayerInfo &detect_info)
    : confidences_(std::move(sub_stream_conf)), priors_(std::move(sub_stream_prior)), info_(detect_info)
{
}

NodeID DetectionOutputLayer::create_layer(IStream &stream)
{
    RecipeNodes nodes(stream, *this, "DetectionOutput");
    return nodes.add(recipes::detection_output(nodes.input(stream), nodes.input(confidences_), nodes.input(priors_),
                                               nodes.output(), info_));
}

DetectionPostProcessLayer::DetectionPostProcessLayer(SubStream &&sub_stream_class_prediction,
                                                     DetectionPostProcessLayerInfo detect_info,
                                                     ITensorAccessorUPtr anchors, QuantizationInfo out_quant_info)
    : scores_(std::move(sub_stream_class_prediction)), info_(detect_info), anchors_(std::move(anchors)),
      anchors_quantization_(std::move(out_quant_info))
{
}

NodeID DetectionPostProcessLayer::create_layer(IStream &stream)
{
    RecipeNodes nodes(stream, *this, "DetectionPostProcess");
    TensorInfo described = nodes.layer().input();
    if (!anchors_quantization_.empty()) described.set_quantization_info(anchors_quantization_);
    recipes::Value anchors = nodes.input(nodes.layer().constant("anchors", described, std::move(anchors_)));
    return nodes.add(recipes::detection_post_process(nodes.input(stream), nodes.input(scores_), anchors, nodes.output(),
                                                     nodes.output(), nodes.output(), nodes.output(), info_));
}

GenerateProposalsLayer::GenerateProposalsLayer(SubStream &&ss_scores, SubStream &&ss_deltas, SubStream &&ss_anchors,
                                               GenerateProposalsInfo info)
    : scores_(std::move(ss_scores)), deltas_(std::move(ss_deltas)), anchors_(std::move(ss_anchors)), info_(info)
{
}

NodeID GenerateProposalsLayer::create_layer(IStream &stream)
{
    RecipeNodes nodes(stream, *this, "GenerateProposals");
    return nodes.add(recipes::generate_proposals(nodes.input(scores_), nodes.input(deltas_), nodes.input(anchors_),
                                                 nodes.output(), nodes.output(), nodes.output(), info_));
}

PriorBoxLayer::PriorBoxLayer(SubStream &&sub_stream, PriorBoxLayerInfo prior_info)
    : image_(std::move(sub_stream)), info_(std::move(prior_info))
{
}

NodeID PriorBoxLayer::create_layer(IStream &stream)
{
    RecipeNodes nodes(stream, *this, "PriorBox");
    return nodes.add(recipes::prior_boxes(nodes.input(stream), nodes.input(image_), nodes.output(), info_));
}

ROIAlignLayer::ROIAlignLayer(SubStream &&sub_stream_input, SubStream &&sub_stream_rois, ROIPoolingLayerInfo pool_info)
    : input_(std::move(sub_stream_input)), rois_(std::move(sub_stream_rois)), info_(pool_info)
{
}

NodeID ROIAlignLayer::create_layer(IStream &stream)
{
    RecipeNodes nodes(stream, *this, "ROIAlign");
    return nodes.add(recipes::roi_align(nodes.input(input_), nodes.input(rois_), nodes.output(), info_));
}

} // namespace arm_compute::graph::frontend
