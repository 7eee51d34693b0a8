#include "src/cpu/operators/Mapping.h"

namespace arm_compute::cpu {
namespace {

class Cast final : public Operator {
public:
    explicit Cast(const Converter &converter) : converter_(converter) {}

    const char *kernel_name() const override { return converter_.kernel_name(); }

    void run(const Tensors &tensors, const void *) const override
    {
        converter_.run(View::of(tensors.input(ops::Cast::Src)), View::of(tensors.output));
    }

private:
    Converter converter_;
};

} // namespace

Status make(const ops::Cast &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[ops::Cast::Src];
    ARM_COMPUTE_RETURN_ON_ERROR(require_number(src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_number(output, "the output"));
    result = std::make_unique<Cast>(Converter(src.data_type(), output.data_type(), op.policy == ConvertPolicy::WRAP));
    return {};
}

} // namespace arm_compute::cpu
