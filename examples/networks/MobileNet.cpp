// Howard et al., "MobileNets", 2017, and Sandler et al., "MobileNetV2: Inverted Residuals and Linear Bottlenecks",
// 2018.
#include "examples/networks/Builder.h"

namespace examples {
namespace {

constexpr unsigned int classes = 1001; // ImageNet's, after one for the background

void add_v1_layers(Builder &net, float width)
{
    const auto scaled = [width](unsigned int channels) {
        return static_cast<unsigned int>(static_cast<float>(channels) * width);
    };
    net.use_tensorflow_conventions();
    net.convolution("mobilenet_v1.conv_stem", scaled(32), 3, 2, Activation::Relu6);
    unsigned int layer = 0;
    for (const unsigned int channels : {64, 128, 128, 256, 256, 512, 512, 512, 512, 512, 512, 1024, 1024}) {
        const bool shrinks = layer > 0 && scaled(channels) != net.tail().channels;
        net.depthwise("mobilenet_v1.layer." + std::to_string(layer++), shrinks ? 2 : 1, Activation::Relu6);
        net.convolution("mobilenet_v1.layer." + std::to_string(layer++), scaled(channels), 1, 1, Activation::Relu6);
    }
    net.classifier("classifier", classes);
}

void inverted_residual(Builder &net, const std::string &name, unsigned int channels, unsigned int stride)
{
    const Builder::Tail input = net.tail();
    const bool residual = stride == 1 && input.channels == channels;
    net.convolution(name + ".expand_1x1", 6 * input.channels, 1, 1, Activation::Relu6);
    net.depthwise(name + ".conv_3x3", stride, Activation::Relu6);
    net.convolution(name + ".reduce_1x1", channels, 1, 1, Activation::None, residual ? 0.3F : 1);
    if (residual) net.add(input, Activation::None);
}

void add_v2_layers(Builder &net)
{
    struct Stage {
        unsigned int channels, blocks, stride;
    };
    net.use_tensorflow_conventions();
    net.convolution("mobilenet_v2.conv_stem.first_conv", 32, 3, 2, Activation::Relu6);
    net.depthwise("mobilenet_v2.conv_stem.conv_3x3", 1, Activation::Relu6);
    net.convolution("mobilenet_v2.conv_stem.reduce_1x1", 16, 1, 1, Activation::None);
    unsigned int layer = 0;
    for (const Stage &stage : {Stage{24, 2, 2}, {32, 3, 2}, {64, 4, 2}, {96, 3, 1}, {160, 3, 2}, {320, 1, 1}})
        for (unsigned int block = 0; block < stage.blocks; ++block)
            inverted_residual(net, "mobilenet_v2.layer." + std::to_string(layer++), stage.channels,
                              block == 0 ? stage.stride : 1);
    net.convolution("mobilenet_v2.conv_1x1", 1280, 1, 1, Activation::Relu6);
    net.classifier("classifier", classes);
}

Network mobilenet(std::string name, unsigned int size, std::function<void(Builder &)> add_layers)
{
    using arm_compute::utils::detail::Filter;
    return {std::move(name),      size, {32, Filter::Bilinear}, {{0.5F, 0.5F, 0.5F}}, {{0.5F, 0.5F, 0.5F}},
            std::move(add_layers)};
}

} // namespace

Network mobilenet_v1(float width, unsigned int size)
{
    return mobilenet("MobileNet v1 at " + std::to_string(std::lround(100 * width)) + "% width", size,
                     [width](Builder &net) { add_v1_layers(net, width); });
}

Network mobilenet_v2()
{
    return mobilenet("MobileNet v2", 224, add_v2_layers);
}

} // namespace examples
