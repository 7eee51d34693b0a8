// Tensors as kernels take them: a pointer and strides.
#pragma once

#include "tests/support/TestTensor.h"

namespace arm_compute::test {

/// Storage with adjacent elements in each row.
inline Storage dense_rows(Random &random)
{
    return {random.pick({Gaps::None, Gaps::BetweenRows}), random.pick({Flush::End, Flush::Start})};
}

inline uint8_t *data_of(const ITensor &tensor)
{
    return tensor.buffer() + tensor.info()->offset_first_element_in_bytes();
}

inline ptrdiff_t stride_of(const ITensor &tensor, size_t dimension = 1)
{
    return ptrdiff_t(tensor.info()->strides_in_bytes()[dimension]);
}

/// Rows of every length up to this meet each tail of the longest vector, with and without whole vectors before it.
constexpr size_t longest_row = 131;

} // namespace arm_compute::test
