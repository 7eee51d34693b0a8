// The definitions of convolution and of the matrix products, as plain loops over doubles.
#pragma once

#include "src/core/ops/Description.h"
#include "tests/support/Expected.h"

namespace arm_compute::test {

TensorShape convolved_shape(const ops::Convolution &op, const TestTensor &src, const TestTensor &weights);

/// What Winograd's method adds to the error of a sum over this many channels, for operands no larger than 1.
double winograd_tolerance(size_t channels);

// Each reference takes the type and the quantization of the output from `dst`. An 8-bit result must be exactly what
// the rules of requantization give, and within one step of the real-valued one.

/// The tolerance is Winograd's wherever `op` allows that method.
Expected reference(const ops::Convolution &op, const TestTensor &src, const TestTensor &weights, const TestTensor *bias,
                   const TestTensor &dst, const TestTensor *residual = nullptr);

Expected reference(const ops::Deconvolution &op, const TestTensor &src, const TestTensor &weights,
                   const TestTensor *bias, const TestTensor &dst);

Expected reference(const ops::DepthwiseConvolution &op, const TestTensor &src, const TestTensor &weights,
                   const TestTensor *bias, const TestTensor &dst);

Expected reference(const ops::FullyConnected &op, const TestTensor &src, const TestTensor &weights,
                   const TestTensor *bias, const TestTensor &dst);

/// `before` is what the output holds, if `op` accumulates.
Expected reference(const ops::MatMul &op, const TestTensor &a, const TestTensor &b, const TestTensor *c,
                   const TestTensor &dst, const std::vector<double> &before = {});

} // namespace arm_compute::test
