#include "src/core/kernels/Ternary.h"

#include "src/core/kernels/MapLoops.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace typed {
namespace {

template <typename T>
void choose_elements(const MapArgs &args)
{
    map<T, T, uint8_t, T, T>(args, [](T *dst, const uint8_t *condition, const T *when_true, const T *when_false) {
        write(dst, select(equal(read_as<T>(condition), repeat<T>(0)), read(when_false), read(when_true)));
    });
}

void quantize_by(const MapArgs &args)
{
    map<float, int32_t, float, float, int32_t>(
        args, [](int32_t *dst, const float *value, const float *scale, const int32_t *zero_point) {
            const Floats steps = div(read(value), read(scale));
            const Floats bounded = clamp(select(is_number(steps), steps, splat(0.f)), splat(-0x1p21f), splat(0x1p21f));
            const Floats rounder = splat(0x1.8p23f); // A sum with this has its integer part in its lowest bits.
            write(dst, add(sub(bits_of(add(bounded, rounder)), bits_of(rounder)), read(zero_point)));
        });
}

void dequantize_by(const MapArgs &args)
{
    map<float, float, int32_t, float, int32_t>(
        args, [](float *dst, const int32_t *level, const float *scale, const int32_t *zero_point) {
            write(dst, mul(to_floats(sub(read(level), read(zero_point))), read(scale)));
        });
}

void respond(const MapArgs &args)
{
    map<float, float, float, float>(
        args, [a = args.a, b = args.b, c = args.c](float *dst, const float *x, const float *s) {
            const Floats base = mul_add(splat(a), splat(b), read(s));
            const Floats logarithm = select(less(base, splat(0x1p-126f)), splat(-1e30f), log(base));
            write(dst, mul(read(x), exp(mul(logarithm, splat(-c)))));
        });
}

} // namespace
} // namespace typed

void list_ternary_kernels(KernelList &list)
{
    using typed::choose_elements;
    offer(list, TernaryKernel{ARMATURE_KERNEL_NAME("select_8bit"), Ternary::Select, 1, choose_elements<uint8_t>});
    offer(list, TernaryKernel{ARMATURE_KERNEL_NAME("select_16bit"), Ternary::Select, 2, choose_elements<uint16_t>});
    offer(list, TernaryKernel{ARMATURE_KERNEL_NAME("select_32bit"), Ternary::Select, 4, choose_elements<uint32_t>});
    offer(list, TernaryKernel{ARMATURE_KERNEL_NAME("select_64bit"), Ternary::Select, 8, choose_elements<uint64_t>});
    offer(list, TernaryKernel{ARMATURE_KERNEL_NAME("quantize_by"), Ternary::Quantize, 4, typed::quantize_by});
    offer(list, TernaryKernel{ARMATURE_KERNEL_NAME("dequantize_by"), Ternary::Dequantize, 4, typed::dequantize_by});
    offer(list, TernaryKernel{ARMATURE_KERNEL_NAME("local_response_f32"), Ternary::Respond, 4, typed::respond});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
