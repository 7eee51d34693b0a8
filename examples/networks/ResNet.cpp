// He et al., "Deep Residual Learning for Image Recognition", 2015. In version 1.5 the 3x3 convolution has the stride.
#include "examples/networks/Builder.h"

namespace examples {
namespace {

void bottleneck(Builder &net, const std::string &name, unsigned int width, unsigned int stride)
{
    const Builder::Tail input = net.tail();
    if (input.channels != 4 * width) net.convolution(name + ".shortcut", 4 * width, 1, stride, Activation::None);
    const Builder::Tail shortcut = net.tail();

    net.continue_from(input);
    net.convolution(name + ".layer.0", width, 1, 1, Activation::Relu);
    net.convolution(name + ".layer.1", width, 3, stride, Activation::Relu);
    net.convolution(name + ".layer.2", 4 * width, 1, 1, Activation::None, 0.3F);
    net.add(shortcut, Activation::Relu);
}

void add_layers(Builder &net)
{
    net.convolution("resnet.embedder.embedder", 64, 7, 2, Activation::Relu);
    net.max_pool("resnet.embedder.pooler");
    const unsigned int depths[] = {3, 4, 6, 3};
    for (unsigned int stage = 0; stage < 4; ++stage)
        for (unsigned int block = 0; block < depths[stage]; ++block)
            bottleneck(net, "resnet.encoder.stages." + std::to_string(stage) + ".layers." + std::to_string(block),
                       64U << stage, stage > 0 && block == 0 ? 2 : 1);
    net.classifier("classifier.1", 1000);
}

} // namespace

Network resnet50()
{
    using arm_compute::utils::detail::Filter;
    return {"ResNet-50 v1.5",           224,       {32, Filter::Bicubic}, {{0.485F, 0.456F, 0.406F}},
            {{0.229F, 0.224F, 0.225F}}, add_layers};
}

} // namespace examples
