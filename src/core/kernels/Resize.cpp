#include "src/core/kernels/Resize.h"

#include "src/core/kernels/Values.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

/// The sum of `term(tap)`. A `Taps` other than 0 is their number, known to the compiler.
template <size_t Taps, typename Term>
ARMATURE_INLINE Floats sum_of_taps(size_t taps, Term term)
{
    Floats sum = term(0);
    for (size_t tap = 1; tap < (Taps ? Taps : taps); ++tap) sum = add(sum, term(tap));
    return sum;
}

template <typename T>
ARMATURE_FLATTEN void widen_row(const void *src, float *dst, size_t count, int32_t zero_point)
{
    for_each_vector<float>(count, [&](size_t i, auto part) {
        store(dst + i, load_value(static_cast<const T *>(src) + i, part, {1.f, zero_point}), part);
    });
}

template <size_t Taps>
ARMATURE_INLINE void filter_pixels(const AlongRowArgs &args)
{
    for (size_t pixel = 0; pixel < args.count; ++pixel) {
        const float *src = args.src + size_t(args.firsts[pixel]) * args.channels, *weights = args.weights + pixel;
        // Copies stay in registers, since no store can change them.
        const float pair[] = {weights[0], Taps ? weights[args.tap_stride] : 0};
        for_each_vector<float>(args.channels, [&](size_t i, auto part) {
            const auto term = [&](size_t tap) {
                return mul(load(src + tap * args.channels + i, part),
                           splat(Taps ? pair[tap] : weights[tap * args.tap_stride]));
            };
            store(args.dst + pixel * args.channels + i, sum_of_taps<Taps>(args.taps, term), part);
        });
    }
}

ARMATURE_FLATTEN void filter_along_row(const AlongRowArgs &given)
{
    const AlongRowArgs args = given;
    if (!args.by_element) return args.taps == 2 ? filter_pixels<2>(args) : filter_pixels<0>(args);
    for_each_vector<float>(args.count, [&](size_t i, auto part) {
        const Ints firsts = load(args.firsts + i, part);
        const auto term = [&](size_t tap) {
            return mul(from_bits(gather(at_bytes<int32_t>(args.src + tap * args.channels, 0), firsts)),
                       load(args.weights + tap * args.tap_stride + i, part));
        };
        store(args.dst + i, sum_of_taps<0>(args.taps, term), part);
    });
}

template <typename T, size_t Taps>
ARMATURE_INLINE void blend_rows(const AcrossRowsArgs &args)
{
    const float *const rows[] = {args.rows[0], args.rows[Taps ? 1 : 0]};
    const float weights[] = {args.weights[0], args.weights[Taps ? 1 : 0]};
    const auto sum = [&](size_t i, auto part) {
        return sum_of_taps<Taps>(args.taps, [&](size_t tap) {
            return mul(load((Taps ? rows : args.rows)[tap] + i, part), splat((Taps ? weights : args.weights)[tap]));
        });
    };
    if constexpr (!Element<T>::is_integer) {
        for_each_vector<float>(args.count,
                               [&](size_t i, auto part) { store(static_cast<T *>(args.dst) + i, sum(i, part), part); });
    } else {
        // Counted from the lowest level, all that does not saturate is positive, so dropping the fraction rounds down.
        const float shift = float(args.zero_point - Element<T>::lowest) + 0.5f;
        const auto level = [&](size_t i, auto part) {
            return to_ints(min(splat(256.f), add(sum(i, part), splat(shift))));
        };
        const Narrowing to{INT8_MIN, INT8_MIN, INT8_MAX, !Element<T>::is_signed};
        const size_t width = lanes<float>();
        int8_t *dst = at_bytes<int8_t>(args.dst, 0);
        size_t done = 0;
        for (; done + 4 * width <= args.count; done += 4 * width)
            store_bytes(dst + done,
                        narrow(level(done, Whole()), level(done + width, Whole()), level(done + 2 * width, Whole()),
                               level(done + 3 * width, Whole()), to),
                        4 * width);
        for (; done < args.count; done += width) {
            const size_t count = smaller(width, args.count - done);
            const Ints levels = level(done, first_lanes<float>(count));
            store_bytes(dst + done, narrow(levels, levels, levels, levels, to), count);
        }
    }
}

template <typename T>
ARMATURE_FLATTEN void filter_across_rows(const AcrossRowsArgs &given)
{
    const AcrossRowsArgs args = given;
    args.taps == 2 ? blend_rows<T, 2>(args) : blend_rows<T, 0>(args);
}

template <typename T>
ARMATURE_INLINE void offer_resize(KernelList &list, const char *name, DataType type)
{
    offer(list, ResizeKernel{name, type, widen_row<T>, filter_along_row, filter_across_rows<T>});
}

} // namespace

void list_resize_kernels(KernelList &list)
{
    offer(list, ResizeKernel{ARMATURE_KERNEL_NAME("resize_f32"), DataType::F32, nullptr, filter_along_row,
                             filter_across_rows<float>});
    offer_resize<Float16>(list, ARMATURE_KERNEL_NAME("resize_f16"), DataType::F16);
    offer_resize<Bfloat16>(list, ARMATURE_KERNEL_NAME("resize_bf16"), DataType::BFLOAT16);
    offer_resize<uint8_t>(list, ARMATURE_KERNEL_NAME("resize_u8"), DataType::QASYMM8);
    offer_resize<uint8_t>(list, ARMATURE_KERNEL_NAME("resize_u8"), DataType::U8);
    offer_resize<int8_t>(list, ARMATURE_KERNEL_NAME("resize_s8"), DataType::QASYMM8_SIGNED);
    offer_resize<int8_t>(list, ARMATURE_KERNEL_NAME("resize_s8"), DataType::S8);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
