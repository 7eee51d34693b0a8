// Classifies a picture with ResNet-50 v1.5. Its layers are in networks/ResNet.cpp.
#include "examples/networks/Classifier.h"

namespace {

class ResNet50 final : public examples::Classifier {
    examples::Network network() const override { return examples::resnet50(); }
};

} // namespace

int main(int argc, char **argv)
{
    return arm_compute::utils::run_example<ResNet50>(argc, argv);
}
