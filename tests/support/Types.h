// For running one test in several types.
#pragma once

#include "tests/support/Expected.h"

namespace arm_compute::test {

constexpr DataType byte_types[] = {DataType::QASYMM8, DataType::QASYMM8_SIGNED};
constexpr DataType narrow_types[] = {DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED};

/// An 8-bit type gets a random quantization that covers about `-reach` to `reach`.
TensorInfo any_info(const TensorShape &shape, DataType type, Random &random, double reach = 1,
                    DataLayout layout = DataLayout::NHWC);

/// What `output` can hold of `expected`: a quantized tensor saturates and has 0 for NaN, and F16 underflows.
Expected held_by(const TestTensor &output, Expected expected);

/// `values`, rounded to the type of `output`, and with none of the slack that a quantized tensor is given.
Expected exactly(const TestTensor &output, const std::vector<double> &values);

} // namespace arm_compute::test
