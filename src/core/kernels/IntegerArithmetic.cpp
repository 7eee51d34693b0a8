// Arithmetic on S32, whose values a float cannot hold.
#include "src/core/kernels/ArithmeticLoops.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

ARMATURE_INLINE Ints saturating_product(Ints left, Ints right)
{
    // Under 1.5 * 2^31 in size, a product has overflowed just if wrapping changed its sign.
    const Ints wrapped = mul_ints(left, right);
    const Floats estimate = mul(to_floats(left), to_floats(right)), zero = splat(0.f);
    const Floats bound =
        select(less(estimate, zero), from_bits(splat(int32_t(INT32_MIN))), from_bits(splat(int32_t(INT32_MAX))));
    const Floats near = select(less(mul(estimate, to_floats(wrapped)), zero), bound, from_bits(wrapped));
    return bits_of(select(less(abs(estimate), splat(0x1.8p31f)), near, bound));
}

template <Operation operation>
ARMATURE_INLINE Ints evaluate_integers(Ints left, Ints right, [[maybe_unused]] bool wraps)
{
    const Ints lowest = splat(int32_t(INT32_MIN)), highest = splat(int32_t(INT32_MAX));
    [[maybe_unused]] const Ints negative = clamp_ints(right, lowest, splat(0)), positive = sub(right, negative);
    if constexpr (operation == Operation::Add)
        return add(wraps ? left : clamp_ints(left, sub(lowest, negative), sub(highest, positive)), right);
    if constexpr (operation == Operation::Sub)
        return sub(wraps ? left : clamp_ints(left, add(lowest, positive), add(highest, negative)), right);
    if constexpr (operation == Operation::Mul) return wraps ? mul_ints(left, right) : saturating_product(left, right);
    if constexpr (operation == Operation::Max) return clamp_ints(left, right, highest);
    if constexpr (operation == Operation::Min) return clamp_ints(left, lowest, right);
}

template <Operation operation>
ARMATURE_FLATTEN void combine_integers(const ArithmeticArgs &given)
{
    const ArithmeticArgs args = given;
    for_each_operand_row<int32_t>(args, [&](const int32_t *left, const int32_t *right, int32_t *dst) {
        const int32_t repeated = args.left.repeats ? *left : *right;
        for_each_vector<int32_t>(args.columns, [&](size_t i, auto part) {
            const Ints a = args.left.repeats ? splat(repeated) : load(left + i, part);
            const Ints b = args.right.repeats ? splat(repeated) : load(right + i, part);
            store(dst + i, evaluate_integers<operation>(a, b, args.wraps), part);
        });
    });
}

template <Operation... operations>
void offer_integer_operations(KernelList &list)
{
    (offer(list, ArithmeticKernel{ARMATURE_KERNEL_NAME("arithmetic_s32"), DataType::S32, operations,
                                  combine_integers<operations>}),
     ...);
}

} // namespace

void list_integer_arithmetic_kernels(KernelList &list)
{
    offer_integer_operations<Operation::Add, Operation::Sub, Operation::Mul, Operation::Max, Operation::Min>(list);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
