// The operators that rank the elements along an axis.
#include "src/cpu/Copy.h"
#include "src/cpu/Folder.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Mapping.h"

#include <algorithm>
#include <cstring>

namespace arm_compute::cpu {
namespace {

/// How a tensor's elements reach a kernel, so that the wanted ones rank highest.
struct Ranking {
    const kernels::ReduceKernel *kernel = nullptr;
    Converter converter;
    int64_t flip = 0;

    Status choose(const ITensorInfo &src, kernels::Fold fold, bool largest, bool takes_bytes)
    {
        ARM_COMPUTE_RETURN_ON_ERROR(require_number(src));
        const DataType stored = plain_type(src.data_type());
        DataType type = working_type(stored);
        const bool is_byte = takes_bytes && src.element_size() == 1;
        if (is_byte) type = DataType::S8;
        if (stored == DataType::U32) type = DataType::S32;
        if (stored == DataType::U64) type = DataType::S64;

        const size_t size = data_size_from_type(type);
        if (size != src.element_size())
            converter = Converter(stored, type);
        else if (type != stored)
            flip = int64_t(~uint64_t(0) << (8 * size - 1));
        if (!largest) flip = ~flip;
        kernel = fold_kernel(type, fold);
        return require_in_build(kernel, src);
    }
};

class ArgExtreme final : public Operator {
public:
    ArgExtreme(const ops::ArgExtreme &op, const Ranking &ranking)
        : op_(op), ranking_(ranking), size_(data_size_from_type(ranking.kernel->type)),
          positions_(size_ == 1   ? DataType::U8
                     : size_ == 4 ? DataType::S32
                                  : DataType::S64,
                     op.type)
    {
    }

    const char *kernel_name() const override { return ranking_.kernel->name; }

    void run(const Tensors &tensors, const void *) const override
    {
        const Converted converted(View::of(tensors.input(ops::ArgExtreme::Src)), ranking_.converter, Converted::Read);
        const Staged input(converted.view(), converted.view().is_dense(), Staged::Read);
        const Converted positions(View::of(tensors.output), positions_, Converted::Write);
        const Staged output(positions.view(), positions.view().is_dense(), Staged::Write);

        const Axis axis = Axis::of(input.view().shape, op_.axis, op_.axis);
        kernels::ReduceArgs options{};
        options.flip = ranking_.flip, options.last = op_.last;
        Folder{ranking_.kernel, axis, size_, axis.length, size_ == 1 ? SIZE_MAX : kernels::ReduceArgs::most_lanes}.run(
            input.view().data, output.view().data, options);
        output.write_back();
        positions.write_back();
    }

private:
    ops::ArgExtreme op_;
    Ranking ranking_;
    size_t size_;
    Converter positions_;
};

class TopK final : public Operator {
public:
    TopK(const ops::TopK &op, const Ranking &ranking) : op_(op), ranking_(ranking) {}

    const char *kernel_name() const override { return ranking_.kernel->name; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View src = View::of(tensors.input(ops::TopK::Src)).swapped(0, op_.axis),
                   dst = View::of(tensors.output).swapped(0, op_.axis);
        const Staged input(src, src.is_dense(), Staged::Read), output(dst, dst.is_dense(), Staged::Write);
        const Converted ranked(input.view(), ranking_.converter, Converted::Read);
        const size_t length = src.shape[0];
        parallel_ranges(kernel_name(), src.elements() / length, double(length + 100 * op_.k),
                        [&](size_t begin, size_t end) {
                            const Scratch memory(std::min(length, op_.k + longest_span()) * sizeof(kernels::Candidate));
                            auto *best = memory.data<kernels::Candidate>();
                            for (size_t row = begin; row < end; ++row) {
                                find_best(ranked.view().item(row, 1), best);
                                write_row(best, input.view().item(row, 1), output.view().item(row, 1));
                            }
                        });
        output.write_back();
    }

private:
    size_t longest_span() const { return std::max<size_t>(op_.k, 4096); }

    /// Takes ever longer spans, and from each only what can match the k best so far.
    void find_best(const View &row, kernels::Candidate *best) const
    {
        const auto precedes = [](const kernels::Candidate &a, const kernels::Candidate &b) {
            return a.rank != b.rank ? a.rank > b.rank : a.position < b.position;
        };
        size_t found = 0, kept = 0;
        kernels::ReduceArgs args{};
        args.flip = ranking_.flip, args.threshold = INT64_MIN, args.found = &found;
        for (size_t done = 0; done < row.shape[0]; done += args.length, kept = op_.k) {
            args.src = row.data + done * row.element_size, args.dst = best + kept;
            args.length = std::min({std::max({done, op_.k, size_t(16)}), longest_span(), row.shape[0] - done});
            ranking_.kernel->run(args);
            for (size_t i = kept; i < kept + found; ++i) best[i].position += done;
            if (found > 0) std::nth_element(best, best + op_.k - 1, best + kept + found, precedes);
            args.threshold = best[op_.k - 1].rank;
        }
        std::sort(best, best + op_.k, precedes);
    }

    void write_row(const kernels::Candidate *best, const View &src, const View &dst) const
    {
        const size_t size = dst.element_size;
        for (size_t i = 0; i < op_.k; ++i) {
            if (op_.index_type == DataType::UNKNOWN)
                std::memcpy(dst.data + i * size, src.data + best[i].position * size, size);
            else if (size == sizeof(int32_t))
                reinterpret_cast<int32_t *>(dst.data)[i] = int32_t(best[i].position);
            else
                reinterpret_cast<int64_t *>(dst.data)[i] = int64_t(best[i].position);
        }
    }

    ops::TopK op_;
    Ranking ranking_;
};

} // namespace

Status make(const ops::ArgExtreme &op, const ops::Inputs &inputs, const ITensorInfo &, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[ops::ArgExtreme::Src];
    Ranking ranking;
    ARM_COMPUTE_RETURN_ON_ERROR(
        ranking.choose(src, kernels::Fold::Position, op.largest, src.dimension(op.axis) <= 256));
    result = std::make_unique<ArgExtreme>(op, ranking);
    return {};
}

Status make(const ops::TopK &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[ops::TopK::Src];
    Ranking ranking;
    ARM_COMPUTE_RETURN_ON_ERROR(ranking.choose(src, kernels::Fold::Search, op.largest, false));
    ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding({&src}, output));
    result = std::make_unique<TopK>(op, ranking);
    return {};
}

} // namespace arm_compute::cpu
