#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Levels.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

/// An input. It is copied if it has no kernel.
struct Piece {
    const kernels::QuantizeKernel *kernel = nullptr;
    kernels::Affine levels;
};

class Concatenate final : public Operator {
public:
    Concatenate(size_t axis, std::vector<Piece> pieces, kernels::Affine levels)
        : axis_(axis), pieces_(std::move(pieces)), levels_(levels)
    {
    }

    const char *kernel_name() const override { return "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View output = View::of(tensors.output);
        for (size_t input = 0, position = 0; input < pieces_.size(); ++input) {
            const Piece &piece = pieces_[input];
            const View src = View::of(tensors.input(input)), dst = output.slice(axis_, position, src.shape[axis_]);
            if (piece.kernel)
                recode(*piece.kernel, src, piece.levels, dst, levels_);
            else
                copy(src, dst);
            position += src.shape[axis_];
        }
    }

private:
    size_t axis_;
    std::vector<Piece> pieces_;
    kernels::Affine levels_;
};

} // namespace

Status make(const ops::Concatenate &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const DataType type = output.data_type();
    std::vector<Piece> pieces(inputs.size());
    if (!is_data_type_quantized_asymmetric_char(type))
        ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding(inputs, output));
    for (size_t i = 0; i < inputs.size(); ++i) {
        if (!is_data_type_quantized(type) || inputs[i]->quantization_info() == output.quantization_info()) continue;
        ARM_COMPUTE_RETURN_ON_ERROR(
            require_fixed_levels({("input " + std::to_string(i)).c_str()}, {inputs[i]}, output));
        pieces[i] = {quantize_kernel(type, type), levels_of(*inputs[i])};
    }
    result = std::make_unique<Concatenate>(op.axis, std::move(pieces), levels_of(output));
    return {};
}

} // namespace arm_compute::cpu
