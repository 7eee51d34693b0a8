// Elements of any type as doubles. Quantized types are plain integers here; TestTensor applies their scales.
#pragma once

#include "arm_compute/core/Types.h"

namespace arm_compute::test {

double load_element(const void *address, DataType type);
/// Rounds to nearest, and saturates an integer.
void store_element(void *address, DataType type, double value);

/// The distance from 1 to the next value of a floating-point type; 0 for integers.
double epsilon_of(DataType type);

} // namespace arm_compute::test
