#pragma once

#include "src/core/kernels/Activation.h"
#include "src/core/kernels/Rows.h"
#include "src/core/simd/Elements.h"
#include "src/core/simd/Math.h"

namespace arm_compute::kernels::ARMATURE_ISA {

template <Curve curve, typename V>
ARMATURE_INLINE V evaluate(V x, [[maybe_unused]] V a, [[maybe_unused]] V b)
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
    const auto a = splat(Lane<T>(args.a)), b = splat(Lane<T>(args.b));
    for_each_row<T, T>(args, [&](const T *src, T *dst) {
        for_each_vector<Lane<T>>(args.columns, [&](size_t column, auto part) {
            store(dst + column, evaluate<curve>(load(src + column, part), a, b), part);
        });
    });
}

template <typename T, Curve... curves>
ARMATURE_INLINE void offer_curves(KernelList &list, const char *name, DataType type)
{
    (offer(list, ActivationKernel{name, type, curves, activate<T, curves>}), ...);
}

/// Those that F16 arithmetic does as well as F32.
ARMATURE_INLINE void offer_half_activations(KernelList &list)
{
    offer_curves<FastestHalf, Curve::Clamp>(list, ARMATURE_KERNEL_NAME("activation_f16"), DataType::F16);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
