#include "src/core/kernels/Softmax.h"
#include "src/cpu/Walk.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

namespace arm_compute::cpu {
namespace {

class Softmax final : public Operator {
public:
    Softmax(float beta, size_t axis, const kernels::SoftmaxKernel &kernel) : kernel_(kernel), beta_(beta), axis_(axis)
    {
    }

    const char *kernel_name() const override { return kernel_.name; }
    bool may_overwrite(size_t) const override { return true; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View input = View::of(tensors.input(ops::Softmax::Src)), output = View::of(tensors.output);
        const size_t length = output.shape[axis_];
        // The walk visits the first element of each sequence. Adjacent sequences share vectors, so blocks stay wide.
        const bool adjacent = output.strides[axis_] != ptrdiff_t(output.element_size) || length == 1;
        const size_t sequences = round_up(divide_up(Walk::cached_elements, length), adjacent ? 64 : 1);
        Walk walk({output.slice(axis_, 0, 1), input.slice(axis_, 0, 1)}, sequences);
        walk.with_dense_rows().run(kernel_.name, 4. * double(length), [&](const Walk::Block &block) {
            const Walk::Plane &dst = block.planes[0], &src = block.planes[1];
            for (ptrdiff_t row = 0; row < ptrdiff_t(block.rows); ++row)
                kernel_.run({src.data + row * src.row_stride, dst.data + row * dst.row_stride, input.strides[axis_],
                             output.strides[axis_], length, block.columns, beta_});
        });
    }

private:
    const kernels::SoftmaxKernel &kernel_;
    float beta_;
    size_t axis_;
};

} // namespace

Status make(const ops::Softmax &op, const ops::Inputs &inputs, const ITensorInfo &, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[ops::Softmax::Src];
    const kernels::SoftmaxKernel *kernel = nullptr;
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_kernel(src, kernel, [&](const auto &candidate) { return candidate.logarithm == op.logarithm; }));
    result = std::make_unique<Softmax>(op.beta, op.dimension(src), *kernel);
    return {};
}

} // namespace arm_compute::cpu
