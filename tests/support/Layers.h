// Naive references for the operators that have no matrix product.
#pragma once

#include "src/core/ops/Arithmetic.h"
#include "tests/support/Expected.h"

#include <array>

namespace arm_compute::test {

using Position = std::array<size_t, TensorShape::num_max_dimensions>;

Position position_of(size_t index, const TensorShape &shape);
/// A dimension of size 1 takes any position, as in broadcasting.
size_t index_of(const Position &position, const TensorShape &shape);

Expected activated(const ActivationLayerInfo &activation, Expected values, DataType type);

Expected arithmetic_reference(const ops::Arithmetic &op, const TestTensor &left, const TestTensor &right,
                              const TensorShape &shape);
Approximate normalized(double x, double mean, double scale, double shift, DataType type);
/// `info` must give the layout and the pool size.
Expected pooling_reference(const PoolingLayerInfo &info, const TestTensor &input, const TensorShape &shape);
Expected softmax_reference(const TestTensor &input, float beta, size_t axis, bool logarithm);

} // namespace arm_compute::test
