// He et al., "Deep Residual Learning for Image Recognition", 2015. In version 1.5 the 3x3 convolution has the stride.
// Version 2 is their "Identity Mappings in Deep Residual Networks", 2016. ResNeXt is from Xie et al., "Aggregated
// Residual Transformations for Deep Neural Networks", 2016.
#include "examples/networks/Builder.h"

namespace examples {
namespace {

void bottleneck(Builder &net, const std::string &name, unsigned int channels, unsigned int stride, unsigned int width,
                unsigned int groups)
{
    const Builder::Tail input = net.tail();
    if (input.channels != channels) net.convolution(name + ".shortcut", channels, 1, stride, Activation::None);
    const Builder::Tail shortcut = net.tail();

    net.continue_from(input);
    net.convolution(name + ".layer.0", width, 1, 1, Activation::Relu);
    net.convolution(name + ".layer.1", width, grouped(3, groups), stride, Activation::Relu);
    net.convolution(name + ".layer.2", channels, 1, 1, Activation::None, 0.3F);
    net.add(shortcut, Activation::Relu);
}

void preactivated_bottleneck(Builder &net, const std::string &name, unsigned int channels, unsigned int stride)
{
    Builder::Tail shortcut = net.tail();
    net.preactivate(name);
    const Builder::Tail input = net.tail();
    if (input.channels != channels) {
        net.bare_convolution(name + ".shortcut", channels, 1, stride);
        shortcut = net.tail();
    }

    net.continue_from(input);
    net.convolution(name + ".layer.0", channels / 4, 1, 1, Activation::Relu);
    net.convolution(name + ".layer.1", channels / 4, 3, stride, Activation::Relu);
    net.bare_convolution(name + ".layer.2", channels, 1, 1, 0.3F);
    net.add(shortcut, Activation::None);
}

/// Calls `add_block(name, channels, stride)` for each of the 16 blocks.
template <typename AddBlock>
void add_stages(Builder &net, AddBlock add_block)
{
    net.max_pool("resnet.embedder.pooler");
    const unsigned int depths[] = {3, 4, 6, 3};
    for (unsigned int stage = 0; stage < 4; ++stage)
        for (unsigned int block = 0; block < depths[stage]; ++block)
            add_block("resnet.encoder.stages." + std::to_string(stage) + ".layers." + std::to_string(block),
                      256U << stage, stage > 0 && block == 0 ? 2U : 1U);
}

/// A block is `narrowing` times narrower inside than outside.
void add_layers(Builder &net, unsigned int narrowing, unsigned int groups)
{
    net.convolution("resnet.embedder.embedder", 64, 7, 2, Activation::Relu);
    add_stages(net, [&](const std::string &name, unsigned int channels, unsigned int stride) {
        bottleneck(net, name, channels, stride, channels / narrowing, groups);
    });
    net.classifier("classifier.1", 1000);
}

} // namespace

Network resnet50()
{
    Network network = imagenet_classifier("ResNet-50 v1.5", 224, [](Builder &net) { add_layers(net, 4, 1); });
    network.framing.filter = arm_compute::utils::detail::Filter::Bicubic;
    return network;
}

Network resnext50()
{
    return imagenet_classifier("ResNeXt-50 32x4d", 224, [](Builder &net) { add_layers(net, 2, 32); });
}

Network resnet_v2_50()
{
    return imagenet_classifier("ResNet-50 v2", 224, [](Builder &net) {
        net.bare_convolution("resnet.embedder.embedder", 64, 7, 2);
        add_stages(net, [&](const std::string &name, unsigned int channels, unsigned int stride) {
            preactivated_bottleneck(net, name, channels, stride);
        });
        net.preactivate("resnet.final");
        net.classifier("classifier.1", 1000);
    });
}

} // namespace examples
