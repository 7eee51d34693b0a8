#pragma once

#include "src/core/simd/Simd.h"

namespace arm_compute::kernels::ARMATURE_ISA {

/// Calls `body(src, dst)` for each row of a kernel's arguments.
template <typename From, typename To, typename Args, typename Body>
ARMATURE_INLINE void for_each_row(const Args &args, Body body)
{
    for (ptrdiff_t row = 0; row < ptrdiff_t(args.rows); ++row)
        body(at_bytes<From>(args.src, row * args.src_stride), at_bytes<To>(args.dst, row * args.dst_stride));
}

} // namespace arm_compute::kernels::ARMATURE_ISA
