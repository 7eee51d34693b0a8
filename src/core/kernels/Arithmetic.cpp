#include "src/core/kernels/ArithmeticLoops.h"
#include "src/core/kernels/WeightedSum.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <typename T>
ARMATURE_INLINE Bytes sum_bytes(const T *left, const T *right, const WeightedSum &sum, Narrowing to)
{
    const Ints shift = splat(sum.shift);
    Ints a = splat(sum.start), b = a, c = a, d = a;
    add_weighted(a, b, left, sum.left_weight);
    add_weighted(a, b, right, sum.right_weight);
    add_weighted(c, d, left + lanes<int16_t>(), sum.left_weight);
    add_weighted(c, d, right + lanes<int16_t>(), sum.right_weight);
    return narrow(shift_right_by(a, shift), shift_right_by(b, shift), shift_right_by(c, shift),
                  shift_right_by(d, shift), to);
}

template <typename T>
ARMATURE_FLATTEN void sum_rows(const ArithmeticArgs args, const WeightedSum sum)
{
    constexpr int32_t bias = Element<T>::is_signed ? 0 : 128;
    const Narrowing to{int16_t(args.dst_levels.zero_point - bias), int8_t(int32_t(args.min) - bias),
                       int8_t(int32_t(args.max) - bias), bias != 0};
    const size_t width = lanes<int8_t>(), tail = args.columns % width;
    const size_t left_step = args.left.repeats ? 0 : width, right_step = args.right.repeats ? 0 : width;
    T spare_left[max_vector_bytes], spare_right[max_vector_bytes];
    const auto keep = [&](T *spare, Bytes bytes) {
        store_bytes(at_bytes<int8_t>(spare, 0), bytes, width);
        return spare;
    };
    for_each_operand_row<T>(args, [&](const T *left, const T *right, T *row) {
        if (args.left.repeats) left = keep(spare_left, repeat_byte(int8_t(*left)));
        if (args.right.repeats) right = keep(spare_right, repeat_byte(int8_t(*right)));
        int8_t *dst = at_bytes<int8_t>(row, 0), *const end = dst + (args.columns - tail);
        for (; dst != end; dst += width, left += left_step, right += right_step)
            store_bytes(dst, sum_bytes(left, right, sum, to), width);
        if (tail == 0) return;
        left = keep(spare_left, load_bytes(left, tail));
        right = keep(spare_right, load_bytes(right, tail));
        store_bytes(dst, sum_bytes(left, right, sum, to), tail);
    });
}

template <typename T, Operation operation>
void sum_levels(const ArithmeticArgs &args)
{
    const WeightedSum sum(args.left.levels, args.right.levels, args.dst_levels, operation == Operation::Sub ? -1 : 1);
    if (sum.shift < WeightedSum::shortest_shift) return combine<T, operation>(args);
    sum_rows<T>(args, sum);
}

template <typename T>
ARMATURE_INLINE void offer_all_but_sums(KernelList &list, const char *name, DataType type)
{
    offer_operations<T, Operation::Mul, Operation::Div, Operation::Max, Operation::Min, Operation::SquaredDiff,
                     Operation::Prelu>(list, name, type);
}

template <typename T>
ARMATURE_INLINE void offer_bytes(KernelList &list, const char *name, DataType type)
{
    offer(list, ArithmeticKernel{name, type, Operation::Add, sum_levels<T, Operation::Add>});
    offer(list, ArithmeticKernel{name, type, Operation::Sub, sum_levels<T, Operation::Sub>});
    offer_all_but_sums<T>(list, name, type);
}

} // namespace

void list_arithmetic_kernels(KernelList &list)
{
    offer_operations<float, Operation::Add, Operation::Sub>(list, ARMATURE_KERNEL_NAME("arithmetic_f32"),
                                                            DataType::F32);
    offer_all_but_sums<float>(list, ARMATURE_KERNEL_NAME("arithmetic_f32"), DataType::F32);
    offer_half_arithmetic(list);
    offer_operations<Float16, Operation::Div, Operation::SquaredDiff, Operation::Prelu>(
        list, ARMATURE_KERNEL_NAME("arithmetic_f16"), DataType::F16);
    offer_bytes<uint8_t>(list, ARMATURE_KERNEL_NAME("arithmetic_u8"), DataType::QASYMM8);
    offer_bytes<int8_t>(list, ARMATURE_KERNEL_NAME("arithmetic_s8"), DataType::QASYMM8_SIGNED);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
