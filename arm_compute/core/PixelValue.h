#pragma once

#include "arm_compute/core/Types.h"

#include <cstring>

namespace arm_compute {

/// One element of any type. It does not remember which: read it as the type that it was made with. The default is 0 in
/// every type.
class PixelValue {
public:
    PixelValue() noexcept = default;
    /// Converts a real number to `type`, quantizing it and saturating as that type needs.
    PixelValue(double real, DataType type, const QuantizationInfo &quantization = QuantizationInfo());
    PixelValue(uint8_t v) { store(v); }
    PixelValue(int8_t v) { store(v); }
    PixelValue(uint16_t v) { store(v); }
    PixelValue(int16_t v) { store(v); }
    PixelValue(uint32_t v) { store(v); }
    PixelValue(int32_t v) { store(v); }
    PixelValue(uint64_t v) { store(v); }
    PixelValue(int64_t v) { store(v); }
    PixelValue(bfloat16 v) { store(v); }
    PixelValue(half v) { store(v); }
    PixelValue(float v) { store(v); }
    PixelValue(double v) { store(v); }

    template <typename T>
    void get(T &element) const
    {
        static_assert(sizeof(T) <= sizeof(value) && std::is_trivially_copyable<T>::value, "not an element type");
        std::memcpy(static_cast<void *>(&element), &value, sizeof(T));
    }

    template <typename T>
    T get() const
    {
        T element{};
        get(element);
        return element;
    }

    union Value {
        uint64_t u64;
        int64_t s64;
        uint32_t u32;
        int32_t s32;
        uint16_t u16;
        int16_t s16;
        uint8_t u8;
        int8_t s8;
        double f64;
        float f32;
        half f16;
        bfloat16 bf16;
    } value{0};

private:
    template <typename T>
    void store(T element)
    {
        std::memcpy(static_cast<void *>(&value), &element, sizeof(T));
    }
};

} // namespace arm_compute
