// Builds and runs small graphs through the public API.
#pragma once

#include "arm_compute/graph.h"
#include "src/graph/passes/Passes.h"
#include "tests/support/Random.h"

#include <functional>

namespace arm_compute::test {

using namespace graph::frontend;
using graph::Activation;
using graph::ITensorAccessorUPtr;
using Values = std::vector<double>;

/// Of a dense tensor; quantized elements are plain integers.
Values values_of(const ITensor &tensor);

ITensorAccessorUPtr accessor(std::function<bool(ITensor &)> action);
/// Fills a tensor, which must have this many elements.
ITensorAccessorUPtr given(Values values);

TensorDescriptor floats(const TensorShape &shape, DataLayout layout = DataLayout::NHWC);
ActivationLayer relu();

struct Result {
    TensorInfo info;
    Values values;
};

class Net {
public:
    explicit Net(DataLayout image_layout = DataLayout::NHWC) : layout(image_layout) {}

    ITensorAccessorUPtr random(double low = -1, double high = 1);
    TensorDescriptor image(size_t channels, size_t width, size_t height, size_t batches = 1) const;
    SubStream branch() { return SubStream(stream); }
    /// Branches that start afresh.
    SubStream input(const TensorDescriptor &descriptor, ITensorAccessorUPtr fill);
    SubStream constant(const TensorDescriptor &descriptor, ITensorAccessorUPtr fill);

    /// Layers with random constants. The convolutions keep the size of the image.
    ConvolutionLayer convolution(unsigned kernel, unsigned filters, unsigned groups = 1);
    DepthwiseConvolutionLayer depthwise(int multiplier = 1);
    BatchNormalizationLayer normalization();
    /// Adds a layer on a branch, so that the stream stays where it is.
    void tap(ILayer &&layer) { branch().add_layer(layer); }
    /// Adds the tail of `other` to that of the stream.
    void add(SubStream other);

    /// Appends to `results` when the graph runs, and ends the run.
    OutputLayer output();
    /// Adds an output to the stream, finalizes and runs. Returns that output.
    const Values &run();
    /// The operations executed, such as "Convolution Pooling".
    std::string operations() const;

    DataLayout layout;
    Stream stream{0, "test"};
    GraphConfig config;
    std::vector<Result> results;

private:
    uint64_t seed_ = 1;
};

using Build = std::function<void(Net &)>;

/// In both layouts, the graph must execute these `operations`, and give what it gives with no passes and no reuse of
/// memory.
void expect_optimised_to(const std::string &operations, const Build &build);

/// What `action` throws.
std::string error_of(const std::function<void()> &action);

} // namespace arm_compute::test
