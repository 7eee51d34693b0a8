// Classifies a picture with ResNeXt-50. Its layers are in networks/ResNet.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::resnext50);
}
