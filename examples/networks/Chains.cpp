// Classifiers without branches.
#include "examples/networks/Builder.h"

namespace examples {
namespace {

void add_wide_classifier(Builder &net)
{
    net.fully_connected("fc6", 4096, Activation::Relu);
    net.fully_connected("fc7", 4096, Activation::Relu);
    net.fully_connected("fc8", 1000, Activation::None);
}

// Simonyan and Zisserman, "Very Deep Convolutional Networks for Large-Scale Image Recognition", 2014.
void add_vgg_layers(Builder &net, unsigned int late_depth)
{
    for (unsigned int stage = 1; stage <= 5; ++stage) {
        const std::string number = std::to_string(stage);
        for (unsigned int layer = 1; layer <= (stage <= 2 ? 2 : late_depth); ++layer)
            net.biased_convolution("conv" + number + "_" + std::to_string(layer), std::min(32U << stage, 512U), 3, 1,
                                   Activation::Relu);
        net.max_pool("pool" + number, valid(2));
    }
    add_wide_classifier(net);
}

} // namespace

// LeCun et al., "Gradient-Based Learning Applied to Document Recognition", 1998, with the sizes of Caffe's tutorial.
Network lenet()
{
    const auto add_layers = [](Builder &net) {
        net.biased_convolution("conv1", 20, valid(5), 1, Activation::None);
        net.max_pool("pool1", valid(2));
        net.biased_convolution("conv2", 50, valid(5), 1, Activation::None);
        net.max_pool("pool2", valid(2));
        net.fully_connected("ip1", 500, Activation::Relu);
        net.fully_connected("ip2", 10, Activation::None);
    };
    Network network = image_network("LeNet", 28, add_layers, 1);
    network.classifies = true;
    return network;
}

// Krizhevsky et al., "ImageNet Classification with Deep Convolutional Neural Networks", 2012.
Network alexnet()
{
    return imagenet_classifier("AlexNet", 227, [](Builder &net) {
        net.biased_convolution("conv1", 96, valid(11), 4, Activation::Relu);
        net.local_response("norm1");
        net.max_pool("pool1", valid(3));
        net.biased_convolution("conv2", 256, grouped(5, 2), 1, Activation::Relu);
        net.local_response("norm2");
        net.max_pool("pool2", valid(3));
        net.biased_convolution("conv3", 384, 3, 1, Activation::Relu);
        net.biased_convolution("conv4", 384, grouped(3, 2), 1, Activation::Relu);
        net.biased_convolution("conv5", 256, grouped(3, 2), 1, Activation::Relu);
        net.max_pool("pool5", valid(3));
        add_wide_classifier(net);
    });
}

Network vgg16()
{
    return imagenet_classifier("VGG-16", 224, [](Builder &net) { add_vgg_layers(net, 3); });
}

Network vgg19()
{
    return imagenet_classifier("VGG-19", 224, [](Builder &net) { add_vgg_layers(net, 4); });
}

} // namespace examples
