#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/types/IOFormatInfo.h"

#include <iosfwd>

namespace arm_compute {

/// Prints the stored numbers, a row of dimension 0 to a line, with an empty row after each plane. The tensor must be
/// visible to the host.
void print_tensor(const ITensor &tensor, std::ostream &stream, const IOFormatInfo &format = IOFormatInfo());

} // namespace arm_compute
