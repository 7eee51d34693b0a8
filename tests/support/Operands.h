#pragma once

#include "src/core/ops/Description.h"
#include "tests/support/TestTensor.h"

#include <deque>
#include <optional>

namespace arm_compute::test {

/// Makes and owns the tensors of a case. All that differs between data types is decided here: real values are from -1
/// to 1, and 8-bit tensors get their scales, their zero points and the type of their weights at random.
class Operands {
public:
    /// Without a `storage`, each tensor gets one at random.
    Operands(Random &random, DataType type, DataLayout layout = DataLayout::NCHW, std::optional<Storage> storage = {});

    TestTensor &input(const TensorShape &shape);
    /// Comes before the bias and the output, whose ranges depend on it.
    TestTensor &weights(const TensorShape &shape, size_t outputs);
    TestTensor &bias(size_t outputs);
    TestTensor &output(const TensorShape &shape);

private:
    bool is_quantized() const;
    TestTensor &add(const TensorShape &shape, DataType type, const QuantizationInfo &quantization = {});
    QuantizationInfo any_quantization(DataType type, double step);

    Random &random_;
    DataType type_;
    DataLayout layout_;
    std::optional<Storage> storage_;
    /// Roughly the scale of 8-bit inputs and weights. A coarse one makes the sums' scale greater than 1.
    double step_;
    size_t depth_ = 1;
    std::deque<TestTensor> tensors_;
};

/// A copy of plain weights in a fixed format, described as oneDNN describes it.
class FixedFormatWeights : public Tensor {
public:
    enum Kind { Filters, Matrices }; ///< (..., outputs) in four dimensions, or (outputs, depth, batch).

    FixedFormatWeights(const TestTensor &plain, Kind kind, WeightFormat format);

private:
    std::optional<TestTensor> memory_;
};

/// Configures and runs an operator once, as a function would.
void run_operator(const ops::Description &op, std::vector<const ITensor *> inputs, ITensor &output);

} // namespace arm_compute::test
