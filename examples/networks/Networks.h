#pragma once

#include "arm_compute/graph.h"
#include "examples/networks/Catalogue.h"
#include "utils/detail/Resize.h"

#include <array>
#include <functional>
#include <string>

namespace examples {

class Builder;

/// A network for square images or for sequences, and the preprocessing that it was trained with.
struct Network {
    std::string name;
    unsigned int size; ///< The input's width and height.
    arm_compute::utils::detail::Framing framing;
    std::array<float, 3> mean; ///< Of red, green and blue from 0 to 1.
    std::array<float, 3> deviation;
    std::function<void(Builder &)> add_layers;
    unsigned int channels = 3;
    bool classifies = true;   ///< Otherwise the result is a tensor to be taken as it is.
    bool is_sequence = false; ///< Then the input is one row, with a pixel for each frame.

    unsigned int height() const { return is_sequence ? 1 : size; }
};

/// With the preprocessing of torchvision's classifiers.
Network imagenet_classifier(std::string name, unsigned int size, std::function<void(Builder &)> add_layers);
/// For a whole picture, with values from 0 to 1.
Network image_network(std::string name, unsigned int size, std::function<void(Builder &)> add_layers,
                      unsigned int channels = 3);

Network sequence_network(std::string name, unsigned int frames, unsigned int features,
                         std::function<void(Builder &)> add_layers);

struct NetworkSettings {
    arm_compute::DataType data_type = arm_compute::DataType::F32;
    arm_compute::DataLayout layout = arm_compute::DataLayout::NHWC;
    unsigned int batches = 1;
    std::string weights_path; ///< A safetensors file or a folder of npy files. If empty, the weights are seeded.
};

arm_compute::graph::TensorDescriptor input_descriptor(const Network &network, const NetworkSettings &settings);

/// Adds the layers from the input to the logits or other result, and returns its number of classes or channels. The
/// caller adds an OutputLayer.
unsigned int add_network(arm_compute::graph::frontend::IStream &stream, const Network &network,
                         const NetworkSettings &settings, arm_compute::graph::ITensorAccessorUPtr input);

/// An accessor that calls `action`.
arm_compute::graph::ITensorAccessorUPtr accessor(std::function<bool(arm_compute::ITensor &)> action);

/// Fills an input of any type with real values from -1 to 1, the same in either layout.
void fill_seeded_input(arm_compute::ITensor &tensor);

} // namespace examples
