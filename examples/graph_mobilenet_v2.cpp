// Classifies a picture with MobileNet v2. Its layers are in networks/MobileNet.cpp.
#include "examples/networks/Classifier.h"

namespace {

class MobileNetV2 final : public examples::Classifier {
    examples::Network network() const override { return examples::mobilenet_v2(); }
};

} // namespace

int main(int argc, char **argv)
{
    return arm_compute::utils::run_example<MobileNetV2>(argc, argv);
}
