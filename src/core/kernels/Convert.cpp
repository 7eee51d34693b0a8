#include "src/core/kernels/Convert.h"

#include "src/core/kernels/Rows.h"
#include "src/core/simd/Elements.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <typename To>
ARMATURE_INLINE Ints truncate(Floats x)
{
    constexpr float too_large = 0x1p31f, largest = 0x1.fffffep30f;
    const Floats low = splat(float(Element<To>::lowest)), high = splat(smaller(float(Element<To>::highest), largest));
    x = select(is_number(x), x, splat(0.f));
    const Ints whole = to_ints(min(high, max(low, x)));
    if constexpr (sizeof(To) < 4) return whole;
    return bits_of(select(less(x, splat(too_large)), from_bits(whole), from_bits(splat(INT32_MAX))));
}

template <typename From, typename To, typename Lanes>
ARMATURE_INLINE void convert_vector(const From *src, To *dst, Lanes part, [[maybe_unused]] bool wraps)
{
    if constexpr (Element<From>::is_integer && Element<To>::is_integer) {
        Ints value = load_ints(src, part);
        if (sizeof(To) < sizeof(From) && !wraps)
            value = clamp_ints(value, splat(Element<To>::lowest), splat(Element<To>::highest));
        store_ints(dst, value, part);
    } else if constexpr (Element<From>::is_integer) {
        store(dst, to_floats(load_ints(src, part)), part);
    } else if constexpr (Element<To>::is_integer) {
        store_ints(dst, truncate<To>(load(src, part)), part);
    } else {
        store(dst, load(src, part), part);
    }
}

template <typename From, typename To>
ARMATURE_FLATTEN void convert(const ConvertArgs &given)
{
    const ConvertArgs args = given;
    for_each_row<From, To>(args, [&](const From *src, To *dst) {
        for_each_vector<float>(args.columns,
                               [&](size_t i, auto part) { convert_vector(src + i, dst + i, part, args.wraps); });
    });
}

ARMATURE_FLATTEN void flip(const ConvertArgs &given)
{
    const ConvertArgs args = given;
    for_each_row<int8_t, int8_t>(args, [&](const int8_t *src, int8_t *dst) {
        for_each_byte_vector(args.columns, [&](size_t i, size_t count) {
            store_bytes(dst + i, flip_signs(load_bytes(src + i, count)), count);
        });
    });
}

template <typename From>
ARMATURE_FLATTEN void widen(const ConvertArgs &given)
{
    const ConvertArgs args = given;
    if (args.columns < lanes<int8_t>()) return convert<From, int16_t>(args);
    // The last vector of a row overlaps the one before it.
    const size_t last = args.columns - lanes<int8_t>();
    for_each_row<From, int16_t>(args, [&](const From *src, int16_t *dst) {
        for (size_t i = 0; i < last; i += lanes<int8_t>()) widen_bytes(dst + i, src + i);
        widen_bytes(dst + last, src + last);
    });
}

constexpr const char *name = ARMATURE_KERNEL_NAME("convert");

template <typename A, typename B>
void offer_both_ways(KernelList &list, DataType a, DataType b)
{
    offer(list, ConvertKernel{name, a, b, convert<A, B>});
    offer(list, ConvertKernel{name, b, a, convert<B, A>});
}

template <typename T>
void offer_integer(KernelList &list, DataType type)
{
    offer_both_ways<T, float>(list, type, DataType::F32);
    offer_both_ways<T, int32_t>(list, type, DataType::S32);
}

} // namespace

void list_convert_kernels(KernelList &list)
{
    offer(list, ConvertKernel{name, DataType::QASYMM8_SIGNED, DataType::QSYMM16, widen<int8_t>});
    offer(list, ConvertKernel{name, DataType::QASYMM8, DataType::QSYMM16, widen<uint8_t>});
    offer(list, ConvertKernel{name, DataType::QASYMM8, DataType::QASYMM8_SIGNED, flip});
    offer(list, ConvertKernel{name, DataType::QASYMM8_SIGNED, DataType::QASYMM8, flip});
    offer_both_ways<Float16, float>(list, DataType::F16, DataType::F32);
    offer_both_ways<Bfloat16, float>(list, DataType::BFLOAT16, DataType::F32);
    offer_both_ways<int32_t, float>(list, DataType::S32, DataType::F32);
    offer_integer<uint8_t>(list, DataType::U8);
    offer_integer<int8_t>(list, DataType::S8);
    offer_integer<uint16_t>(list, DataType::U16);
    offer_integer<int16_t>(list, DataType::S16);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
