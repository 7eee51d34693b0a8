#include "src/cpu/Copy.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

class Slice final : public Operator {
public:
    explicit Slice(ops::Slice op) : op_(std::move(op)) {}

    const char *kernel_name() const override { return "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        View taken = View::of(tensors.input(ops::Slice::Src));
        for (size_t d = 0; d < op_.ranges.size(); ++d) {
            const ops::Slice::Range &range = op_.ranges[d];
            taken = taken.slice(d, range.start, range.count);
            if (range.count > 1) taken.strides[d] *= range.step;
        }
        copy(taken, View::of(tensors.output));
    }

private:
    ops::Slice op_;
};

} // namespace

Status make(const ops::Slice &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_movable(inputs, output));
    result = std::make_unique<Slice>(op);
    return {};
}

} // namespace arm_compute::cpu
