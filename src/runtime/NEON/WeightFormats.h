// What the functions and operators with weights share: the query for a fixed format.
#pragma once

#include "src/runtime/Describe.h"

namespace arm_compute {

/// Gives the format in which weights for a source of `type` are read in place. `asked` is ANY or that format;
/// UNSPECIFIED is answered with itself.
Status choose_weight_format(const char *function, WeightFormat asked, DataType type, bool fast_math, bool in_blocks,
                            WeightFormat &chosen);

/// has_opt_impl, for a Convolution, FullyConnected or MatMul with plain inputs, whose weight format is the one asked
/// for. The operator is certain to accept the answer. That has no blocks, and so no fast math, if only such a format
/// suits the layer.
Status query_weight_format(const char *function, const Request &request, const ops::Inputs &inputs,
                           const ITensorInfo *output, WeightFormat &chosen);

/// In a query, the weight format counts whatever `fixed_format` says.
GEMMInfo as_format_query(GEMMInfo info);

} // namespace arm_compute
