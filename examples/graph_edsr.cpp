// Doubles a picture's size with EDSR. Its layers are in networks/Restoration.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::edsr);
}
