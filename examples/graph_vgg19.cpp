// Classifies a picture with VGG-19. Its layers are in networks/Chains.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::vgg19);
}
