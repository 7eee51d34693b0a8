// Each layer reads the tail of the stream that receives it, unless it is given branches to read. An empty
// quantization means that of the layer's first input. A constant whose accessor is null holds zeros; a null bias,
// gamma or beta is left out.
#pragma once

#include "arm_compute/graph/ITensorAccessor.h"
#include "arm_compute/graph/LayerDescriptors.h"
#include "arm_compute/graph/frontend/ILayer.h"
#include "arm_compute/graph/frontend/SubStream.h"

#include <utility>
#include <vector>

namespace arm_compute {
namespace graph {
namespace frontend {

namespace detail {

/// What the layers with weights have in common.
struct Weights {
    ITensorAccessorUPtr weights, bias;
    QuantizationInfo weights_quantization, output_quantization;
};

} // namespace detail

/// The tensor starts as zeros, and keeps from run to run what the accessor has put in it.
class InputLayer final : public ILayer {
public:
    InputLayer(TensorDescriptor desc, ITensorAccessorUPtr accessor);
    NodeID create_layer(IStream &stream) override;

private:
    TensorDescriptor descriptor_;
    ITensorAccessorUPtr accessor_;
};

class ConstantLayer final : public ILayer {
public:
    ConstantLayer(TensorDescriptor desc, ITensorAccessorUPtr accessor);
    NodeID create_layer(IStream &stream) override;

private:
    TensorDescriptor descriptor_;
    ITensorAccessorUPtr accessor_;
};

class OutputLayer final : public ILayer {
public:
    OutputLayer(ITensorAccessorUPtr accessor, unsigned int connection_idx = 0);
    NodeID create_layer(IStream &stream) override;

private:
    ITensorAccessorUPtr accessor_;
    unsigned int connection_;
};

class ActivationLayer final : public ILayer {
public:
    ActivationLayer(ActivationLayerInfo act_info, QuantizationInfo out_quant_info = QuantizationInfo());
    NodeID create_layer(IStream &stream) override;

private:
    ActivationLayerInfo activation_;
    QuantizationInfo output_quantization_;
};

class BatchNormalizationLayer final : public ILayer {
public:
    BatchNormalizationLayer(ITensorAccessorUPtr mean, ITensorAccessorUPtr var, ITensorAccessorUPtr gamma = nullptr,
                            ITensorAccessorUPtr beta = nullptr, float epsilon = 0.001f);
    NodeID create_layer(IStream &stream) override;

private:
    ITensorAccessorUPtr mean_, variance_, gamma_, beta_;
    float epsilon_;
};

/// Joins branches, by default along the channels. A branch that is empty or ends in an output is left out.
class ConcatLayer final : public ILayer {
public:
    template <typename... More>
    ConcatLayer(SubStream &&first, More &&...more) : branches_{first, more...}
    {
    }
    template <typename... More>
    ConcatLayer(descriptors::ConcatLayerDescriptor descriptor, SubStream &&first, More &&...more)
        : descriptor_(std::move(descriptor)), branches_{first, more...}
    {
    }
    NodeID create_layer(IStream &stream) override;

private:
    descriptors::ConcatLayerDescriptor descriptor_;
    std::vector<SubStream> branches_;
};

/// Weights are (channels / groups, width, height, ofm) in NHWC and (width, height, channels / groups, ofm) in NCHW.
class ConvolutionLayer final : public ILayer {
public:
    ConvolutionLayer(unsigned int conv_width, unsigned int conv_height, unsigned int ofm, ITensorAccessorUPtr weights,
                     ITensorAccessorUPtr bias, PadStrideInfo conv_info, unsigned int num_groups = 1,
                     QuantizationInfo weights_quant_info = QuantizationInfo(),
                     QuantizationInfo out_quant_info = QuantizationInfo());
    NodeID create_layer(IStream &stream) override;

private:
    Size2D kernel_;
    unsigned int filters_, groups_;
    PadStrideInfo window_;
    detail::Weights weights_;
};

/// Weights are (channels * multiplier, width, height) in NHWC and (width, height, channels * multiplier) in NCHW.
class DepthwiseConvolutionLayer final : public ILayer {
public:
    DepthwiseConvolutionLayer(unsigned int conv_width, unsigned int conv_height, ITensorAccessorUPtr weights,
                              ITensorAccessorUPtr bias, PadStrideInfo conv_info, int depth_multiplier = 1,
                              QuantizationInfo weights_quant_info = QuantizationInfo(),
                              QuantizationInfo out_quant_info = QuantizationInfo());
    NodeID create_layer(IStream &stream) override;

private:
    Size2D kernel_;
    int multiplier_;
    PadStrideInfo window_;
    detail::Weights weights_;
};

/// Either operand may broadcast.
class EltwiseLayer final : public ILayer {
public:
    EltwiseLayer(SubStream &&left, SubStream &&right, EltwiseOperation op);
    NodeID create_layer(IStream &stream) override;

private:
    SubStream left_, right_;
    EltwiseOperation operation_;
};

/// Makes one dimension of the first three, in the order in which they lie in memory.
class FlattenLayer final : public ILayer {
public:
    NodeID create_layer(IStream &stream) override;
};

/// Weights are (depth, outputs), or (outputs, depth) without `fc_info.transpose_weights`.
class FullyConnectedLayer final : public ILayer {
public:
    FullyConnectedLayer(unsigned int num_outputs, ITensorAccessorUPtr weights, ITensorAccessorUPtr bias,
                        FullyConnectedLayerInfo fc_info = FullyConnectedLayerInfo(),
                        QuantizationInfo weights_quant_info = QuantizationInfo(),
                        QuantizationInfo out_quant_info = QuantizationInfo());
    /// The branch of the weights has its own quantization. That of the bias may be empty.
    FullyConnectedLayer(unsigned int num_outputs, SubStream weights, SubStream bias,
                        FullyConnectedLayerInfo fc_info = FullyConnectedLayerInfo(),
                        QuantizationInfo weights_quant_info = QuantizationInfo(),
                        QuantizationInfo out_quant_info = QuantizationInfo());
    NodeID create_layer(IStream &stream) override;

private:
    unsigned int outputs_;
    FullyConnectedLayerInfo info_;
    detail::Weights weights_;
    std::vector<SubStream> branches_;
};

/// Multiplies (depth, rows, batches...) by (columns, depth, batches...). A batch dimension of 1 broadcasts.
/// The Arm Compute Library has no such layer.
class MatMulLayer final : public ILayer {
public:
    MatMulLayer(SubStream &&left, SubStream &&right, bool transpose_left = false, bool transpose_right = false,
                QuantizationInfo out_quant_info = QuantizationInfo());
    NodeID create_layer(IStream &stream) override;

private:
    SubStream left_, right_;
    bool transpose_left_, transpose_right_;
    QuantizationInfo output_quantization_;
};

class PadLayer final : public ILayer {
public:
    PadLayer(PaddingList padding, PixelValue pad_value = PixelValue());
    NodeID create_layer(IStream &stream) override;

private:
    PaddingList padding_;
    PixelValue value_;
};

/// The result is marked with `layout`, or if that is UNKNOWN with the layout of the input.
class PermuteLayer final : public ILayer {
public:
    PermuteLayer(PermutationVector perm, DataLayout layout = DataLayout::UNKNOWN);
    NodeID create_layer(IStream &stream) override;

private:
    PermutationVector order_;
    DataLayout layout_;
};

class PoolingLayer final : public ILayer {
public:
    PoolingLayer(PoolingLayerInfo pool_info);
    NodeID create_layer(IStream &stream) override;

private:
    PoolingLayerInfo info_;
};

class PReluLayer final : public ILayer {
public:
    PReluLayer(SubStream &&input, SubStream &&alpha);
    NodeID create_layer(IStream &stream) override;

private:
    SubStream input_, alpha_;
};

/// To QASYMM8.
class QuantizationLayer final : public ILayer {
public:
    QuantizationLayer(QuantizationInfo out_quant_info);
    NodeID create_layer(IStream &stream) override;

private:
    QuantizationInfo output_quantization_;
};

/// To F32.
class DequantizationLayer final : public ILayer {
public:
    NodeID create_layer(IStream &stream) override;
};

class ReshapeLayer final : public ILayer {
public:
    ReshapeLayer(TensorShape shape);
    NodeID create_layer(IStream &stream) override;

private:
    TensorShape shape_;
};

/// Multiplies each channel by one constant and adds another.
class ScaleLayer final : public ILayer {
public:
    ScaleLayer(ITensorAccessorUPtr mul_w, ITensorAccessorUPtr add_w);
    NodeID create_layer(IStream &stream) override;

private:
    ITensorAccessorUPtr factors_, terms_;
};

/// Along the fastest dimension.
class SoftmaxLayer final : public ILayer {
public:
    SoftmaxLayer(float beta = 1.f);
    NodeID create_layer(IStream &stream) override;

private:
    float beta_;
};

} // namespace frontend
} // namespace graph
} // namespace arm_compute
