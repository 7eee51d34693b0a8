#include "tests/support/Precision.h"

#include "tests/support/Elements.h"

namespace arm_compute::test {

Precision Precision::of(DataType operands, DataType result, bool fast_math, bool wide_sums)
{
    if (operands == DataType::F16 && !wide_sums) return {result, fast_math ? SIZE_MAX : 64};
    return {result, 0, operands == DataType::F32 && fast_math};
}

Approximate Precision::bound(const Sum &sum) const
{
    Approximate bound = sum.result(epsilon_of(DataType::F32));
    if (rounds_operands) bound.tolerance += epsilon_of(DataType::BFLOAT16) * sum.magnitude();
    if (half_run > 0)
        bound.tolerance +=
            (1 + std::sqrt(double(std::min(sum.terms(), half_run)))) * epsilon_of(DataType::F16) / 2 * sum.magnitude();
    if (result != DataType::F32) bound.tolerance += epsilon_of(result) / 2 * (std::fabs(bound.value) + bound.tolerance);
    // Below 2^-14, F16 rounds to a fixed step.
    if (result == DataType::F16) bound.tolerance += 0x1p-25 * double(half_run > 0 ? sum.terms() : 1);
    return bound;
}

} // namespace arm_compute::test
