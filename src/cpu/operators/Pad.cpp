#include "src/cpu/Copy.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

class Pad final : public Operator {
public:
    explicit Pad(ops::Pad op) : op_(std::move(op)) {}

    const char *kernel_name() const override { return "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View src = View::of(tensors.input(ops::Pad::Src));
        View filled = View::of(tensors.output);
        for (size_t d = 0; d < op_.padding.size(); ++d) filled = filled.slice(d, op_.padding[d].first, src.shape[d]);
        copy(src, filled);

        // What is filled grows by one dimension at a time, so a corner mirrors a border that is already there.
        const size_t edge = op_.mode == PaddingMode::REFLECT ? 1 : 0;
        for (size_t d = 0; d < op_.padding.size(); ++d) {
            const size_t before = op_.padding[d].first, after = op_.padding[d].second, end = before + src.shape[d];
            filled.data -= ptrdiff_t(before) * filled.strides[d];
            filled.shape[d] = end + after;
            if (before) fill(filled.slice(d, 0, before), d, ptrdiff_t(2 * before + edge) - 1);
            if (after) fill(filled.slice(d, end, after), d, -1 - ptrdiff_t(edge));
        }
    }

private:
    /// `mirror` is the position that the first element of `border` reflects, relative to that element.
    void fill(const View &border, size_t dimension, ptrdiff_t mirror) const
    {
        auto constant = op_.value.value;
        View source = border;
        if (op_.mode == PaddingMode::CONSTANT) {
            source.data = reinterpret_cast<uint8_t *>(&constant);
            source.strides = {};
        } else {
            source.data += mirror * border.strides[dimension];
            source.strides[dimension] = -border.strides[dimension];
        }
        copy(source, border);
    }

    ops::Pad op_;
};

} // namespace

Status make(const ops::Pad &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding(inputs, output));
    result = std::make_unique<Pad>(op);
    return {};
}

} // namespace arm_compute::cpu
