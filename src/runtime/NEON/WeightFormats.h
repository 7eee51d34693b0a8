// What the functions with weights share: the query for a fixed format.
#pragma once

#include "src/core/ops/Inputs.h"

namespace arm_compute {

/// Gives the format in which weights for a source of `type` are read in place. `asked` is ANY or that format;
/// UNSPECIFIED is answered with itself.
Status choose_weight_format(const char *function, WeightFormat asked, DataType type, bool fast_math, bool wide_sums,
                            WeightFormat &chosen);

} // namespace arm_compute
