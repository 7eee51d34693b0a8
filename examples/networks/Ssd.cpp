// Liu et al., "SSD: Single Shot MultiBox Detector", 2016, on Howard et al., "MobileNets", 2017.
#include "examples/networks/Ssd.h"

#include "arm_compute/graph/frontend/DetectionLayers.h"
#include "examples/networks/Builder.h"

namespace examples {

using namespace arm_compute;
using namespace arm_compute::graph::frontend;

namespace {

constexpr unsigned int voc_classes = 21;

/// Returns the six feature maps, from 19x19 down to 1x1.
std::vector<Builder::Tail> add_ssd_features(Builder &net)
{
    std::vector<Builder::Tail> maps;
    net.convolution("stem", 32, 3, 2, Activation::Relu);
    unsigned int block = 0;
    for (const unsigned int channels : {64, 128, 128, 256, 256, 512, 512, 512, 512, 512, 512, 1024, 1024}) {
        const std::string name = "block" + std::to_string(++block);
        net.depthwise(name + ".depthwise", block > 1 && channels != net.tail().channels ? 2 : 1, Activation::Relu);
        net.convolution(name + ".pointwise", channels, 1, 1, Activation::Relu);
        if (block == 11 || block == 13) maps.push_back(net.tail());
    }
    for (const unsigned int channels : {512, 256, 256, 128}) {
        const std::string name = "block" + std::to_string(++block);
        net.convolution(name + ".reduce", channels / 2, 1, 1, Activation::Relu);
        net.convolution(name + ".shrink", channels, 3, 2, Activation::Relu);
        maps.push_back(net.tail());
    }
    return maps;
}

/// Boxes grow from 20% of the image to 95%. The finest map has three shapes, and the others six.
PriorBoxLayerInfo priors_of_map(size_t map)
{
    const std::vector<float> variances{0.1F, 0.1F, 0.2F, 0.2F};
    const float size = 60 + 45 * static_cast<float>(map);
    if (map == 0) return {{size}, variances, 0.5F, true, false, {}, {2}};
    return {{size}, variances, 0.5F, true, false, {std::min<float>(size + 45, ssd_size)}, {2, 3}};
}

/// Six branches, end to end along their first dimension.
SubStream end_to_end(const std::vector<SubStream> &parts, DataLayout layout)
{
    const graph::descriptors::ConcatLayerDescriptor along(layout == DataLayout::NHWC ? DataLayoutDimension::CHANNEL
                                                                                     : DataLayoutDimension::WIDTH);
    SubStream whole = parts[0];
    whole << ConcatLayer(along, SubStream(parts[0]), parts[1], parts[2], parts[3], parts[4], parts[5]);
    return whole;
}

void add_ssd_layers(Builder &net, IStream &stream, const NetworkSettings &settings, int top_k)
{
    const SubStream image(stream);
    const std::vector<Builder::Tail> maps = add_ssd_features(net);
    std::vector<SubStream> locations, logits, priors;
    unsigned int boxes = 0;
    for (size_t map = 0; map < maps.size(); ++map) {
        const std::string name = "head" + std::to_string(map);
        const PriorBoxLayerInfo info = priors_of_map(map);
        const auto shapes = static_cast<unsigned int>(info.aspect_ratios().size() + info.max_sizes().size());
        const auto predict = [&](const char *part, unsigned int length, float gain) {
            net.continue_from(maps[map]);
            net.biased_convolution(name + part, shapes * length, 1, 1, Activation::None, gain);
            if (settings.layout == DataLayout::NCHW)
                stream << PermuteLayer(PermutationVector(2U, 0U, 1U), DataLayout::NHWC);
            return SubStream(stream << FlattenLayer());
        };
        locations.push_back(predict(".locations", 4, 1));
        // The gain lifts some seeded scores above the threshold, so that there is something to suppress.
        logits.push_back(predict(".classes", voc_classes, 3));
        net.continue_from(maps[map]);
        priors.emplace_back(stream << PriorBoxLayer(SubStream(image), info).set_name(name + ".priors"));
        boxes += shapes * maps[map].size * maps[map].size;
    }

    SubStream confidences = end_to_end(logits, DataLayout::NHWC);
    confidences << ReshapeLayer(TensorShape(voc_classes, boxes, settings.batches)) << SoftmaxLayer().set_name("softmax")
                << ReshapeLayer(TensorShape(voc_classes * boxes, settings.batches));
    const DetectionOutputLayerInfo info(voc_classes, true, DetectionOutputLayerCodeType::CENTER_SIZE, top_k, 0.45F, 100,
                                        0, 0.25F);
    stream.forward_tail(end_to_end(locations, DataLayout::NHWC).tail_node());
    stream << DetectionOutputLayer(std::move(confidences), end_to_end(priors, settings.layout), info)
                  .set_name("detections");
}

} // namespace

void add_ssd_mobilenet(IStream &stream, const NetworkSettings &settings, graph::ITensorAccessorUPtr input, int top_k)
{
    const auto add_layers = [&](Builder &net) { add_ssd_layers(net, stream, settings, top_k); };
    add_network(stream, image_network("SSD", ssd_size, add_layers), settings, std::move(input));
}

} // namespace examples
