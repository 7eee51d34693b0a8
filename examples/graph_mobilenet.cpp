// Classifies a picture with MobileNet v1. Its layers are in networks/MobileNet.cpp.
#include "examples/networks/Runner.h"

namespace {

class MobileNet final : public examples::Runner {
public:
    MobileNet() { model_id_->set_help("0, the default, is full width at 224x224; any other is 75% width at 160x160"); }

private:
    examples::Network network() const override
    {
        return model_id_->value() == 0 ? examples::mobilenet_v1(1, 224) : examples::mobilenet_v1(0.75F, 160);
    }

    using IntegerOption = arm_compute::utils::SimpleOption<int>;
    IntegerOption *model_id_ = parser().add_option<IntegerOption>("model-id", 0);
};

} // namespace

int main(int argc, char **argv)
{
    return arm_compute::utils::run_example<MobileNet>(argc, argv);
}
