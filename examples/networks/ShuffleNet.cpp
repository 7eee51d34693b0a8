// Zhang et al., "ShuffleNet: An Extremely Efficient Convolutional Neural Network for Mobile Devices", 2017.
#include "examples/networks/Builder.h"

namespace examples {
namespace {

constexpr unsigned int shuffled_groups = 4, stem_channels = 24;

void shuffle_unit(Builder &net, const std::string &name, unsigned int channels)
{
    const Builder::Tail input = net.tail();
    const bool shrinks = input.channels != channels;
    // The stem has too few channels to split.
    const unsigned int first_groups = input.channels == stem_channels ? 1 : shuffled_groups;
    net.convolution(name + ".compress", channels / 4, grouped(1, first_groups), 1, Activation::Relu);
    net.shuffle(shuffled_groups);
    net.depthwise(name + ".depthwise", shrinks ? 2 : 1, Activation::None);
    net.convolution(name + ".expand", shrinks ? channels - input.channels : channels, grouped(1, shuffled_groups), 1,
                    Activation::None, shrinks ? 1 : 0.3F);
    if (!shrinks) return net.add(input, Activation::Relu);

    const Builder::Tail body = net.tail();
    net.continue_from(input);
    net.average_pool(name + ".shortcut", 2);
    net.concatenate({net.tail(), body});
    net.activate(Activation::Relu);
}

} // namespace

Network shufflenet()
{
    return imagenet_classifier("ShuffleNet with 4 groups", 224, [](Builder &net) {
        net.convolution("conv1", stem_channels, 3, 2, Activation::Relu);
        net.max_pool("pool1");
        for (unsigned int stage = 2; stage <= 4; ++stage)
            for (unsigned int unit = 0; unit < (stage == 3 ? 8U : 4U); ++unit)
                shuffle_unit(net, "stage" + std::to_string(stage) + "." + std::to_string(unit), 68U << stage);
        net.classifier("classifier", 1000);
    });
}

} // namespace examples
