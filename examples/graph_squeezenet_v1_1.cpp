// Classifies a picture with SqueezeNet 1.1. Its layers are in networks/SqueezeNet.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::squeezenet_v1_1);
}
