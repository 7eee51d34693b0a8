#pragma once

#include "src/core/kernels/Arithmetic.h"
#include "src/core/kernels/Values.h"
#include "src/core/simd/Math.h"

namespace arm_compute::kernels::ARMATURE_ISA {

template <Operation operation, typename V>
ARMATURE_INLINE V evaluate(V left, V right, [[maybe_unused]] V scale)
{
    if constexpr (operation == Operation::Add) return add(left, right);
    if constexpr (operation == Operation::Sub) return sub(left, right);
    if constexpr (operation == Operation::Mul) return mul(mul(left, right), scale);
    if constexpr (operation == Operation::Div) return div(left, right);
    if constexpr (operation == Operation::Max) return max(left, right);
    if constexpr (operation == Operation::Min) return min(left, right);
    if constexpr (operation == Operation::SquaredDiff) return mul(sub(left, right), sub(left, right));
    if constexpr (operation == Operation::Prelu) return select(is_negative(left), mul(left, right), left);
}

/// Calls `body(left, right, dst)` for each row.
template <typename T, typename Body>
ARMATURE_INLINE void for_each_operand_row(const ArithmeticArgs &args, Body body)
{
    for (ptrdiff_t row = 0; row < ptrdiff_t(args.rows); ++row)
        body(at_bytes<T>(args.left.data, row * args.left.stride), at_bytes<T>(args.right.data, row * args.right.stride),
             at_bytes<T>(args.dst, row * args.dst_stride));
}

template <typename T, Operation operation>
ARMATURE_INLINE void combine_rows(const ArithmeticArgs args, bool left_repeats, bool right_repeats)
{
    using L = Lane<T>;
    for_each_operand_row<T>(args, [&](const T *left, const T *right, T *dst) {
        const auto repeated =
            repeat_value(left_repeats ? *left : *right, left_repeats ? args.left.levels : args.right.levels);
        for_each_vector<L>(args.columns, [&](size_t column, auto part) {
            const auto a = left_repeats ? repeated : load_value(left + column, part, args.left.levels);
            const auto b = right_repeats ? repeated : load_value(right + column, part, args.right.levels);
            const auto result = evaluate<operation>(a, b, splat(L(args.scale)));
            if constexpr (Element<T>::is_integer)
                store_level(dst + column, result, part, args.dst_levels, args.min, args.max);
            else
                store(dst + column, clamp(result, splat(L(args.min)), splat(L(args.max))), part);
        });
    });
}

template <typename T, Operation operation>
ARMATURE_FLATTEN void combine(const ArithmeticArgs &args)
{
    // In F16, a product could overflow before its scale brought it back.
    if constexpr (operation == Operation::Mul && sizeof(Lane<T>) == 2)
        if (args.scale != 1.f) return combine<Float16, operation>(args);
    // A conversion costs more than a branch, so only plain floats get a loop for each case.
    if constexpr (sizeof(T) != sizeof(Lane<T>))
        return combine_rows<T, operation>(args, args.left.repeats, args.right.repeats);
    else if (args.left.repeats)
        combine_rows<T, operation>(args, true, false);
    else if (args.right.repeats)
        combine_rows<T, operation>(args, false, true);
    else
        combine_rows<T, operation>(args, false, false);
}

template <typename T, Operation... operations>
ARMATURE_INLINE void offer_operations(KernelList &list, const char *name, DataType type)
{
    (offer(list, ArithmeticKernel{name, type, operations, combine<T, operations>}), ...);
}

/// The operations that F16 arithmetic does as well as F32.
ARMATURE_INLINE void offer_half_arithmetic(KernelList &list)
{
    offer_operations<FastestHalf, Operation::Add, Operation::Sub, Operation::Mul, Operation::Max, Operation::Min>(
        list, ARMATURE_KERNEL_NAME("arithmetic_f16"), DataType::F16);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
