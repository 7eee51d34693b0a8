// Enhances a photograph with a residual network of 12 convolutions. Its layers are in networks/Restoration.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::resnet12);
}
