// Classifies a picture with ResNet-50 v2. Its layers are in networks/ResNet.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::resnet_v2_50);
}
