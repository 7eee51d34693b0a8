// Gives the probability of each letter in 16 frames of speech, with DeepSpeech. Its layers are in networks/Speech.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::deepspeech_v0_4_1);
}
