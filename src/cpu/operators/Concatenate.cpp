#include "src/cpu/Copy.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

class Concatenate final : public Operator {
public:
    Concatenate(size_t axis, size_t input_count) : axis_(axis), input_count_(input_count) {}

    const char *kernel_name() const override { return "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View dst = View::of(tensors.output);
        for (size_t input = 0, position = 0; input < input_count_; ++input) {
            const View src = View::of(tensors.input(input));
            copy(src, dst.slice(axis_, position, src.shape[axis_]));
            position += src.shape[axis_];
        }
    }

private:
    size_t axis_, input_count_;
};

} // namespace

Status make(const ops::Concatenate &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding(inputs, output));
    result = std::make_unique<Concatenate>(op.axis, inputs.size());
    return {};
}

} // namespace arm_compute::cpu
