// For running a description on the CPU, where no function offers it.
#pragma once

#include "src/core/ops/Description.h"
#include "tests/support/Elements.h"
#include "tests/support/Everywhere.h"
#include "tests/support/Layers.h"
#include "tests/support/Types.h"

#include <gtest/gtest.h>

namespace arm_compute::test::elements {

using Operands = std::vector<const TestTensor *>;

constexpr DataType integer_types[] = {DataType::U8,  DataType::S8,  DataType::U16, DataType::S16,
                                      DataType::U32, DataType::S32, DataType::U64, DataType::S64};

/// With any storage, and for an 8-bit quantized type any quantization that covers about `-reach` to `reach`.
TestTensor any_tensor(const TensorShape &shape, DataType type, Random &random, double reach = 4);
TestTensor tensor_of(DataType type, const std::vector<double> &values);
/// `shape` with some dimensions of size 1.
TensorShape shrunk(TensorShape shape, Random &random);
/// The element of `tensor` that broadcasts to `index` of `shape`.
double broadcast_at(const TestTensor &tensor, size_t index, const TensorShape &shape);

/// The elements of an integer tensor, extended to 64 bits, of which a double could not hold all.
std::vector<int64_t> integers_of(const TestTensor &tensor);
/// Small values, the ends of the type's range, and any bits.
void fill_integers(TestTensor &tensor, Random &random);
/// The value of `type` that has the low bits of `value`.
int64_t wrapped(uint64_t value, DataType type);

Status status_of(const ops::Description &op, const std::vector<TensorInfo> &inputs);
void run(const ops::Description &op, const Operands &inputs, TestTensor &output);
/// As `mismatch_anywhere`.
std::string mismatch_of(const ops::Description &op, const Operands &inputs, TestTensor &output,
                        const Expected &expected);
std::string mismatch_of(const ops::Description &op, const Operands &inputs, TestTensor &output,
                        const std::vector<int64_t> &expected);

/// `value` as a float of `type` holds it, give or take `ulps`, where one of F32 is at least `floor`.
Approximate near(double value, DataType type, double ulps, double floor = 0);

} // namespace arm_compute::test::elements
