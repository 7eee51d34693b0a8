#include "src/core/kernels/OutputStage.h"

#include "src/core/simd/Elements.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <bool fixed_point>
ARMATURE_FLATTEN void scale_down(const OutputStageArgs &given)
{
    const OutputStageArgs args = given;
    const Ints offset = splat(args.offset), low = splat(args.min), high = splat(args.max);
    for_each_vector<int32_t>(args.columns, [&](size_t i, auto part) {
        const Ints multiplier = load(args.multipliers + i, part), exponent = load(args.exponents + i, part);
        Ints value = load(args.src + i, part);
        if (args.bias) value = add(value, load(args.bias + i, part));
        if constexpr (fixed_point) {
            // The lanes outside `part` need an exponent that can be shifted by, too.
            const Ints valid = bits_of(select(part, from_bits(exponent), from_bits(splat(-2))));
            value = add(rescale(saturating_shift_left(value, load(args.lefts + i, part)), multiplier, valid), offset);
        } else {
            value = shift_right_by(mul_ints(add(value, offset), multiplier), sub(splat(0), exponent));
        }
        store_ints(static_cast<int8_t *>(args.dst) + i, clamp_ints(value, low, high), part);
    });
}

} // namespace

void list_output_stage_kernels(KernelList &list)
{
    offer(list, OutputStageKernel{ARMATURE_KERNEL_NAME("output_stage_fixed_point"), true, scale_down<true>});
    offer(list, OutputStageKernel{ARMATURE_KERNEL_NAME("output_stage_integer"), false, scale_down<false>});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
