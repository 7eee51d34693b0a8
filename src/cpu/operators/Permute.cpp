#include "src/cpu/Copy.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

class Permute final : public Operator {
public:
    explicit Permute(const PermutationVector &order) : order_(order) {}

    const char *kernel_name() const override { return "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View src = View::of(tensors.input(ops::Permute::Src));
        View permuted = src;
        for (size_t d = 0; d < order_.num_dimensions(); ++d) {
            permuted.shape[d] = src.shape[order_[d]];
            permuted.strides[d] = src.strides[order_[d]];
        }
        copy(permuted, View::of(tensors.output));
    }

private:
    PermutationVector order_;
};

} // namespace

Status make(const ops::Permute &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding(inputs, output));
    result = std::make_unique<Permute>(op.order);
    return {};
}

} // namespace arm_compute::cpu
