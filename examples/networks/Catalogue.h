// The networks. This includes nothing, so that each program compiles at once.
#pragma once

namespace examples {

struct Network;

Network alexnet();
Network deepspeech_v0_4_1();
Network edsr();
Network googlenet();
Network inception_resnet_v1();
Network inception_resnet_v2();
Network inception_v3();
Network inception_v4();
Network lenet();
/// `width` scales the channel counts.
Network mobilenet_v1(float width = 1, unsigned int size = 224);
Network mobilenet_v2();
Network resnet12();
Network resnet50();
Network resnet_v2_50();
Network resnext50();
Network shufflenet();
Network squeezenet();
Network squeezenet_v1_1();
Network srcnn955();
Network vgg16();
Network vgg19();
Network vgg_vdsr();
Network yolov3();

/// The whole of a program: see Runner.
int run_network(int argc, char **argv, Network (*network)());

} // namespace examples
