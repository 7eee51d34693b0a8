#include "tests/support/Elements.h"

#include "support/Bfloat16.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace arm_compute::test {
namespace {

/// Calls `visit` with a value of the C++ type that holds `type`.
template <typename Visitor>
auto with_storage_type(DataType type, Visitor visit)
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
    case DataType::SIZET: return visit(size_t{});
    case DataType::BFLOAT16: return visit(bfloat16{});
    case DataType::F16: return visit(half{});
    case DataType::F32: return visit(float{});
    case DataType::F64: return visit(double{});
    default: throw std::invalid_argument("a tensor of unknown type has no elements");
    }
}

template <typename T>
T narrow(double value)
{
    if constexpr (std::is_integral_v<T>) {
        using Limits = std::numeric_limits<T>;
        if (value >= double(Limits::max())) return Limits::max();
        return T(std::max(std::nearbyint(value), double(Limits::lowest())));
    } else if constexpr (std::is_floating_point_v<T>) {
        return T(value);
    } else {
        return T(float(value));
    }
}

} // namespace

double load_element(const void *address, DataType type)
{
    return with_storage_type(type, [&](auto element) {
        std::memcpy(static_cast<void *>(&element), address, sizeof element);
        if constexpr (std::is_arithmetic_v<decltype(element)>)
            return double(element);
        else
            return double(float(element));
    });
}

void store_element(void *address, DataType type, double value)
{
    with_storage_type(type, [&](auto element) {
        element = narrow<decltype(element)>(value);
        std::memcpy(address, &element, sizeof element);
    });
}

double epsilon_of(DataType type)
{
    switch (type) {
    case DataType::BFLOAT16: return 0x1p-7;
    case DataType::F16: return 0x1p-10;
    case DataType::F32: return 0x1p-23;
    case DataType::F64: return 0x1p-52;
    default: return 0;
    }
}

} // namespace arm_compute::test
