#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/cpu/Activator.h"
#include "src/cpu/Levels.h"
#include "src/cpu/Walk.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"
#include "src/cpu/operators/TableLookup.h"
#include "src/cpu/operators/WideLevels.h"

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

Status make(const ops::Activation &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    if (output.data_type() == DataType::QSYMM16) return make_wide_activation(op, inputs, output, result);
    const Formula formula = Formula::of(op.activation);
    const ITensorInfo &src = *inputs[ops::Activation::Src];
    if (is_data_type_quantized_asymmetric_char(src.data_type())) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input"}, inputs, output));
        result = table_lookup(
            Table(formula, src.data_type(), src.quantization_info().uniform(), output.quantization_info().uniform()));
        return {};
    }
    const kernels::ActivationKernel *kernel = formula.kernel(src.data_type());
    if (!kernel)
        return refuse_type(
            src, {DataType::F32, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QSYMM16});
    result = std::make_unique<Activation>(formula, *kernel);
    return {};
}

} // namespace arm_compute::cpu
