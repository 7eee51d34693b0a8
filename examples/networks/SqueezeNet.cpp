// Iandola et al., "SqueezeNet", 2016. Version 1.1 has a smaller stem and pools earlier.
#include "examples/networks/Builder.h"

namespace examples {
namespace {

void fire(Builder &net, const std::string &name, unsigned int width)
{
    net.biased_convolution(name + ".squeeze", width, 1, 1, Activation::Relu);
    const Builder::Tail squeezed = net.tail();
    net.biased_convolution(name + ".expand1x1", 4 * width, 1, 1, Activation::Relu);
    const Builder::Tail narrow = net.tail();
    net.continue_from(squeezed);
    net.biased_convolution(name + ".expand3x3", 4 * width, 3, 1, Activation::Relu);
    net.concatenate({narrow, net.tail()});
}

void add_fires(Builder &net, const std::set<unsigned int> &pooled_before)
{
    for (unsigned int number = 2; number <= 9; ++number) {
        if (pooled_before.count(number) != 0) net.max_pool("pool" + std::to_string(number - 1), rounded_up(3));
        fire(net, "fire" + std::to_string(number), number / 2 * 16);
    }
    net.biased_convolution("conv10", 1000, 1, 1, Activation::Relu);
    net.global_average();
}

} // namespace

Network squeezenet()
{
    return imagenet_classifier("SqueezeNet 1.0", 224, [](Builder &net) {
        net.biased_convolution("conv1", 96, valid(7), 2, Activation::Relu);
        add_fires(net, {2, 5, 9});
    });
}

Network squeezenet_v1_1()
{
    return imagenet_classifier("SqueezeNet 1.1", 227, [](Builder &net) {
        net.biased_convolution("conv1", 64, valid(3), 2, Activation::Relu);
        add_fires(net, {2, 4, 6});
    });
}

} // namespace examples
