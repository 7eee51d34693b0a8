#include "src/cpu/Copy.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

class Reshape final : public Operator {
public:
    const char *kernel_name() const override { return "copy"; }
    bool may_overwrite(size_t) const override { return true; }

    void run(const Tensors &tensors, const void *) const override
    {
        // Dense memory can be seen under either shape.
        const View src = View::of(tensors.input(ops::Reshape::Src)), dst = View::of(tensors.output);
        if (dst.is_dense() && !src.is_dense()) return copy(src, View::dense(dst.data, dst.type, src.shape));
        const Staged dense(src, src.is_dense(), Staged::Read);
        copy(View::dense(dense.view().data, src.type, dst.shape), dst);
    }
};

} // namespace

Status make(const ops::Reshape &, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding(inputs, output));
    result = std::make_unique<Reshape>();
    return {};
}

} // namespace arm_compute::cpu
