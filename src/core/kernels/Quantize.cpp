#include "src/core/kernels/Quantize.h"

#include "src/core/kernels/Rows.h"
#include "src/core/kernels/Values.h"

#include <type_traits>

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

#if defined(__aarch64__) && !defined(ARMATURE_SCALABLE)
/// Gives `store_level`'s results for as many groups of 32 as there are, and returns how many elements that was. It
/// multiplies by the inverse scale, which is within 2^-13 of a step wherever the level does not saturate, and divides
/// only in a group that has a value so near to a tie.
template <typename To>
ARMATURE_INLINE size_t quantize_groups(const float *src, To *dst, size_t count, Affine levels)
{
    constexpr size_t group = 32;
    constexpr int32_t half_step = 1 << 15, doubt = 8;
    const float inverse = 1 / levels.scale;
    if (!__builtin_isnormal(inverse) || levels.zero_point < -255 || levels.zero_point > 255) return 0;
    for (size_t first = 0; first + group <= count; first += group) {
        const auto fixed_point = [&](size_t i) {
            const Ints steps = vcvtq_n_s32_f32(mul(load(src + first + i, Whole()), splat(inverse)), 16);
            return vreinterpretq_s16_s32(vqaddq_s32(steps, splat(half_step + doubt)));
        };
        int16x8_t wholes[group / 8];
        uint16x8_t least_fraction = vdupq_n_u16(UINT16_MAX);
        ARMATURE_UNROLL
        for (size_t i = 0; i < group / 8; ++i) {
            const int16x8_t low = fixed_point(8 * i), high = fixed_point(8 * i + 4);
            wholes[i] = vqaddq_s16(vuzp2q_s16(low, high), vdupq_n_s16(int16_t(levels.zero_point)));
            least_fraction = vminq_u16(least_fraction, vreinterpretq_u16_s16(vuzp1q_s16(low, high)));
        }
        if (__builtin_expect(vminvq_u16(least_fraction) <= 2 * doubt, 0)) {
            for (size_t i = first; i < first + group; i += lanes<float>())
                store_level(dst + i, load(src + i, Whole()), Whole(), levels);
            continue;
        }
        ARMATURE_UNROLL
        for (size_t i = 0; i < group / 8; i += 2) {
            if constexpr (Element<To>::lowest < 0)
                vst1q_s8(dst + first + 8 * i, vqmovn_high_s16(vqmovn_s16(wholes[i]), wholes[i + 1]));
            else
                vst1q_u8(dst + first + 8 * i, vqmovun_high_s16(vqmovun_s16(wholes[i]), wholes[i + 1]));
        }
    }
    return count / group * group;
}
#else
template <typename To>
ARMATURE_INLINE size_t quantize_groups(const float *, To *, size_t, Affine)
{
    return 0;
}
#endif

template <typename From, typename To>
ARMATURE_FLATTEN void recode(const QuantizeArgs &given)
{
    const QuantizeArgs args = given;
    for_each_row<From, To>(args, [&](const From *src, To *dst) {
        size_t left = args.columns;
        if constexpr (std::is_same_v<From, float> && sizeof(To) == 1) {
            const size_t done = quantize_groups(src, dst, left, args.dst_levels);
            src += done, dst += done, left -= done;
        }
        for_each_vector<float>(left, [&](size_t i, auto part) {
            const Floats value = load_value(src + i, part, args.src_levels);
            if constexpr (Element<To>::is_integer)
                store_level(dst + i, value, part, args.dst_levels);
            else
                store(dst + i, args.column_scales ? mul(value, load(args.column_scales + i, part)) : value, part);
        });
    });
}

template <typename From>
void offer_quantizers(KernelList &list, DataType from)
{
    const char *name = ARMATURE_KERNEL_NAME("quantize");
    offer(list, QuantizeKernel{name, from, DataType::QASYMM8, recode<From, uint8_t>});
    offer(list, QuantizeKernel{name, from, DataType::QASYMM8_SIGNED, recode<From, int8_t>});
    offer(list, QuantizeKernel{name, from, DataType::QASYMM16, recode<From, uint16_t>});
}

template <typename From>
void offer_dequantizers(KernelList &list, DataType from)
{
    const char *name = ARMATURE_KERNEL_NAME("dequantize");
    offer(list, QuantizeKernel{name, from, DataType::F32, recode<From, float>});
    offer(list, QuantizeKernel{name, from, DataType::F16, recode<From, Float16>});
}

} // namespace

void list_quantize_kernels(KernelList &list)
{
    offer_quantizers<float>(list, DataType::F32);
    offer_quantizers<Float16>(list, DataType::F16);
    offer_quantizers<uint8_t>(list, DataType::QASYMM8);
    offer_quantizers<int8_t>(list, DataType::QASYMM8_SIGNED);
    offer_dequantizers<uint8_t>(list, DataType::QASYMM8);
    offer_dequantizers<int8_t>(list, DataType::QASYMM8_SIGNED);
    offer_dequantizers<int8_t>(list, DataType::QSYMM8);
    offer_dequantizers<int8_t>(list, DataType::QSYMM8_PER_CHANNEL);
    offer_dequantizers<int16_t>(list, DataType::QSYMM16);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
