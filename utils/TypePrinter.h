#pragma once

#include "arm_compute/core/Types.h"
#include "arm_compute/core/Utils.h"

#include <ostream>

namespace arm_compute {

inline std::ostream &operator<<(std::ostream &stream, const DataType &type)
{
    return stream << string_from_data_type(type);
}

inline std::ostream &operator<<(std::ostream &stream, const DataLayout &layout)
{
    return stream << string_from_data_layout(layout);
}

/// Fastest dimension first, such as "3,224,224".
template <typename T>
std::ostream &operator<<(std::ostream &stream, const Dimensions<T> &dimensions)
{
    for (size_t i = 0; i < dimensions.num_dimensions(); ++i) stream << (i == 0 ? "" : ",") << dimensions[i];
    return stream;
}

} // namespace arm_compute
