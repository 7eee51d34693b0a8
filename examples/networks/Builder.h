#pragma once

#include "examples/networks/Networks.h"
#include "examples/networks/Weights.h"

namespace examples {

enum class Activation { None, Relu, Relu6, LeakyRelu };

/// The window of a convolution or a pooling.
struct Kernel {
    enum class Edge {
        Padded,    ///< So that only the stride changes the size.
        Valid,     ///< No padding.
        RoundedUp, ///< No padding, but the last window may overhang, as in Caffe's pooling.
    };

    Kernel(unsigned int side) : width(side), height(side) {}
    Kernel(unsigned int columns, unsigned int rows) : width(columns), height(rows) {}

    unsigned int width, height;
    Edge edge = Edge::Padded;
    unsigned int groups = 1;
};

Kernel valid(unsigned int side);
Kernel rounded_up(unsigned int side);
Kernel grouped(unsigned int side, unsigned int groups);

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

    Builder(arm_compute::graph::frontend::IStream &stream, const NetworkSettings &settings, unsigned int input_size,
            unsigned int input_channels);

    /// TensorFlow's padding, which puts an odd pixel at the end, and its batch normalisation epsilon. PyTorch's are the
    /// default.
    void use_tensorflow_conventions() { tensorflow_ = true; }

    Tail tail() const { return {stream_.tail_node(), channels_, size_}; }
    void continue_from(const Tail &tail);

    /// With batch normalisation. `gain` scales seeded results, so that a chain of residual sums stays small.
    void convolution(const std::string &name, unsigned int channels, Kernel kernel, unsigned int stride,
                     Activation activation, float gain = 1);
    /// With a bias instead.
    void biased_convolution(const std::string &name, unsigned int channels, Kernel kernel, unsigned int stride,
                            Activation activation, float gain = 1);
    /// With neither.
    void bare_convolution(const std::string &name, unsigned int channels, Kernel kernel, unsigned int stride,
                          float gain = 1);
    /// 3x3, with batch normalisation.
    void depthwise(const std::string &name, unsigned int stride, Activation activation);
    /// Batch normalisation that follows no convolution, and a ReLU.
    void preactivate(const std::string &name);
    /// Local response normalisation across 5 channels.
    void local_response(const std::string &name);
    void activate(Activation activation);
    void activate(const arm_compute::ActivationLayerInfo &activation);
    /// factor * x + term
    void scale(float factor, float term = 0);

    void max_pool(const std::string &name, Kernel kernel = 3, unsigned int stride = 2);
    /// 3x3 and padded. Only TensorFlow leaves the padding out of the mean.
    void average_pool(const std::string &name, unsigned int stride);
    /// Leaves a vector of each channel's mean.
    void global_average();

    void add(const Tail &other, Activation activation);
    /// Along the channels.
    void concatenate(const std::vector<Tail> &branches);
    void shuffle(unsigned int groups);
    /// These two double the width and the height: by repeating pixels, or out of a quarter of the channels each.
    void upsample();
    void depth_to_space();
    /// Cuts the branches' pixels into records of `length` channels, and joins those in one NHWC row.
    void list_records(const std::vector<Tail> &branches, unsigned int length);

    void fully_connected(const std::string &name, unsigned int outputs, Activation activation);
    /// Global average pooling and a fully connected layer. Trained weights decide the number of classes.
    void classifier(const std::string &name, unsigned int seeded_classes);
    void softmax();

    /// Makes a matrix of a sequence: a row for each batch of the first frame, then of the second, and so on.
    void frames_to_rows();
    /// Gives an NHWC sequence.
    void rows_to_frames(unsigned int frames);
    /// PyTorch's, unrolled over such a matrix, from a state of zeros.
    void lstm(const std::string &name, unsigned int units, unsigned int frames);

    void check_all_weights_used() const { weights_.check_all_used(); }

private:
    /// `bias` names the parameter, if there is one.
    void convolve(const std::string &name, const std::string &weights, const std::string &bias, unsigned int channels,
                  Kernel kernel, unsigned int stride, Activation activation, float gain);
    /// A branch that starts with a parameter.
    arm_compute::graph::frontend::SubStream parameter(const std::string &name, const Weights::Shape &shape,
                                                      float limit);
    arm_compute::PadStrideInfo slide_window(Kernel kernel, unsigned int stride);
    arm_compute::graph::ITensorAccessorUPtr bias_for(const std::string &name, unsigned int length, float weight_limit);
    arm_compute::graph::ITensorAccessorUPtr integer_bias(const std::string &name, float weight_limit) const;
    void normalize(const std::string &name);
    void join(const std::vector<Tail> &branches, arm_compute::DataLayoutDimension axis);
    arm_compute::graph::frontend::SubStream branch_at(const Tail &tail);

    arm_compute::graph::frontend::IStream &stream_;
    NetworkSettings settings_;
    bool quantized_;
    arm_compute::QuantizationInfo activations_;
    Weights weights_;
    bool tensorflow_ = false;
    unsigned int channels_;
    unsigned int size_;
};

} // namespace examples
