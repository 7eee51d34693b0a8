// The GPU's operators. Each gets operands that the CPU would accept, and refuses only what has no kernel here. A
// description with no overload is refused too, and a graph runs it on the CPU.
#pragma once

#include "src/gpu/Chain.h"

namespace arm_compute::gpu {

// An element-wise operator is one `link`, which serves alone and fused into the kernel before it.
Status link(const ops::Activation &op, const Operands &in, Chain &chain);
Status link(const ops::Arithmetic &op, const Operands &in, Chain &chain);
Status link(const ops::BatchNormalization &op, const Operands &in, Chain &chain);
Status link(const ops::Cast &op, const Operands &in, Chain &chain);
Status link(const ops::Dequantize &op, const Operands &in, Chain &chain);
Status link(const ops::OutputStage &op, const Operands &in, Chain &chain);
Status link(const ops::Quantize &op, const Operands &in, Chain &chain);

// Any other is a `make`, which adds launches to the plan.
Status make(const ops::Concatenate &op, const Operands &in, Planner &planner);
Status make(const ops::Convolution &op, const Operands &in, Planner &planner);
Status make(const ops::DepthwiseConvolution &op, const Operands &in, Planner &planner);
Status make(const ops::FullyConnected &op, const Operands &in, Planner &planner);
Status make(const ops::MatMul &op, const Operands &in, Planner &planner);
Status make(const ops::Pad &op, const Operands &in, Planner &planner);
Status make(const ops::Permute &op, const Operands &in, Planner &planner);
Status make(const ops::Pooling &op, const Operands &in, Planner &planner);
Status make(const ops::Reshape &op, const Operands &in, Planner &planner);
Status make(const ops::Softmax &op, const Operands &in, Planner &planner);

/// These two find the overload for a step of the problem.
Status make_first_step(Planner &planner);
Status link_step(size_t step, Chain &chain);

/// Copies elements of any size between any strides. `source` broadcasts.
void copy(Planner &planner, const View &source, const View &target);
/// A dense copy, which lasts for a run.
View staged(Planner &planner, const View &source);
/// `source` in another shape, by way of a copy if its strides need one.
View reshaped(Planner &planner, const View &source, const View::Shape &shape);

/// Refuses all but F32, F16, QASYMM8 and QASYMM8_SIGNED.
Status require_network_type(const char *name, const View &operand);

} // namespace arm_compute::gpu
