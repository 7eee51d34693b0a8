#pragma once

#include "src/core/ops/Description.h"
#include "tests/support/TestTensor.h"

#include <deque>
#include <optional>

namespace arm_compute::test {

/// The types for which convolutions and matrix products have kernels.
const std::vector<DataType> &product_types();

/// Makes and owns the tensors of a case. All that differs between data types is decided here.
class Operands {
public:
    /// Without a `storage`, each tensor gets one at random.
    Operands(Random &random, DataType type, DataLayout layout = DataLayout::NCHW, std::optional<Storage> storage = {});

    TestTensor &input(const TensorShape &shape);
    TestTensor &weights(const TensorShape &shape) { return input(shape); }
    TestTensor &bias(size_t outputs) { return input(TensorShape(outputs)); }
    TestTensor &output(const TensorShape &shape);

private:
    Random &random_;
    DataType type_;
    DataLayout layout_;
    std::optional<Storage> storage_;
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
