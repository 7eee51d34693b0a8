// Classifies a picture with ShuffleNet. Its layers are in networks/ShuffleNet.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::shufflenet);
}
