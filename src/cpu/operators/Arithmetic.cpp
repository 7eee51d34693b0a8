#include "src/core/kernels/Arithmetic.h"
#include "src/cpu/Activator.h"
#include "src/cpu/Levels.h"
#include "src/cpu/Walk.h"
#include "src/cpu/operators/Mapping.h"
#include "src/cpu/operators/PlainArithmetic.h"
#include "src/cpu/operators/Requirements.h"
#include "src/cpu/operators/WideLevels.h"

namespace arm_compute::cpu {
namespace {

kernels::Operation operation_of(ops::Arithmetic::Kind kind)
{
    using Kind = ops::Arithmetic::Kind;
    using kernels::Operation;
    switch (kind) {
    case Kind::Add: break;
    case Kind::Sub: return Operation::Sub;
    case Kind::Mul: return Operation::Mul;
    case Kind::Div: return Operation::Div;
    case Kind::Max: return Operation::Max;
    case Kind::Min: return Operation::Min;
    case Kind::SquaredDiff: return Operation::SquaredDiff;
    case Kind::Prelu: return Operation::Prelu;
    }
    return Operation::Add;
}

kernels::ArithmeticArgs::Operand operand_of(const Walk::Plane &plane, kernels::Affine levels)
{
    return {plane.data, plane.row_stride, plane.column_stride == 0, levels};
}

class Arithmetic final : public Operator {
public:
    Arithmetic(const ops::Arithmetic &op, const ops::Inputs &inputs, const ITensorInfo &output,
               const kernels::ArithmeticKernel &kernel)
        : kernel_(kernel), activator_(op.activation, kernel.type, output.quantization_info().uniform()),
          scale_(op.scale), wraps_(op.policy == ConvertPolicy::WRAP), left_(levels_of(*inputs[ops::Arithmetic::Left])),
          right_(levels_of(*inputs[ops::Arithmetic::Right])), output_(levels_of(output))
    {
    }

    const char *kernel_name() const override { return kernel_.name; }
    bool may_overwrite(size_t) const override { return true; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View output = View::of(tensors.output);
        Walk walk({output, View::of(tensors.input(ops::Arithmetic::Left)).broadcast_to(output.shape),
                   View::of(tensors.input(ops::Arithmetic::Right)).broadcast_to(output.shape)},
                  Walk::cached_elements * sizeof(float) / output.element_size);
        walk.with_dense_rows(1).run(
            kernel_.name, 0.1875 * double(output.element_size) + activator_.cycles_per_element(),
            [&](const Walk::Block &block) {
                const Walk::Plane &dst = block.planes[0];
                kernel_.run({operand_of(block.planes[1], left_), operand_of(block.planes[2], right_), dst.data,
                             dst.row_stride, block.rows, block.columns, scale_, activator_.min(), activator_.max(),
                             output_, wraps_});
                activator_.finish(dst.data, block.rows, block.columns, dst.row_stride);
            });
    }

private:
    const kernels::ArithmeticKernel &kernel_;
    Activator activator_;
    float scale_;
    bool wraps_;
    kernels::Affine left_, right_, output_;
};

} // namespace

Status make(const ops::Arithmetic &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    if (output.data_type() == DataType::QSYMM16) return make_wide_arithmetic(op, inputs, output, result);
    const DataType type = output.data_type();
    const auto suits = [&](const auto &candidate) { return candidate.operation == operation_of(op.kind); };
    if (working_type(type) != DataType::F32) {
        ARMATURE_REQUIRE(!op.activation.enabled(), "an activation is set, but type ", type, " takes none");
        ARMATURE_REQUIRE(op.scale == 1.f, "scale is ", op.scale, ", but for type ", type, " must be 1");
        if (!typed_kernel<kernels::ArithmeticKernel>(type, suits))
            return make_plain_arithmetic(op, operation_of(op.kind), inputs, result);
    }
    const kernels::ArithmeticKernel *kernel = nullptr;
    ARM_COMPUTE_RETURN_ON_ERROR(require_kernel(*inputs[ops::Arithmetic::Left], kernel, suits));
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input1", "input2"}, inputs, output));
    result = std::make_unique<Arithmetic>(op, inputs, output, *kernel);
    return {};
}

} // namespace arm_compute::cpu
