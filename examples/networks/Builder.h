#pragma once

#include "examples/networks/Networks.h"
#include "examples/networks/Weights.h"

namespace examples {

enum class Activation { None, Relu, Relu6 };

/// The largest real value of a quantized input or result.
constexpr float activation_limit = 8;

/// For real values from -`limit` to `limit`. Empty unless the type is quantized.
arm_compute::QuantizationInfo quantization_for(arm_compute::DataType type, float limit);

/// Adds the blocks that the networks share to a stream. Parameters have the names that Hugging Face's models use.
class Builder {
public:
    /// The end of a branch.
    struct Tail {
        arm_compute::graph::NodeID node;
        unsigned int channels;
        unsigned int size;
    };

    Builder(arm_compute::graph::frontend::IStream &stream, const NetworkSettings &settings, unsigned int input_size);

    /// TensorFlow's padding, which puts an odd pixel at the end, and its batch normalisation epsilon. PyTorch's are the
    /// default.
    void use_tensorflow_conventions() { tensorflow_ = true; }

    Tail tail() const { return {stream_.tail_node(), channels_, size_}; }
    void continue_from(const Tail &tail);

    /// With batch normalisation. `gain` scales seeded results, so that a chain of residual sums stays small.
    void convolution(const std::string &name, unsigned int channels, unsigned int kernel, unsigned int stride,
                     Activation activation, float gain = 1);
    /// 3x3, with batch normalisation.
    void depthwise(const std::string &name, unsigned int stride, Activation activation);
    /// 3x3, with a stride of 2.
    void max_pool(const std::string &name);
    void add(const Tail &other, Activation activation);
    /// Global average pooling and a fully connected layer. Trained weights decide the number of classes.
    void classifier(const std::string &name, unsigned int seeded_classes);

    void check_all_weights_used() const { weights_.check_all_used(); }

private:
    arm_compute::PadStrideInfo slide_window(unsigned int kernel, unsigned int stride);
    arm_compute::graph::ITensorAccessorUPtr integer_bias(const std::string &name, float weight_limit) const;
    void normalize(const std::string &name);
    void activate(Activation activation);

    arm_compute::graph::frontend::IStream &stream_;
    NetworkSettings settings_;
    bool quantized_;
    arm_compute::QuantizationInfo activations_;
    Weights weights_;
    bool tensorflow_ = false;
    unsigned int channels_ = 3;
    unsigned int size_;
};

} // namespace examples
