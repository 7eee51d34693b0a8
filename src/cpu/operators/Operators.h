// The CPU's operators. Each `make` gets operands that the description has already accepted, and refuses only what the
// CPU has no kernel for.
#pragma once

#include "src/cpu/Operator.h"

namespace arm_compute::cpu {

using OperatorPtr = std::unique_ptr<Operator>;

Status make(const ops::Activation &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::ArgExtreme &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Arithmetic &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Attention &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::BatchNormalization &op, const ops::Inputs &inputs, const ITensorInfo &output,
            OperatorPtr &result);
Status make(const ops::Binary &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Cast &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Concatenate &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Convolution &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Convolution3d &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::CumulativeSum &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Deconvolution &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::DepthwiseConvolution &op, const ops::Inputs &inputs, const ITensorInfo &output,
            OperatorPtr &result);
Status make(const ops::Dequantize &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::DequantizeBy &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Extend &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::FullyConnected &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Gather &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::LayerNormalization &op, const ops::Inputs &inputs, const ITensorInfo &output,
            OperatorPtr &result);
Status make(const ops::LocalResponseNormalization &op, const ops::Inputs &inputs, const ITensorInfo &output,
            OperatorPtr &result);
Status make(const ops::MatMul &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::OneHot &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::OutputStage &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Pad &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Permute &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Pooling &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Quantize &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::QuantizeBy &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Reduce &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::RegionPooling &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Reorder &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Reshape &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Resize &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Scatter &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Select &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Slice &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Softmax &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Suppression &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Tile &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::TopK &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Triangle &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);
Status make(const ops::Unary &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result);

} // namespace arm_compute::cpu
