#include "src/cpu/Copy.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Operators.h"
#include "src/cpu/operators/Requirements.h"

#include <algorithm>

namespace arm_compute::cpu {
namespace {

/// What a border is made of.
enum class Border { Constant, Reflect, Symmetric, Edge, Wrap };

/// Repeats the elements of `whole` from `begin` to `end` over the rest of a dimension. What is filled doubles each
/// time.
void wrap_around(const View &whole, size_t dimension, size_t begin, size_t end)
{
    const size_t period = end - begin;
    const auto periods = [&] { return (end - begin) / period * period; };
    for (size_t count = 0; end < whole.shape[dimension]; end += count) {
        count = std::min(periods(), whole.shape[dimension] - end);
        copy(whole.slice(dimension, end - periods(), count), whole.slice(dimension, end, count));
    }
    for (size_t count = 0; begin > 0; begin -= count) {
        count = std::min(periods(), begin);
        copy(whole.slice(dimension, begin + periods() - count, count), whole.slice(dimension, begin - count, count));
    }
}

class Pad final : public Operator {
public:
    Pad(PaddingList padding, Border border, PixelValue value)
        : padding_(std::move(padding)), border_(border), value_(value)
    {
    }

    const char *kernel_name() const override { return "copy"; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View output = View::of(tensors.output);
        View src = View::of(tensors.input(ops::Pad::Src)), filled = output;
        if (border_ == Border::Constant && pads_only_short_rows(src, output))
            return pad_rows(src.merged(1, View::rank - 1), output.merged(1, View::rank - 1));
        // Any border made of a single element is a broadcast.
        if (border_ != Border::Constant) src = src.broadcast_to(output.shape);
        for (size_t d = 0; d < padding_.size(); ++d)
            if (src.shape[d] != output.shape[d]) filled = filled.slice(d, padding_[d].first, src.shape[d]);
        copy(src, filled);

        // What is filled grows by one dimension at a time, so a corner mirrors a border that is already there.
        for (size_t d = 0; d < padding_.size(); ++d) {
            if (src.shape[d] == output.shape[d]) continue;
            const size_t before = padding_[d].first, after = padding_[d].second, end = before + src.shape[d];
            filled.data -= ptrdiff_t(before) * filled.strides[d];
            filled.shape[d] = end + after;
            if (border_ == Border::Wrap) {
                wrap_around(filled, d, before, end);
                continue;
            }
            if (before) fill_border(filled, d, before, -1, before);
            if (after) fill_border(filled, d, end - 1, 1, after);
        }
    }

private:
    static constexpr size_t block_bytes = 16384;

    static bool pads_only_short_rows(const View &src, const View &output)
    {
        return src.shape[0] != output.shape[0] && output.shape[0] * output.element_size <= block_bytes / 16 &&
               std::equal(src.shape.begin() + 1, src.shape.end(), output.shape.begin() + 1) &&
               src.is_uniform(1, View::rank - 1) && output.is_dense();
    }

    /// Filling a block whole and then copying into it takes one pass over memory, and no loop over a row's border.
    void pad_rows(const View &src, const View &output) const
    {
        const size_t row_bytes = output.shape[0] * output.element_size, block_rows = block_bytes / row_bytes;
        parallel_ranges("Pad", output.shape[1], 8 + double(row_bytes) / 8, [&](size_t begin, size_t end) {
            for (size_t row = begin; row < end; row += block_rows) {
                const size_t rows = std::min(block_rows, end - row);
                const View block = output.slice(1, row, rows);
                fill_serially(block, &value_.value);
                copy_serially(src.slice(1, row, rows), block.slice(0, padding_[0].first, src.shape[0]));
            }
        });
    }

    /// Fills `count` elements of a dimension, going `outward` from the one at `edge`.
    void fill_border(const View &whole, size_t dimension, size_t edge, ptrdiff_t outward, size_t count) const
    {
        const View border = whole.slice(dimension, outward < 0 ? 0 : edge + 1, count);
        if (border_ == Border::Constant) return fill(border, &value_.value);
        View source = whole.slice(dimension, edge, count);
        if (border_ == Border::Edge) {
            source.strides[dimension] = 0;
        } else {
            const ptrdiff_t skipped = border_ == Border::Reflect ? 1 : 0;
            source.data += (outward < 0 ? ptrdiff_t(count) - 1 + skipped : -skipped) * whole.strides[dimension];
            source.strides[dimension] = -whole.strides[dimension];
        }
        copy(source, border);
    }

    PaddingList padding_;
    Border border_;
    PixelValue value_;
};

Status make_padding(PaddingList padding, Border border, PixelValue value, const ops::Inputs &inputs,
                    const ITensorInfo &output, OperatorPtr &result)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding(inputs, output));
    result = std::make_unique<Pad>(std::move(padding), border, value);
    return {};
}

} // namespace

Status make(const ops::Pad &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const Border mirror = op.mode == PaddingMode::REFLECT ? Border::Reflect : Border::Symmetric;
    return make_padding(op.padding, op.mode == PaddingMode::CONSTANT ? Border::Constant : mirror, op.value, inputs,
                        output, result);
}

Status make(const ops::Extend &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const Border border = op.mode == ops::Extend::Mode::Edge ? Border::Edge : Border::Wrap;
    return make_padding(op.padding, border, {}, inputs, output, result);
}

Status make(const ops::Tile &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    PaddingList padding;
    for (size_t d = 0; d < op.multiples.size(); ++d)
        padding.emplace_back(0, uint32_t(output.dimension(d) - inputs[ops::Tile::Src]->dimension(d)));
    return make_padding(std::move(padding), Border::Wrap, {}, inputs, output, result);
}

} // namespace arm_compute::cpu
