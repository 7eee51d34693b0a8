// References for changes of type. The tensors have no quantization.
#pragma once

#include "tests/support/Expected.h"

namespace arm_compute::test {

/// With values of all sizes, and those at the ends of each type's range.
void fill_for_casts(TestTensor &tensor, Random &random);

/// `shift` is added to each element first.
Expected cast_reference(const TestTensor &src, DataType to, bool wraps, double shift = 0);

} // namespace arm_compute::test
