// Which kernels a reduced build keeps. The build defines:
// - ARMATURE_KEPT_FAMILIES, a list such as Family::Gemm,Family::Convert;
// - ARMATURE_KEEPS_F32, ARMATURE_KEEPS_F16 and ARMATURE_KEEPS_INTEGERS, each as 0 or 1. Integers include quantized
// types.
#pragma once

#include "arm_compute/core/CoreTypes.h"

namespace arm_compute::kernels::ARMATURE_ISA {

/// Most operators compute in F32 what has no kernel of its own. Products do so only for F16.
[[gnu::always_inline]] constexpr bool keeps_type(DataType type, bool is_product)
{
    if (type == DataType::F32) return ARMATURE_KEEPS_F32 || ARMATURE_KEEPS_F16 || !is_product;
    if (type == DataType::BFLOAT16) return ARMATURE_KEEPS_F32 || !is_product;
    if (type == DataType::F16) return ARMATURE_KEEPS_F16;
    return ARMATURE_KEEPS_INTEGERS;
}

template <typename Kernel>
[[gnu::always_inline]] constexpr auto keeps_type_of(const Kernel &kernel, int) -> decltype(kernel.type, true)
{
    using Family = decltype(Kernel::family);
    return keeps_type(kernel.type, Kernel::family == Family::Depthwise || Kernel::family == Family::Winograd);
}

template <typename Kernel>
[[gnu::always_inline]] constexpr auto keeps_type_of(const Kernel &kernel, int) -> decltype(kernel.b_type, true)
{
    return keeps_type(kernel.b_type, true);
}

/// A kernel that names no type converts between types, or moves bytes.
template <typename Kernel>
[[gnu::always_inline]] constexpr bool keeps_type_of(const Kernel & /*kernel*/, long)
{
    using Family = decltype(Kernel::family);
    return ARMATURE_KEEPS_INTEGERS || (Kernel::family != Family::Int4Gemm && Kernel::family != Family::RowScaling &&
                                       Kernel::family != Family::OutputStage);
}

template <auto Value, auto... List>
[[gnu::always_inline]] constexpr bool is_one_of()
{
    return ((Value == List) || ...);
}

template <typename Kernel>
[[gnu::always_inline]] constexpr bool is_kept(const Kernel &kernel)
{
    using Family = decltype(Kernel::family);
    return is_one_of<Kernel::family, ARMATURE_KEPT_FAMILIES>() && keeps_type_of(kernel, 0);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
