// A reduction is a few passes, each over one run of adjacent dimensions, and then one element-wise step.
#include "src/core/kernels/Binary.h"
#include "src/core/kernels/Unary.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Folder.h"
#include "src/cpu/Levels.h"
#include "src/cpu/operators/Mapping.h"
#include "src/cpu/operators/Ternary.h"

#include <algorithm>

namespace arm_compute::cpu {
namespace {

using kernels::Fold;
using ReduceKind = ops::Reduce::Kind;

/// So many bytes, less their zero points, sum within S32.
constexpr size_t most_summed_bytes = size_t(1) << 22;

Fold fold_of(ReduceKind kind, DataType type)
{
    switch (kind) {
    case ReduceKind::Sum:
    case ReduceKind::Mean: break;
    case ReduceKind::Max:
    case ReduceKind::Any: return Fold::Max;
    case ReduceKind::Min:
    case ReduceKind::All: return Fold::Min;
    case ReduceKind::Product: return Fold::Product;
    case ReduceKind::L1: return type == DataType::U64 ? Fold::Sum : Fold::SumOfMagnitudes;
    case ReduceKind::L2:
    case ReduceKind::SumSquares: return Fold::SumOfSquares;
    }
    return Fold::Sum;
}

/// The kernel of the first pass: one that reads the tensor as it is, if that cannot lose anything.
const kernels::ReduceKernel *first_fold(ReduceKind kind, DataType type, size_t count)
{
    const Fold fold = fold_of(kind, type);
    const bool is_integer = is_plain_integer(type);
    if (kind == ReduceKind::L2 && is_integer) return fold_kernel(DataType::F64, fold);
    const bool needs_room = kind == ReduceKind::Mean && is_integer && type != DataType::U64 &&
                            (data_size_from_type(type) > 1 || count > most_summed_bytes);
    for (const DataType candidate : {plain_type(type), working_type(type)})
        if (const auto *kernel = needs_room ? nullptr : fold_kernel(candidate, fold)) return kernel;
    return is_integer ? fold_kernel(DataType::S64, fold) : nullptr;
}

/// Each run of reduced dimensions, the longest first, as it lies once those before it are gone.
std::vector<Axis> axes_to_fold(const ops::Reduce &op, View::Shape shape)
{
    std::vector<Axis> axes;
    for (;;) {
        Axis longest;
        size_t begin = 0, end = 0;
        for (size_t first = 0; first < View::rank; ++first) {
            for (size_t last = first; last < View::rank && (op.reduces(last) || shape[last] == 1); ++last) {
                const Axis axis = Axis::of(shape, first, last);
                if (axis.length > longest.length) longest = axis, begin = first, end = last + 1;
            }
        }
        if (longest.length == 1) break;
        axes.push_back(longest);
        std::fill(shape.begin() + begin, shape.begin() + end, 1);
    }
    if (axes.empty()) axes.push_back({Axis::of(shape, 0, View::rank - 1).length, 1, 1});
    return axes;
}

class Reduce final : public Operator {
public:
    Reduce(const ops::Reduce &op, const ITensorInfo &src, const ITensorInfo &dst, const kernels::ReduceKernel &first)
        : working_(working_type(first.type)), widen_(src.data_type(), first.type),
          count_(int64_t(src.tensor_shape().total_size() / dst.tensor_shape().total_size()))
    {
        plan_passes(op, src, first);
        plan_finish(op.kind, src, dst);
    }

