#pragma once

#include "arm_compute/core/Rounding.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace arm_compute {

using qasymm8_t = uint8_t;
using qasymm8_signed_t = int8_t;
using qasymm16_t = uint16_t;
using qsymm16_t = int16_t;

/// real = scale * (quantized - offset)
struct UniformQuantizationInfo {
    UniformQuantizationInfo() = default;
    UniformQuantizationInfo(float step, int32_t zero_point) : scale(step), offset(zero_point) {}
    bool empty() const { return scale == 0 && offset == 0; }

    float scale = 0;
    int32_t offset = 0;
};

/// One scale and offset for a tensor, or one for each channel. Dynamic values may change between runs.
class QuantizationInfo {
public:
    QuantizationInfo() = default;
    QuantizationInfo(float scale) : scales_{scale} {}
    QuantizationInfo(float scale, int offset, bool is_dynamic = false)
        : scales_{scale}, offsets_{offset}, dynamic_(is_dynamic)
    {
    }
    QuantizationInfo(std::vector<float> scale) : scales_(std::move(scale)) {}
    QuantizationInfo(std::vector<float> scale, std::vector<int32_t> offset, bool is_dynamic = false)
        : scales_(std::move(scale)), offsets_(std::move(offset)), dynamic_(is_dynamic)
    {
    }

    const std::vector<float> &scale() const { return scales_; }
    const std::vector<int32_t> &offset() const { return offsets_; }
    bool is_dynamic() const { return dynamic_; }
    bool empty() const { return scales_.empty() && offsets_.empty(); }
    /// The first scale and offset, 0 where there is none.
    UniformQuantizationInfo uniform() const
    {
        return {scales_.empty() ? 0.F : scales_.front(), offsets_.empty() ? 0 : offsets_.front()};
    }

private:
    std::vector<float> scales_;
    std::vector<int32_t> offsets_;
    bool dynamic_ = false;
};

inline bool operator==(const QuantizationInfo &a, const QuantizationInfo &b)
{
    return a.scale() == b.scale() && a.offset() == b.offset();
}
inline bool operator!=(const QuantizationInfo &a, const QuantizationInfo &b)
{
    return !(a == b);
}
inline bool operator==(const UniformQuantizationInfo &a, const UniformQuantizationInfo &b)
{
    return a.scale == b.scale && a.offset == b.offset;
}
inline bool operator!=(const UniformQuantizationInfo &a, const UniformQuantizationInfo &b)
{
    return !(a == b);
}

namespace detail {
/// A parameter that takes either kind of quantization info.
struct AnyQuantization : UniformQuantizationInfo {
    AnyQuantization(const UniformQuantizationInfo &info) : UniformQuantizationInfo(info) {}
    AnyQuantization(const QuantizationInfo &info) : UniformQuantizationInfo(info.uniform()) {}
};

/// Throws if the scale is 0.
int64_t quantize_unbounded(float value, float scale, int32_t offset, RoundingPolicy rounding);

template <typename T>
T quantize(float value, float scale, int32_t offset, RoundingPolicy rounding = RoundingPolicy::TO_NEAREST_UP)
{
    const int64_t level = quantize_unbounded(value, scale, offset, rounding);
    return static_cast<T>(
        std::min<int64_t>(std::max<int64_t>(level, std::numeric_limits<T>::min()), std::numeric_limits<T>::max()));
}
} // namespace detail

// Quantizing saturates to the result's type. The symmetric types have no offset.

inline uint8_t quantize_qasymm8(float value, detail::AnyQuantization info,
                                RoundingPolicy rounding = RoundingPolicy::TO_NEAREST_UP)
{
    return detail::quantize<uint8_t>(value, info.scale, info.offset, rounding);
}
inline int8_t quantize_qasymm8_signed(float value, detail::AnyQuantization info,
                                      RoundingPolicy rounding = RoundingPolicy::TO_NEAREST_UP)
{
    return detail::quantize<int8_t>(value, info.scale, info.offset, rounding);
}
inline uint16_t quantize_qasymm16(float value, detail::AnyQuantization info,
                                  RoundingPolicy rounding = RoundingPolicy::TO_NEAREST_UP)
{
    return detail::quantize<uint16_t>(value, info.scale, info.offset, rounding);
}
inline int16_t quantize_qsymm16(float value, detail::AnyQuantization info,
                                RoundingPolicy rounding = RoundingPolicy::TO_NEAREST_UP)
{
    return detail::quantize<int16_t>(value, info.scale, 0, rounding);
}
inline int8_t quantize_qsymm8(float value, detail::AnyQuantization info)
{
    return detail::quantize<int8_t>(value, info.scale, 0);
}
inline int8_t quantize_qsymm8_per_channel(float value, const QuantizationInfo &info, size_t channel = 0)
{
    return detail::quantize<int8_t>(value, info.scale().at(channel), 0);
}

inline float dequantize(int32_t value, float scale, int32_t offset = 0)
{
    return scale * static_cast<float>(int64_t{value} - offset);
}
inline float dequantize_s32(int32_t value, detail::AnyQuantization info)
{
    return dequantize(value, info.scale, info.offset);
}
inline float dequantize_qasymm8(uint8_t value, detail::AnyQuantization info)
{
    return dequantize_s32(value, info);
}
inline float dequantize_qasymm8_signed(int8_t value, detail::AnyQuantization info)
{
    return dequantize_s32(value, info);
}
inline float dequantize_qasymm16(uint16_t value, detail::AnyQuantization info)
{
    return dequantize_s32(value, info);
}
inline float dequantize_qsymm8(int8_t value, detail::AnyQuantization info)
{
    return dequantize(value, info.scale);
}
inline float dequantize_qsymm16(int16_t value, detail::AnyQuantization info)
{
    return dequantize(value, info.scale);
}

} // namespace arm_compute
