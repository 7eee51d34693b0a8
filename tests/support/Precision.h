// The error bounds of float products that docs/numerics.md states.
#pragma once

#include "tests/support/Expected.h"

namespace arm_compute::test {

struct Precision {
    DataType result = DataType::F32;
    size_t half_run = 0;          ///< The most terms that are summed in F16.
    bool rounds_operands = false; ///< To BF16.

    /// What an operator on `operands` may do with these options.
    static Precision of(DataType operands, DataType result, bool fast_math, bool wide_sums);

    Approximate bound(const Sum &sum) const;
};

} // namespace arm_compute::test
