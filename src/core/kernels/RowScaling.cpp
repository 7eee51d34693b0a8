#include "src/core/kernels/RowScaling.h"

#include "src/core/simd/Elements.h"
#include "src/core/simd/Math.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

/// Infinite if there is a NaN.
ARMATURE_INLINE float largest_magnitude(const float *row, size_t count)
{
    Floats largest = splat(0.f);
    for_each_vector<float>(count, [&](size_t i, auto part) {
        const Floats x = load(row + i, part);
        largest = max(largest, select(is_number(x), abs(x), splat(infinity)));
    });
    return max_of_lanes(largest);
}

/// Rounds to nearest even: a sum with the constant has its integer part in its lowest bits.
ARMATURE_INLINE Ints nearest(Floats x)
{
    const Floats rounder = splat(0x1.8p23f);
    return sub(bits_of(add(x, rounder)), bits_of(rounder));
}

ARMATURE_FLATTEN float quantize(const float *row, size_t count, int8_t *levels)
{
    const float range = largest_magnitude(row, count);
    if (range < smallest_row_range || range == infinity) {
        __builtin_memset(levels, 0, count);
        return range == infinity ? __builtin_nanf("") : 0.f;
    }
    const float factor = INT8_MAX / range;
    const auto levels_at = [&](size_t i, auto part) { return nearest(mul(load(row + i, part), splat(factor))); };
    const size_t width = lanes<float>(), body = count - count % lanes<int8_t>();
    for (size_t i = 0; i < body; i += lanes<int8_t>())
        store_bytes(levels + i,
                    narrow(levels_at(i, Whole()), levels_at(i + width, Whole()), levels_at(i + 2 * width, Whole()),
                           levels_at(i + 3 * width, Whole()), Narrowing()),
                    lanes<int8_t>());
    for_each_vector<float>(
        count - body, [&](size_t i, auto part) { store_ints(levels + body + i, levels_at(body + i, part), part); });
    return range / INT8_MAX;
}

ARMATURE_FLATTEN void scale_sums(const ScaleSumsArgs &given)
{
    const ScaleSumsArgs args = given;
    for (size_t row = 0; row < args.rows; ++row) {
        auto *values = at_bytes<float>(args.values, ptrdiff_t(row) * args.stride);
        const float row_scale = args.row_scales[row];
        for_each_vector<float>(args.columns, [&](size_t i, auto part) {
            Floats x = load(values + i, part);
            if (args.column_scales) x = mul(to_floats(bits_of(x)), load(args.column_scales + i, part));
            x = mul(x, splat(row_scale));
            if (args.bias) x = add(x, load(args.bias + i, part));
            store(values + i, clamp(x, splat(args.min), splat(args.max)), part);
        });
    }
}

} // namespace

void list_row_scaling_kernels(KernelList &list)
{
    offer(list, RowScalingKernel{ARMATURE_KERNEL_NAME("row_scaling"), quantize, scale_sums});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
