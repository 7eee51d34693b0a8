#include "src/cpu/operators/WideLevels.h"
#include "src/cpu/operators/WideRounding.h"

namespace arm_compute::cpu {
namespace {

class WideQuantize final : public Operator {
public:
    WideQuantize(const ITensorInfo &src, const ITensorInfo &dst) : rounding_(src, dst) {}

    const char *kernel_name() const override { return rounding_.kernel_name(); }

    void run(const Tensors &tensors, const void *) const override
    {
        rounding_.run(View::of(tensors.input(ops::Quantize::Src)), View::of(tensors.output));
    }

private:
    WideRounding rounding_;
};

} // namespace

Status make_wide_quantize(const ops::Quantize &, const ops::Inputs &inputs, const ITensorInfo &output,
                          OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input"}, inputs, output));
    result = std::make_unique<WideQuantize>(*inputs[ops::Quantize::Src], output);
    return {};
}

} // namespace arm_compute::cpu
