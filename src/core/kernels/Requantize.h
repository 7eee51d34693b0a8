// The end of every 8-bit tile: 32-bit sums become bytes without leaving the registers.
#pragma once

#include "src/core/kernels/Loops.h"
#include "src/core/simd/Quantized.h"

namespace arm_compute::kernels::ARMATURE_ISA {

/// Applies each column's FixedPoint. `lefts` is null if they are all 0.
template <size_t Rows, size_t Vectors, typename Sums>
ARMATURE_INLINE void rescale_tile(Sums &sums, const int32_t *multipliers, const int32_t *exponents,
                                  const int32_t *lefts)
{
    if (__builtin_expect(lefts != nullptr, 0)) {
        ARMATURE_UNROLL
        for (size_t i = 0; i < Rows * Vectors; ++i)
            sums[i] = saturating_shift_left(sums[i], load(lefts + i % Vectors * lanes<int32_t>()));
    }
    ARMATURE_UNROLL
    for (size_t v = 0; v < Vectors; ++v) {
        const Ints multiplier = load(multipliers + v * lanes<int32_t>()),
                   exponent = load(exponents + v * lanes<int32_t>());
        ARMATURE_UNROLL
        for (size_t r = 0; r < Rows; ++r) sums[r * Vectors + v] = rescale(sums[r * Vectors + v], multiplier, exponent);
    }
}

/// Writes the first `columns` of each row, which reach into the last vector at least.
template <size_t Rows, size_t Vectors, typename Sums>
ARMATURE_INLINE void store_narrowed(Sums &sums, int8_t *target, ptrdiff_t stride, size_t columns, Narrowing to)
{
    const auto at = [&](size_t r, size_t v)
                        ARMATURE_LAMBDA { return sums[smaller(r, Rows - 1) * Vectors + smaller(v, Vectors - 1)]; };
    const auto write = [&](size_t count) ARMATURE_LAMBDA {
        int8_t *row = target;
        ARMATURE_UNROLL
        for (size_t r = 0; r < Rows; r += Vectors <= 2 ? 2 : 1) {
            if constexpr (Vectors <= 2) {
                const Bytes two_rows = narrow(at(r, 0), at(r, 1), at(r + 1, 0), at(r + 1, 1), to);
                store_bytes(row, two_rows, count);
                if (r + 1 < Rows) store_bytes(row += stride, second_half(two_rows), count);
            } else {
                ARMATURE_UNROLL
                for (size_t v = 0; v < Vectors; v += 4) {
                    const size_t done = v * lanes<int32_t>();
                    store_bytes(row + done, narrow(at(r, v), at(r, v + 1), at(r, v + 2), at(r, v + 3), to),
                                v + 4 < Vectors ? lanes<int8_t>() : count - done);
                }
            }
            keep_in_register(row += stride);
        }
    };
    if (__builtin_expect(columns >= Vectors * lanes<int32_t>(), 1))
        write(Vectors * lanes<int32_t>());
    else
        write(columns);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
