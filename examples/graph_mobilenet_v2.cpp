// Classifies a picture with MobileNet v2. Its layers are in networks/MobileNet.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::mobilenet_v2);
}
