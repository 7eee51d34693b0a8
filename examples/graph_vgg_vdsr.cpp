// Sharpens the luminance of an enlarged picture with VDSR. Its layers are in networks/Restoration.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::vgg_vdsr);
}
