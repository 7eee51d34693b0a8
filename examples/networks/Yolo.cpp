// Redmon and Farhadi, "YOLOv3: An Incremental Improvement", 2018.
#include "examples/networks/Builder.h"

namespace examples {
namespace {

constexpr unsigned int anchors = 3;
constexpr unsigned int box_length = 4 + 1 + 80; // The position and size, the objectness, and COCO's classes

/// Returns the ends of the five stages, the coarsest last.
std::vector<Builder::Tail> darknet53(Builder &net)
{
    std::vector<Builder::Tail> stages;
    net.convolution("stem", 32, 3, 1, Activation::LeakyRelu);
    for (const unsigned int blocks : {1, 2, 8, 8, 4}) {
        const std::string stage = "stage" + std::to_string(stages.size());
        const unsigned int channels = 2 * net.tail().channels;
        net.convolution(stage + ".shrink", channels, 3, 2, Activation::LeakyRelu);
        for (unsigned int block = 0; block < blocks; ++block) {
            const std::string name = stage + "." + std::to_string(block);
            const Builder::Tail input = net.tail();
            net.convolution(name + ".0", channels / 2, 1, 1, Activation::LeakyRelu);
            net.convolution(name + ".1", channels, 3, 1, Activation::LeakyRelu, 0.1F);
            net.add(input, Activation::None);
        }
        stages.push_back(net.tail());
    }
    return stages;
}

void add_yolo_layers(Builder &net)
{
    const std::vector<Builder::Tail> stages = darknet53(net);
    std::vector<Builder::Tail> predictions;
    for (unsigned int scale = 0; scale < 3; ++scale) {
        const std::string name = "head" + std::to_string(scale);
        const unsigned int width = 512U >> scale;
        if (scale > 0) {
            net.convolution(name + ".lateral", width, 1, 1, Activation::LeakyRelu);
            net.upsample();
            net.concatenate({net.tail(), stages[4 - scale]});
        }
        Builder::Tail route{};
        for (unsigned int pair = 0; pair < 3; ++pair) {
            net.convolution(name + "." + std::to_string(2 * pair), width, 1, 1, Activation::LeakyRelu);
            route = net.tail();
            net.convolution(name + "." + std::to_string(2 * pair + 1), 2 * width, 3, 1, Activation::LeakyRelu);
        }
        net.biased_convolution(name + ".boxes", anchors * box_length, 1, 1, Activation::None);
        predictions.push_back(net.tail());
        net.continue_from(route);
    }
    net.list_records(predictions, box_length);
}

} // namespace

Network yolov3()
{
    return image_network("YOLOv3", 416, add_yolo_layers);
}

} // namespace examples
