#pragma once

#include "arm_compute/graph/Graph.h"
#include "arm_compute/graph/frontend/Layers.h"

namespace arm_compute {
namespace graph {

/// Builds a graph without a Stream. Each call adds the layer of the same name, which `frontend/Layers.h` describes,
/// and returns the node that later calls read. Errors are thrown as std::runtime_error, and name the layer.
class GraphBuilder final {
public:
    static NodeID add_const_node(Graph &g, const NodeParams &params, const TensorDescriptor &desc,
                                 ITensorAccessorUPtr accessor = nullptr);
    static NodeID add_input_node(Graph &g, const NodeParams &params, const TensorDescriptor &desc,
                                 ITensorAccessorUPtr accessor = nullptr);
    static NodeID add_output_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                  ITensorAccessorUPtr accessor = nullptr);
    static NodeID add_activation_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                      ActivationLayerInfo act_info,
                                      const QuantizationInfo &out_quant_info = QuantizationInfo());
    static NodeID add_arg_min_max_node(Graph &g, const NodeParams &params, NodeIdxPair input, ReductionOperation op,
                                       unsigned int axis, DataType out_data_type = DataType::UNKNOWN,
                                       const QuantizationInfo &out_quant_info = QuantizationInfo());
    static NodeID add_batch_normalization_node(Graph &g, const NodeParams &params, NodeIdxPair input, float epsilon,
                                               ITensorAccessorUPtr mean_accessor = nullptr,
                                               ITensorAccessorUPtr var_accessor = nullptr,
                                               ITensorAccessorUPtr beta_accessor = nullptr,
                                               ITensorAccessorUPtr gamma_accessor = nullptr);
    static NodeID add_bounding_box_transform_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                                  NodeIdxPair deltas, BoundingBoxTransformInfo info);
    static NodeID add_channel_shuffle_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                           unsigned int num_groups);
    static NodeID add_concatenate_node(Graph &g, const NodeParams &params, const std::vector<NodeIdxPair> &inputs,
                                       const descriptors::ConcatLayerDescriptor &concat_descriptor);
    static NodeID add_convolution_node(
        Graph &g, const NodeParams &params, NodeIdxPair input, Size2D kernel_spatial_extend, unsigned int depth,
        PadStrideInfo conv_info, unsigned int num_groups = 1, ConvolutionMethod method = ConvolutionMethod::Default,
        FastMathHint fast_math_hint = FastMathHint::Disabled, ITensorAccessorUPtr weights_accessor = nullptr,
        ITensorAccessorUPtr bias_accessor = nullptr, const QuantizationInfo &weights_quant_info = QuantizationInfo(),
        const QuantizationInfo &out_quant_info = QuantizationInfo());
    static NodeID add_deconvolution_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                         Size2D kernel_spatial_extend, unsigned int depth, PadStrideInfo deconv_info,
                                         ITensorAccessorUPtr weights_accessor = nullptr,
                                         ITensorAccessorUPtr bias_accessor = nullptr);
    static NodeID add_depth_to_space_node(Graph &g, const NodeParams &params, NodeIdxPair input, int32_t block_shape);
    static NodeID add_depthwise_convolution_node(
        Graph &g, const NodeParams &params, NodeIdxPair input, Size2D kernel_spatial_extend, PadStrideInfo conv_info,
        int depth_multiplier = 1, DepthwiseConvolutionMethod method = DepthwiseConvolutionMethod::Default,
        ITensorAccessorUPtr weights_accessor = nullptr, ITensorAccessorUPtr bias_accessor = nullptr,
        const QuantizationInfo &quant_info = QuantizationInfo(),
        const QuantizationInfo &out_quant_info = QuantizationInfo());
    static NodeID add_dequantization_node(Graph &g, const NodeParams &params, NodeIdxPair input);
    static NodeID add_detection_output_node(Graph &g, const NodeParams &params, NodeIdxPair input_loc,
                                            NodeIdxPair input_conf, NodeIdxPair input_priorbox,
                                            const DetectionOutputLayerInfo &detect_info);
    static NodeID add_detection_post_process_node(Graph &g, const NodeParams &params, NodeIdxPair input_box_encoding,
                                                  NodeIdxPair input_class_prediction,
                                                  const DetectionPostProcessLayerInfo &detect_info,
                                                  ITensorAccessorUPtr anchors_accessor = nullptr,
                                                  const QuantizationInfo &anchor_quant_info = QuantizationInfo());
    static NodeID add_dummy_node(Graph &g, const NodeParams &params, NodeIdxPair input, TensorShape shape);
    static NodeID add_elementwise_node(Graph &g, const NodeParams &params, NodeIdxPair input0, NodeIdxPair input1,
                                       EltwiseOperation operation);
    static NodeID add_flatten_node(Graph &g, const NodeParams &params, NodeIdxPair input);
    static NodeID add_fully_connected_layer(Graph &g, const NodeParams &params, NodeIdxPair input,
                                            unsigned int num_outputs, NodeID weights_nid, NodeID bias_nid = EmptyNodeID,
                                            FullyConnectedLayerInfo fc_info = FullyConnectedLayerInfo(),
                                            const QuantizationInfo &out_quant_info = QuantizationInfo(),
                                            FastMathHint fast_math_hint = FastMathHint::Disabled);
    static NodeID add_fully_connected_layer(Graph &g, const NodeParams &params, NodeIdxPair input,
                                            unsigned int num_outputs, ITensorAccessorUPtr weights_accessor = nullptr,
                                            ITensorAccessorUPtr bias_accessor = nullptr,
                                            FullyConnectedLayerInfo fc_info = FullyConnectedLayerInfo(),
                                            const QuantizationInfo &weights_quant_info = QuantizationInfo(),
                                            const QuantizationInfo &out_quant_info = QuantizationInfo(),
                                            FastMathHint fast_math_hint = FastMathHint::Disabled);
    static NodeID add_generate_proposals_node(Graph &g, const NodeParams &params, NodeIdxPair scores,
                                              NodeIdxPair deltas, NodeIdxPair anchors, GenerateProposalsInfo info);
    static NodeID add_l2_normalize_node(Graph &g, const NodeParams &params, NodeIdxPair input, int axis, float epsilon);
    static NodeID add_normalization_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                         NormalizationLayerInfo norm_info);
    static NodeID add_normalize_planar_yuv_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                                ITensorAccessorUPtr mean_accessor = nullptr,
                                                ITensorAccessorUPtr std_accessor = nullptr);
    static NodeID add_pad_node(Graph &g, const NodeParams &params, NodeIdxPair input, const PaddingList &paddings,
                               PixelValue pad_value = PixelValue());
    static NodeID add_permute_node(Graph &g, const NodeParams &params, NodeIdxPair input, PermutationVector perm,
                                   DataLayout layout = DataLayout::UNKNOWN);
    static NodeID add_pooling_node(Graph &g, const NodeParams &params, NodeIdxPair input, PoolingLayerInfo pool_info);
    static NodeID add_prelu_node(Graph &g, const NodeParams &params, NodeIdxPair input, NodeIdxPair alpha);
    static NodeID add_print_node(Graph &g, const NodeParams &params, NodeIdxPair input, std::ostream &stream,
                                 const IOFormatInfo &format_info = IOFormatInfo(),
                                 std::function<ITensor *(ITensor *)> transform = nullptr);
    static NodeID add_priorbox_node(Graph &g, const NodeParams &params, NodeIdxPair input0, NodeIdxPair input1,
                                    const PriorBoxLayerInfo &prior_info);
    static NodeID add_quantization_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                        const QuantizationInfo &out_quant_info);
    static NodeID add_reduction_operation_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                               ReductionOperation op, int axis, bool keep_dims = true);
    static NodeID add_reorg_node(Graph &g, const NodeParams &params, NodeIdxPair input, int stride);
    static NodeID add_reshape_node(Graph &g, const NodeParams &params, NodeIdxPair input, TensorShape shape);
    static NodeID add_resize_node(Graph &g, const NodeParams &params, NodeIdxPair input, InterpolationPolicy policy,
                                  float width_scale, float height_scale);
    static NodeID add_roi_align_node(Graph &g, const NodeParams &params, NodeIdxPair input, NodeIdxPair rois,
                                     ROIPoolingLayerInfo pool_info);
    static NodeID add_scale_layer(Graph &g, const NodeParams &params, NodeIdxPair input,
                                  ITensorAccessorUPtr mul_accessor = nullptr,
                                  ITensorAccessorUPtr add_accessor = nullptr);
    static NodeID add_slice_node(Graph &g, const NodeParams &params, NodeIdxPair input, const Coordinates &starts,
                                 const Coordinates &ends);
    static NodeID add_softmax_node(Graph &g, const NodeParams &params, NodeIdxPair input, float beta = 1.f);
    /// Equal parts, which are the results 0 to `num_splits` - 1.
    static NodeID add_split_node(Graph &g, const NodeParams &params, NodeIdxPair input, unsigned int num_splits,
                                 unsigned int axis = 0);
    static NodeID add_stack_node(Graph &g, const NodeParams &params, const std::vector<NodeIdxPair> &inputs, int axis);
    static NodeID add_strided_slice_node(Graph &g, const NodeParams &params, NodeIdxPair input,
                                         const Coordinates &starts, const Coordinates &ends, const BiStrides &strides,
                                         StridedSliceLayerInfo info);
    static NodeID add_yolo_node(Graph &g, const NodeParams &params, NodeIdxPair input, ActivationLayerInfo act_info);
};

} // namespace graph
} // namespace arm_compute
