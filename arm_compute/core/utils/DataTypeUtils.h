#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/Types.h"

#include <iosfwd>
#include <tuple>

namespace arm_compute {

/// In bytes; 0 for UNKNOWN.
size_t data_size_from_type(DataType type);
inline size_t element_size_from_data_type(DataType type)
{
    return data_size_from_type(type);
}
/// Throws for a planar or subsampled format.
DataType data_type_from_format(Format format);
/// The lowest and highest finite values of a type.
std::tuple<PixelValue, PixelValue> get_min_max(DataType type);

const std::string &string_from_data_type(DataType type);
/// The reverse of string_from_data_type, in either case. Throws for an unknown name.
DataType data_type_from_name(const std::string &name);
std::istream &operator>>(std::istream &stream, DataType &type);

/// F16 and F32 only, as in ACL.
constexpr bool is_data_type_float(DataType type)
{
    return type == DataType::F16 || type == DataType::F32;
}
constexpr bool is_data_type_quantized_per_channel(DataType type)
{
    return type == DataType::QSYMM8_PER_CHANNEL;
}
constexpr bool is_data_type_quantized_asymmetric_signed(DataType type)
{
    return type == DataType::QASYMM8_SIGNED;
}
constexpr bool is_data_type_quantized_asymmetric_char(DataType type)
{
    return type == DataType::QASYMM8 || type == DataType::QASYMM8_SIGNED;
}
constexpr bool is_data_type_quantized_asymmetric(DataType type)
{
    return is_data_type_quantized_asymmetric_char(type) || type == DataType::QASYMM16;
}
constexpr bool is_data_type_quantized_symmetric(DataType type)
{
    return type == DataType::QSYMM8 || type == DataType::QSYMM16 || type == DataType::QSYMM4_PER_BLOCK ||
           is_data_type_quantized_per_channel(type);
}
constexpr bool is_data_type_quantized(DataType type)
{
    return is_data_type_quantized_asymmetric(type) || is_data_type_quantized_symmetric(type);
}

} // namespace arm_compute
