#pragma once

#include "arm_compute/graph/PassManager.h"
#include "arm_compute/graph/TensorDescriptor.h"

namespace arm_compute {
namespace graph {

bool is_target_supported(Target target);
Target get_default_target();

/// Throws unless the layout is NHWC or NCHW.
size_t get_dimension_idx(DataLayout layout, DataLayoutDimension dimension);
size_t get_dimension_size(const TensorDescriptor &descriptor, DataLayoutDimension dimension);

} // namespace graph
} // namespace arm_compute
