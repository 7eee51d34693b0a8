#include "src/cpu/operators/BorrowedTensor.h"
#include "src/cpu/operators/WideLevels.h"
#include "src/cpu/operators/WideRounding.h"

namespace arm_compute::cpu {
namespace {

/// The operands of an arithmetic operator, as dense F32.
struct RealOperands {
    TensorInfo left, right, output;
};

/// Dequantizes, runs the operator for F32, and rounds.
class WideArithmetic final : public Operator {
public:
    WideArithmetic(const ops::Inputs &inputs, const ITensorInfo &output, RealOperands reals, OperatorPtr in_floats)
        : reals_(std::move(reals)), in_floats_(std::move(in_floats)),
          read_left_(Converter::reading(*inputs[ops::Arithmetic::Left], DataType::F32)),
          read_right_(Converter::reading(*inputs[ops::Arithmetic::Right], DataType::F32)),
          rounding_(reals_.output, output)
    {
    }

    const char *kernel_name() const override { return in_floats_->kernel_name(); }
    bool may_overwrite(size_t) const override { return true; }

    void run(const Tensors &tensors, const void *) const override
    {
        const Converted a(View::of(tensors.input(ops::Arithmetic::Left)), read_left_, Converted::Read);
        const Converted b(View::of(tensors.input(ops::Arithmetic::Right)), read_right_, Converted::Read);
        const Scratch memory(reals_.output.total_size());
        BorrowedTensor left(reals_.left, a.view().data), right(reals_.right, b.view().data),
            result(reals_.output, memory.data());
        const ITensor *inputs[] = {&left, &right};
        in_floats_->run({inputs, std::size(inputs), &result}, nullptr);
        rounding_.run(View::of(&result), View::of(tensors.output));
    }

private:
    RealOperands reals_;
    OperatorPtr in_floats_;
    Converter read_left_, read_right_;
    WideRounding rounding_;
};

} // namespace

Status make_wide_arithmetic(const ops::Arithmetic &op, const ops::Inputs &inputs, const ITensorInfo &output,
                            OperatorPtr &result)
{
    ARMATURE_REQUIRE(!op.activation.enabled(), "an activation is set, but type QSYMM16 takes none");
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input1", "input2"}, inputs, output));
    RealOperands reals{ops::retyped(*inputs[ops::Arithmetic::Left], DataType::F32),
                       ops::retyped(*inputs[ops::Arithmetic::Right], DataType::F32),
                       ops::retyped(output, DataType::F32)};
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("the output as F32", &reals.output));
    OperatorPtr in_floats;
    ARM_COMPUTE_RETURN_ON_ERROR(make(op, {&reals.left, &reals.right}, reals.output, in_floats));
    result = std::make_unique<WideArithmetic>(inputs, output, std::move(reals), std::move(in_floats));
    return {};
}

} // namespace arm_compute::cpu
