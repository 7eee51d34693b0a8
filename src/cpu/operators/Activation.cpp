#include "src/cpu/Activator.h"
#include "src/cpu/Walk.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

class Activation final : public Operator {
public:
    Activation(const Formula &formula, const kernels::ActivationKernel &kernel) : formula_(formula), kernel_(kernel) {}

    const char *kernel_name() const override { return kernel_.name; }
    bool may_overwrite(size_t) const override { return true; }

    void run(const Tensors &tensors, const void *) const override
    {
        Walk walk({View::of(tensors.output), View::of(tensors.input(ops::Activation::Src))});
        walk.with_dense_rows().run(kernel_.name, formula_.cycles_per_element(), [&](const Walk::Block &block) {
            const Walk::Plane &dst = block.planes[0], &src = block.planes[1];
            kernel_.run({src.data, dst.data, src.row_stride, dst.row_stride, block.rows, block.columns, formula_.a,
                         formula_.b});
        });
    }

private:
    Formula formula_;
    const kernels::ActivationKernel &kernel_;
};

} // namespace

Status make(const ops::Activation &op, const ops::Inputs &inputs, const ITensorInfo &, OperatorPtr &result)
{
    const Formula formula = Formula::of(op.activation);
    const kernels::ActivationKernel *kernel = nullptr;
    ARM_COMPUTE_RETURN_ON_ERROR(require_kernel(*inputs[ops::Activation::Src], kernel, [&](const auto &candidate) {
        return candidate.curve == formula.curve;
    }));
    result = std::make_unique<Activation>(formula, *kernel);
    return {};
}

} // namespace arm_compute::cpu
