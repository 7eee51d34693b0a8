#include "arm_compute/graph/Utils.h"

#include "arm_compute/core/Helpers.h"
#include "src/core/ops/Inputs.h"

namespace arm_compute::graph {

size_t get_dimension_idx(DataLayout layout, DataLayoutDimension dimension)
{
    ops::require_image_layout("get_dimension_idx", layout).throw_if_error();
    return get_data_layout_dimension_index(layout, dimension);
}

size_t get_dimension_size(const TensorDescriptor &descriptor, DataLayoutDimension dimension)
{
    return descriptor.shape[get_dimension_idx(descriptor.layout, dimension)];
}

} // namespace arm_compute::graph
