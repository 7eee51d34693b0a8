// The definitions of convolution and of the matrix products, as plain loops over doubles.
#pragma once

#include "src/core/ops/Description.h"
#include "tests/support/Expected.h"

namespace arm_compute::test {

TensorShape convolved_shape(const ops::Convolution &op, const TestTensor &src, const TestTensor &weights);

/// What Winograd's method adds to the error of a sum over this many channels, for operands no larger than 1.
double winograd_tolerance(size_t channels);

/// The tolerance is Winograd's wherever `op` allows that method.
Expected reference(const ops::Convolution &op, const TestTensor &src, const TestTensor &weights,
                   const TestTensor *bias = nullptr, const TestTensor *residual = nullptr);

Expected reference(const ops::DepthwiseConvolution &op, const TestTensor &src, const TestTensor &weights,
                   const TestTensor *bias = nullptr);

Expected reference(const ops::FullyConnected &op, const TestTensor &src, const TestTensor &weights,
                   const TestTensor *bias = nullptr);

/// `before` is what the output holds, if `op` accumulates.
Expected reference(const ops::MatMul &op, const TestTensor &a, const TestTensor &b, const TestTensor *c = nullptr,
                   const std::vector<double> &before = {});

} // namespace arm_compute::test
