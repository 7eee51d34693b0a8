// What depends on the C++ type that stores a DataType.

#include "arm_compute/core/utils/DataTypeUtils.h"

namespace arm_compute {

namespace {

/// Calls `visit` with a zero of the type that stores `type`.
template <typename Visit>
auto with_storage(DataType type, Visit visit)
{
    switch (type) {
    case DataType::U8:
    case DataType::QSYMM4_PER_BLOCK:
    case DataType::QASYMM8: return visit(uint8_t{});
    case DataType::S8:
    case DataType::QSYMM8:
    case DataType::QASYMM8_SIGNED:
    case DataType::QSYMM8_PER_CHANNEL: return visit(int8_t{});
    case DataType::U16:
    case DataType::QASYMM16: return visit(uint16_t{});
    case DataType::S16:
    case DataType::QSYMM16: return visit(int16_t{});
    case DataType::U32: return visit(uint32_t{});
    case DataType::S32: return visit(int32_t{});
    case DataType::U64: return visit(uint64_t{});
    case DataType::S64: return visit(int64_t{});
    case DataType::BFLOAT16: return visit(bfloat16{});
    case DataType::F16: return visit(half{});
    case DataType::F32: return visit(float{});
    case DataType::F64: return visit(double{});
    case DataType::SIZET: return visit(std::conditional_t<sizeof(size_t) == 8, uint64_t, uint32_t>{});
    default: ARM_COMPUTE_ERROR("the data type is " + string_from_data_type(type) + ", which has no values");
    }
}

/// Integers are cut toward zero and saturate, and NaN gives 0.
template <typename T>
T convert(double real)
{
    if constexpr (std::is_integral_v<T>) {
        using Limits = std::numeric_limits<T>;
        if (std::isnan(real)) return 0;
        if (real <= static_cast<double>(Limits::min())) return Limits::min();
        if (real >= static_cast<double>(Limits::max())) return Limits::max();
    }
    return static_cast<T>(real);
}

} // namespace

size_t data_size_from_type(DataType type)
{
    return type == DataType::UNKNOWN ? 0 : with_storage(type, [](auto zero) { return sizeof(zero); });
}

DataType data_type_from_format(Format format)
{
    switch (format) {
    case Format::UNKNOWN: return DataType::UNKNOWN;
    case Format::U8:
    case Format::UV88:
    case Format::RGB888:
    case Format::RGBA8888: return DataType::U8;
    case Format::U16: return DataType::U16;
    case Format::S16: return DataType::S16;
    case Format::U32: return DataType::U32;
    case Format::S32: return DataType::S32;
    case Format::U64: return DataType::U64;
    case Format::S64: return DataType::S64;
    case Format::BFLOAT16: return DataType::BFLOAT16;
    case Format::F16: return DataType::F16;
    case Format::F32: return DataType::F32;
    default: ARM_COMPUTE_ERROR("a planar or subsampled YUV format cannot describe a tensor; convert it to RGB888");
    }
}

std::tuple<PixelValue, PixelValue> get_min_max(DataType type)
{
    return with_storage(type, [](auto zero) {
        using T = decltype(zero);
        using Limits = std::conditional_t<std::is_same_v<T, bfloat16>, bfloat16, std::numeric_limits<T>>;
        return std::make_tuple(PixelValue(Limits::lowest()), PixelValue(Limits::max()));
    });
}

PixelValue::PixelValue(double real, DataType type, const QuantizationInfo &quantization)
{
    if (is_data_type_quantized(type)) {
        const UniformQuantizationInfo uniform = quantization.uniform();
        const int32_t offset = is_data_type_quantized_symmetric(type) ? 0 : uniform.offset;
        real = static_cast<double>(
            detail::quantize_unbounded(static_cast<float>(real), uniform.scale, offset, RoundingPolicy::TO_NEAREST_UP));
    }
    *this = with_storage(type, [real](auto zero) { return PixelValue(convert<decltype(zero)>(real)); });
}

} // namespace arm_compute
