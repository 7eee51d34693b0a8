#include "src/cpu/Copy.h"
#include "src/cpu/Levels.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

#include <algorithm>
#include <cstring>

namespace arm_compute::cpu {
namespace {

class Triangle final : public Operator {
public:
    Triangle(const ops::Triangle &op, const ITensorInfo &output)
        : upper_(op.upper),
          diagonal_(std::clamp(op.diagonal, -int64_t(output.dimension(1)), int64_t(output.dimension(0)))),
          zero_(0., output.data_type(), output.quantization_info())
    {
    }

    const char *kernel_name() const override { return "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View input = View::of(tensors.input(ops::Triangle::Src)), output = View::of(tensors.output);
        const Staged staged_input(input, input.is_dense(), Staged::Read);
        const Staged staged_output(output, output.is_dense(), Staged::Write);
        const View &src = staged_input.view(), &dst = staged_output.view();
        fill(dst, &zero_.value);

        const size_t columns = dst.shape[0], size = dst.element_size;
        parallel_ranges("Triangle", dst.elements() / columns, double(columns * size) / 16 + 10,
                        [&](size_t begin, size_t end) {
                            for (size_t row = begin; row < end; ++row) {
                                const int64_t edge = int64_t(row % dst.shape[1]) + diagonal_ + (upper_ ? 0 : 1);
                                const auto left = size_t(std::clamp<int64_t>(edge, 0, int64_t(columns)));
                                const size_t at = (row * columns + (upper_ ? left : 0)) * size;
                                std::memcpy(dst.data + at, src.data + at, (upper_ ? columns - left : left) * size);
                            }
                        });
        staged_output.write_back();
    }

private:
    bool upper_;
    int64_t diagonal_;
    PixelValue zero_;
};

} // namespace

Status make(const ops::Triangle &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding(inputs, output));
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input"}, inputs, output));
    result = std::make_unique<Triangle>(op, output);
    return {};
}

} // namespace arm_compute::cpu
