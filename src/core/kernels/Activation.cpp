#include "src/core/kernels/Activation.h"

#include "src/core/simd/Elements.h"
#include "src/core/simd/Math.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <Curve curve>
ARMATURE_INLINE Floats evaluate(Floats x, [[maybe_unused]] Floats a, [[maybe_unused]] Floats b)
{
    [[maybe_unused]] const Floats zero = splat(0.f);
    if constexpr (curve == Curve::Clamp) return clamp(x, b, a);
    if constexpr (curve == Curve::Logistic) return scaled_logistic(splat(1.f), x);
    if constexpr (curve == Curve::Tanh) return mul(a, tanh(mul(b, x)));
    if constexpr (curve == Curve::LeakyRelu) return select(is_negative(x), mul(a, x), x);
    if constexpr (curve == Curve::SoftRelu) return add(max(zero, x), log1p(exp(negate(abs(x)))));
    if constexpr (curve == Curve::Elu) return select(is_negative(x), mul(a, expm1(min(zero, x))), x);
    if constexpr (curve == Curve::Abs) return abs(x);
    if constexpr (curve == Curve::Square) return mul(x, x);
    if constexpr (curve == Curve::Sqrt) return sqrt(x);
    if constexpr (curve == Curve::Linear) return mul_add(b, a, x);
    if constexpr (curve == Curve::HardSwish) {
        const Floats bounded = max(splat(-3.f), x);
        return mul(bounded, min(splat(1.f), mul(add(bounded, splat(3.f)), splat(1.f / 6))));
    }
    if constexpr (curve == Curve::Swish) return scaled_logistic(x, mul(a, x));
    if constexpr (curve == Curve::Gelu) return sub(max(zero, x), scaled_normal_tail(abs(x)));
}

template <typename T, Curve curve>
ARMATURE_FLATTEN void activate(const ActivationArgs &given)
{
    const ActivationArgs args = given;
    const Floats a = splat(args.a), b = splat(args.b);
    for (size_t row = 0; row < args.rows; ++row) {
        const T *src = at_bytes<T>(args.src, ptrdiff_t(row) * args.src_stride);
        T *dst = at_bytes<T>(args.dst, ptrdiff_t(row) * args.dst_stride);
        for_each_vector<float>(args.columns, [&](size_t column, auto part) {
            store(dst + column, evaluate<curve>(load(src + column, part), a, b), part);
        });
    }
}

template <typename T, Curve... curves>
void offer_curves(KernelList &list, const char *name, DataType type)
{
    (offer(list, ActivationKernel{name, type, curves, activate<T, curves>}), ...);
}

template <typename T>
void offer_type(KernelList &list, const char *name, DataType type)
{
    offer_curves<T, Curve::Clamp, Curve::Logistic, Curve::Tanh, Curve::LeakyRelu, Curve::SoftRelu, Curve::Elu,
                 Curve::Abs, Curve::Square, Curve::Sqrt, Curve::Linear, Curve::HardSwish, Curve::Swish, Curve::Gelu>(
        list, name, type);
}

} // namespace

void list_activation_kernels(KernelList &list)
{
    offer_type<float>(list, ARMATURE_KERNEL_NAME("activation_f32"), DataType::F32);
    offer_type<Float16>(list, ARMATURE_KERNEL_NAME("activation_f16"), DataType::F16);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
