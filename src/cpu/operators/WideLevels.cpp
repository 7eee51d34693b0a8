#include "src/cpu/operators/WideLevels.h"

#include "src/cpu/Levels.h"
#include "src/cpu/Mapper.h"
#include "src/cpu/Walk.h"
#include "src/cpu/operators/BorrowedTensor.h"
#include "src/cpu/operators/Ternary.h"

#include <cmath>
#include <mutex>

namespace arm_compute::cpu {
namespace {

/// Gives real values the nearest levels of a QSYMM16 tensor.
class WideRounding {
public:
    WideRounding(const ITensorInfo &src, const ITensorInfo &dst) : scale_(levels_of(dst).scale)
    {
        const kernels::TernaryKernel &kernel = *ternary_kernel(kernels::Ternary::Quantize);
        mapper_ = {kernel.name,
                   kernel.run,
                   {Converter::reading(src, DataType::F32)},
                   Converter(DataType::S32, DataType::S16, false),
                   1};
    }

    const char *kernel_name() const { return mapper_.name; }

    void run(const View &src, const View &dst) const
    {
        const int32_t zero = 0;
        mapper_.run(dst, {src, constant_view(scale_, DataType::F32), constant_view(zero, DataType::S32)});
    }

private:
    Mapper mapper_;
    float scale_;
};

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

/// The kernels for F32 differ in their last bits between ISAs, which a table does not.
class WideActivation final : public Operator {
public:
    WideActivation(const Formula &formula, float from_scale, float to_scale)
        : formula_(formula), from_scale_(from_scale), to_scale_(to_scale)
    {
    }

    const char *kernel_name() const override { return "lookup_16"; }
    bool may_overwrite(size_t) const override { return true; }

    void run(const Tensors &tensors, const void *) const override
    {
        // Not before, since validation makes operators too.
        std::call_once(filled_, [&] { table_ = wide_table(formula_, from_scale_, to_scale_); });
        Walk walk({View::of(tensors.output), View::of(tensors.input(ops::Activation::Src))});
        walk.with_dense_rows().run(kernel_name(), 2, [&](const Walk::Block &block) {
            const Walk::Plane &dst = block.planes[0], &src = block.planes[1];
            for (ptrdiff_t row = 0; row < ptrdiff_t(block.rows); ++row) {
                const auto *bits = reinterpret_cast<const uint16_t *>(src.data + row * src.row_stride);
                std::transform(bits, bits + block.columns, reinterpret_cast<int16_t *>(dst.data + row * dst.row_stride),
                               [&](uint16_t index) { return table_[index]; });
            }
        });
    }

private:
    Formula formula_;
    float from_scale_, to_scale_;
    mutable std::once_flag filled_;
    mutable std::vector<int16_t> table_;
};

} // namespace

std::vector<int16_t> wide_table(const Formula &formula, float from_scale, float to_scale)
{
    std::vector<int16_t> table(1 << 16);
    for (int32_t level = INT16_MIN; level <= INT16_MAX; ++level) {
        const double steps = std::round(formula(double(level) * from_scale) / to_scale);
        table[uint16_t(level)] = int16_t(std::isnan(steps) ? 0 : std::clamp<double>(steps, INT16_MIN, INT16_MAX));
    }
    return table;
}

Status make_wide(const ops::Activation &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input"}, inputs, output));
    result = std::make_unique<WideActivation>(Formula::of(op.activation),
                                              levels_of(*inputs[ops::Activation::Src]).scale, levels_of(output).scale);
    return {};
}

Status make_wide(const ops::Arithmetic &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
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

Status make_wide(const ops::Quantize &, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input"}, inputs, output));
    result = std::make_unique<WideQuantize>(*inputs[ops::Quantize::Src], output);
    return {};
}

} // namespace arm_compute::cpu
