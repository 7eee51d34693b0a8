// Classifies a picture with Inception v3. Its layers are in networks/Inception.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::inception_v3);
}
