#include "src/core/kernels/Arithmetic.h"

#include "src/core/simd/Math.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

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

template <typename T, Operation operation, bool left_repeats, bool right_repeats>
ARMATURE_INLINE void combine_rows(const ArithmeticArgs args)
{
    const auto scale = splat(T(args.scale)), low = splat(T(args.min)), high = splat(T(args.max));
    for (size_t row = 0; row < args.rows; ++row) {
        const T *left = at_bytes<T>(args.left.data, ptrdiff_t(row) * args.left.stride);
        const T *right = at_bytes<T>(args.right.data, ptrdiff_t(row) * args.right.stride);
        T *dst = at_bytes<T>(args.dst, ptrdiff_t(row) * args.dst_stride);
        const auto repeated = splat(left_repeats ? *left : *right);
        for_each_vector<T>(args.columns, [&](size_t column, auto part) {
            const auto a = left_repeats ? repeated : load(left + column, part);
            const auto b = right_repeats ? repeated : load(right + column, part);
            store(dst + column, clamp(evaluate<operation>(a, b, scale), low, high), part);
        });
    }
}

template <typename T, Operation operation>
ARMATURE_FLATTEN void combine(const ArithmeticArgs &args)
{
    if (args.left.repeats) return combine_rows<T, operation, true, false>(args);
    if (args.right.repeats) return combine_rows<T, operation, false, true>(args);
    combine_rows<T, operation, false, false>(args);
}

template <typename T, Operation... operations>
void offer_operations(KernelList &list, const char *name, DataType type)
{
    (offer(list, ArithmeticKernel{name, type, operations, combine<T, operations>}), ...);
}

template <typename T>
void offer_type(KernelList &list, const char *name, DataType type)
{
    offer_operations<T, Operation::Add, Operation::Sub, Operation::Mul, Operation::Div, Operation::Max, Operation::Min,
                     Operation::SquaredDiff, Operation::Prelu>(list, name, type);
}

} // namespace

void list_arithmetic_kernels(KernelList &list)
{
    offer_type<float>(list, ARMATURE_KERNEL_NAME("arithmetic_f32"), DataType::F32);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
