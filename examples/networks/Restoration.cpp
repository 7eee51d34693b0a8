// Networks that turn a picture into a better one.
#include "examples/networks/Builder.h"

namespace examples {

// Dong et al., "Image Super-Resolution Using Deep Convolutional Networks", 2014.
Network srcnn955()
{
    return image_network("SRCNN 9-5-5", 300, [](Builder &net) {
        net.biased_convolution("conv1", 64, 9, 1, Activation::Relu);
        net.biased_convolution("conv2", 32, 5, 1, Activation::Relu);
        net.biased_convolution("conv3", 3, 5, 1, Activation::None);
    });
}

// Kim et al., "Accurate Image Super-Resolution Using Very Deep Convolutional Networks", 2015.
Network vgg_vdsr()
{
    const auto add_layers = [](Builder &net) {
        const Builder::Tail luminance = net.tail();
        for (unsigned int layer = 1; layer < 20; ++layer)
            net.biased_convolution("conv" + std::to_string(layer), 64, 3, 1, Activation::Relu);
        net.biased_convolution("conv20", 1, 3, 1, Activation::None, 0.3F);
        net.add(luminance, Activation::None);
    };
    return image_network("VDSR", 192, add_layers, 1);
}

// Lim et al., "Enhanced Deep Residual Networks for Single Image Super-Resolution", 2017: the baseline model.
Network edsr()
{
    return image_network("EDSR baseline x2", 128, [](Builder &net) {
        net.biased_convolution("head", 64, 3, 1, Activation::None);
        const Builder::Tail head = net.tail();
        for (unsigned int block = 0; block < 16; ++block) {
            const std::string name = "body." + std::to_string(block);
            const Builder::Tail input = net.tail();
            net.biased_convolution(name + ".0", 64, 3, 1, Activation::Relu);
            net.biased_convolution(name + ".1", 64, 3, 1, Activation::None, 0.3F);
            net.add(input, Activation::None);
        }
        net.biased_convolution("body.16", 64, 3, 1, Activation::None);
        net.add(head, Activation::None);
        net.biased_convolution("upsample", 4 * 64, 3, 1, Activation::None);
        net.depth_to_space();
        net.biased_convolution("tail", 3, 3, 1, Activation::None);
    });
}

// Ignatov et al., "DSLR-Quality Photos on Mobile Devices with Deep Convolutional Networks", 2017.
Network resnet12()
{
    return image_network("ResNet-12", 128, [](Builder &net) {
        net.biased_convolution("conv1", 64, 9, 1, Activation::Relu);
        for (unsigned int block = 0; block < 4; ++block) {
            const std::string name = "block" + std::to_string(block);
            const Builder::Tail input = net.tail();
            net.convolution(name + ".0", 64, 3, 1, Activation::Relu);
            net.convolution(name + ".1", 64, 3, 1, Activation::Relu, 0.3F);
            net.add(input, Activation::None);
        }
        net.biased_convolution("conv10", 64, 3, 1, Activation::Relu);
        net.biased_convolution("conv11", 64, 3, 1, Activation::Relu);
        net.biased_convolution("conv12", 3, 9, 1, Activation::None);
        net.activate(arm_compute::ActivationLayerInfo(arm_compute::graph::Activation::TANH, 0.58F, 1));
        net.scale(1, 0.5F);
    });
}

} // namespace examples
