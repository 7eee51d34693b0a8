#include "src/core/kernels/Convert.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Walk.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute::cpu {
namespace {

using kernels::ConvertKernel;

/// The type whose kernels serve `type`.
DataType plain(DataType type)
{
    if (type == DataType::QASYMM8) return DataType::U8;
    if (type == DataType::U32) return DataType::S32;
    return type == DataType::QASYMM8_SIGNED ? DataType::S8 : type;
}

const ConvertKernel *kernel_between(DataType from, DataType to)
{
    return find_kernel<ConvertKernel>([&](const auto &kernel) { return kernel.from == from && kernel.to == to; });
}

/// With no kernel it copies. With two, elements pass through a 32-bit type.
class Cast final : public Operator {
public:
    Cast(const ConvertKernel *first, const ConvertKernel *second, bool wraps)
        : first_(first), second_(second), wraps_(wraps)
    {
    }

    const char *kernel_name() const override { return first_ ? first_->name : "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        View input = View::of(tensors.input(ops::Cast::Src));
        const View output = View::of(tensors.output);
        if (!first_) {
            input.type = output.type;
            return copy(input, output);
        }
        Walk({output, input}).with_dense_rows().run(first_->name, 0.5, [&](const Walk::Block &block) {
            const Walk::Plane &dst = block.planes[0], &src = block.planes[1];
            if (!second_)
                return first_->run(
                    {src.data, dst.data, src.row_stride, dst.row_stride, block.rows, block.columns, wraps_});
            const auto stride = ptrdiff_t(block.columns * sizeof(float));
            const Scratch wide(block.rows * size_t(stride));
            first_->run({src.data, wide.data(), src.row_stride, stride, block.rows, block.columns});
            second_->run({wide.data(), dst.data, stride, dst.row_stride, block.rows, block.columns, wraps_});
        });
    }

private:
    const ConvertKernel *first_, *second_;
    bool wraps_;
};

Status check_types(const ITensorInfo &src, const ITensorInfo &dst)
{
    const std::initializer_list<DataType> types = {
        DataType::F32, DataType::F16, DataType::BFLOAT16, DataType::S32,     DataType::S16,
        DataType::U16, DataType::S8,  DataType::U8,       DataType::QASYMM8, DataType::QASYMM8_SIGNED};
    ARM_COMPUTE_RETURN_ON_ERROR(ops::require_type("input", src, types));
    // What is never negative has the same bits as U32 and as S32.
    const DataType from = plain(src.data_type());
    if (dst.data_type() == DataType::U32 && (from == DataType::U8 || from == DataType::U16)) return {};
    return ops::require_type("the output", dst, types);
}

} // namespace

Status make(const ops::Cast &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[ops::Cast::Src];
    ARM_COMPUTE_RETURN_ON_ERROR(check_types(src, output));
    const DataType from = plain(src.data_type()), to = plain(output.data_type());
    const ConvertKernel *first = kernel_between(from, to), *second = nullptr;
    if (!first && from != to) {
        const bool integers = kernel_between(DataType::S32, from) && kernel_between(DataType::S32, to);
        const DataType wide = integers ? DataType::S32 : DataType::F32;
        first = kernel_between(from, wide);
        second = kernel_between(wide, to);
    }
    result = std::make_unique<Cast>(first, second, op.policy == ConvertPolicy::WRAP);
    return {};
}

} // namespace arm_compute::cpu
