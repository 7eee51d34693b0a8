#include "examples/networks/Networks.h"

#include "examples/networks/Builder.h"
#include "utils/GraphUtils.h"
#include "utils/detail/Seeded.h"

namespace examples {

using namespace arm_compute;

namespace {

class CallingAccessor final : public graph::ITensorAccessor {
public:
    explicit CallingAccessor(std::function<bool(ITensor &)> action) : action_(std::move(action)) {}
    bool access_tensor(ITensor &tensor) override { return action_(tensor); }

private:
    std::function<bool(ITensor &)> action_;
};

} // namespace

Network imagenet_classifier(std::string name, unsigned int size, std::function<void(Builder &)> add_layers)
{
    return {std::move(name),
            size,
            {32, utils::detail::Filter::Bilinear},
            {{0.485F, 0.456F, 0.406F}},
            {{0.229F, 0.224F, 0.225F}},
            std::move(add_layers)};
}

Network image_network(std::string name, unsigned int size, std::function<void(Builder &)> add_layers,
                      unsigned int channels)
{
    return {std::move(name), size, {}, {{0, 0, 0}}, {{1, 1, 1}}, std::move(add_layers), channels, false};
}

Network sequence_network(std::string name, unsigned int frames, unsigned int features,
                         std::function<void(Builder &)> add_layers)
{
    Network network = image_network(std::move(name), frames, std::move(add_layers), features);
    network.is_sequence = true;
    return network;
}

graph::ITensorAccessorUPtr accessor(std::function<bool(ITensor &)> action)
{
    return std::make_unique<CallingAccessor>(std::move(action));
}

void fill_seeded_input(ITensor &tensor)
{
    const size_t count = tensor.info()->tensor_shape().total_size();
    utils::detail::write_values(tensor, utils::detail::seeded_values(count, -1, 1, 0), DataLayout::NCHW);
}

graph::TensorDescriptor input_descriptor(const Network &network, const NetworkSettings &settings)
{
    const TensorShape planar(network.size, network.height(), network.channels, settings.batches);
    return {graph_utils::permute_shape(planar, DataLayout::NCHW, settings.layout), settings.data_type,
            quantization_for(settings.data_type, activation_limit), settings.layout};
}

unsigned int add_network(graph::frontend::IStream &stream, const Network &network, const NetworkSettings &settings,
                         graph::ITensorAccessorUPtr input)
{
    stream << graph::frontend::InputLayer(input_descriptor(network, settings), std::move(input)).set_name("input");
    Builder builder(stream, settings, network.size, network.channels);
    network.add_layers(builder);
    builder.check_all_weights_used();
    return builder.tail().channels;
}

} // namespace examples
