#include "arm_compute/runtime/NEON/functions/NEFillBorder.h"
#include "src/cpu/Copy.h"
#include "src/runtime/Describe.h"

namespace arm_compute {
namespace {

/// It writes outside the tensor's shape, which no operator does.
class BorderFiller final : public IFunction {
public:
    BorderFiller(ITensor *tensor, size_t width, BorderMode mode, const PixelValue &value)
        : tensor_(tensor), width_(width), mode_(mode), value_(value)
    {
    }

    static Status check(const ITensorInfo *info)
    {
        ARM_COMPUTE_RETURN_ON_ERROR(ops::require_tensor("input", info));
        ARMATURE_REQUIRE(info->num_channels() == 1, "input has ", info->num_channels(), " channels, but must have one");
        return {};
    }

    void run() override
    {
        cpu::View filled = cpu::View::of(tensor_);
        if (mode_ == BorderMode::UNDEFINED) return;
        const PaddingSize room = tensor_->info()->padding();
        filled = with_borders(filled, 0, room.left, room.right);
        with_borders(filled, 1, room.top, room.bottom);
    }

private:
    /// Fills both borders of a dimension, and gives a view that has them too.
    cpu::View with_borders(cpu::View inner, size_t dimension, size_t room_before, size_t room_after) const
    {
        inner.strides[dimension] = ptrdiff_t(tensor_->info()->strides_in_bytes()[dimension]);
        const size_t before = std::min(width_, room_before), after = std::min(width_, room_after);
        const size_t size = inner.shape[dimension];
        cpu::View outer = inner;
        outer.data -= ptrdiff_t(before) * inner.strides[dimension];
        outer.shape[dimension] += before + after;
        const auto fill = [&](size_t begin, size_t count, size_t edge) {
            const cpu::View border = outer.slice(dimension, begin, count);
            if (count == 0) return;
            if (mode_ == BorderMode::CONSTANT) return cpu::fill(border, &value_.value);
            cpu::copy(inner.slice(dimension, edge, 1).broadcast_to(border.shape), border);
        };
        fill(0, before, 0);
        fill(before + size, after, size - 1);
        return outer;
    }

    ITensor *tensor_;
    size_t width_;
    BorderMode mode_;
    PixelValue value_;
};

} // namespace

void NEFillBorder::configure(ITensor *input, unsigned int border_width, BorderMode border_mode,
                             const PixelValue &constant_border_value)
{
    named("NEFillBorder", BorderFiller::check(info_of(input))).throw_if_error();
    steps_ = std::make_unique<BorderFiller>(input, border_width, border_mode, constant_border_value);
}

} // namespace arm_compute