    const char *kernel_name() const override { return passes_[0].kernel->name; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View output = View::of(tensors.output);
        const Converted converted(View::of(tensors.input(ops::Reduce::Src)), widen_, Converted::Read);
        const Staged input(converted.view(), converted.view().is_dense(), Staged::Read);

        // Results only shrink, so they can take turns in two places.
        const Scratch even(result_bytes(0)), odd(result_bytes(1));
        uint8_t *data = input.view().data;
        for (size_t i = 0; i < passes_.size(); ++i) {
            uint8_t *results = i % 2 == 0 ? even.data() : odd.data();
            passes_[i].run(data, results);
            data = results;
        }

        const View folded = View::dense(data, working_, output.shape);
        if (finish_operands_ == 0) return finish_.result.run(folded, output);
        if (finish_operands_ == 1) return finish_.run(output, {folded});
        if (finish_operands_ == 2) return finish_.run(output, {folded, constant_view(count_, DataType::S64)});
        finish_.run(output, {folded, constant_view(levels_.scale, DataType::F32),
                             constant_view(levels_.zero_point, DataType::S32)});
    }

private:
    void plan_passes(const ops::Reduce &op, const ITensorInfo &src, const kernels::ReduceKernel &first)
    {
        // Pieces bound the rounding error of a long sum, and give threads something to share.
        constexpr size_t piece_along = 4096, piece_across = 128, shortest_along = 9;
        const auto *later = fold_kernel(working_, first.fold < Fold::Product ? Fold::Sum : first.fold);
        View::Shape shape;
        for (size_t d = 0; d < View::rank; ++d) shape[d] = src.dimension(d);
        for (Axis axis : axes_to_fold(op, shape)) {
            do {
                passes_.push_back({passes_.empty() ? &first : later, axis, data_size_from_type(working_),
                                   axis.inner == 1 ? piece_along : piece_across, shortest_along});
                axis = passes_.back().results();
            } while (axis.length > 1);
        }
    }

    template <typename Kernel>
    void finish_with(const Kernel *kernel, size_t operands)
    {
        finish_.name = kernel->name, finish_.kernel = kernel->run, finish_operands_ = operands;
    }

    void plan_finish(ReduceKind kind, const ITensorInfo &src, const ITensorInfo &dst)
    {
        const auto unary = [&](ops::UnaryKind wanted) {
            return typed_kernel<kernels::UnaryKernel>(working_, [&](const auto &own) { return own.kind == wanted; });
        };
        if (is_data_type_quantized(src.data_type())) {
            levels_ = levels_of(src);
            if (kind == ReduceKind::Sum || kind == ReduceKind::Mean) levels_.zero_point *= int32_t(count_);
            if (kind == ReduceKind::Mean) levels_.scale /= float(count_);
            finish_.result = Converter::writing(DataType::F32, dst);
            return finish_with(ternary_kernel(kernels::Ternary::Dequantize), 3);
        }
        if (kind == ReduceKind::Any || kind == ReduceKind::All) return finish_with(unary(ops::UnaryKind::NonZero), 1);
        finish_.result = Converter(working_, dst.data_type());
        if (kind == ReduceKind::L2) return finish_with(unary(ops::UnaryKind::Sqrt), 1);
        if (kind != ReduceKind::Mean) return;
        finish_.operands[1] = Converter(DataType::S64, working_);
        const auto divides = [](const auto &own) { return own.code == kernels::binary_code(kernels::Operation::Div); };
        finish_with(typed_kernel<kernels::BinaryKernel>(working_, divides), 2);
    }

    size_t result_bytes(size_t pass) const
    {
        if (pass >= passes_.size()) return 0;
        const Axis results = passes_[pass].results();
        return results.inner * results.length * results.outer * passes_[pass].result_size;
    }

    DataType working_;
    Converter widen_;
    int64_t count_;
    std::vector<Folder> passes_;
    Mapper finish_;
    size_t finish_operands_ = 0;
    kernels::Affine levels_;
};

} // namespace

Status make(const ops::Reduce &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[ops::Reduce::Src];
    const size_t count = src.tensor_shape().total_size() / output.tensor_shape().total_size();
    ARM_COMPUTE_RETURN_ON_ERROR(require_number(src));
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input"}, inputs, output));
    if (is_data_type_quantized(src.data_type())) {
        ARMATURE_REQUIRE(op.kind <= ReduceKind::Min, "input has type ", src.data_type(),
                         ", which has only sums, means, maxima and minima; dequantize it first");
        ARMATURE_REQUIRE(op.kind > ReduceKind::Mean || count <= most_summed_bytes, "each sum has ", count,
                         " elements, but in 8 bits may have at most ", most_summed_bytes);
    }
    const kernels::ReduceKernel *kernel = first_fold(op.kind, src.data_type(), count);
    ARM_COMPUTE_RETURN_ON_ERROR(require_in_build(kernel, src));
    result = std::make_unique<Reduce>(op, src, output, *kernel);
    return {};
}

} // namespace arm_compute::cpu
