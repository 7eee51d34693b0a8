#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/core/Utils.h"
#include "utils/detail/Files.h"

#include <array>
#include <cmath>
#include <limits>

// Dense arrays as files hold them, and their way into and out of tensors.
namespace arm_compute {
namespace utils {
namespace detail {

/** Slowest dimension first, as NumPy and PyTorch write it. */
using Shape = std::vector<size_t>;

inline size_t element_count(const Shape &shape)
{
    size_t count = 1;
    for (const size_t extent : shape) count *= extent;
    return count;
}

/** As Python writes a tuple. */
inline std::string shape_text(const Shape &shape)
{
    std::string text;
    for (const size_t extent : shape) text += (text.empty() ? "" : ", ") + std::to_string(extent);
    return "(" + text + (shape.size() == 1 ? ",)" : ")");
}

inline Shape without_leading_ones(Shape shape)
{
    shape.erase(shape.begin(), std::find_if(shape.begin(), shape.end(), [](size_t extent) { return extent != 1; }));
    return shape;
}

/** Row-major, in the host's byte order. */
struct Array {
    DataType type = DataType::F32;
    Shape shape;
    Bytes bytes;
    bool is_boolean = false; ///< The type is then U8.
};

inline Array float_array(const std::vector<float> &values, const Shape &shape)
{
    const auto *first = reinterpret_cast<const uint8_t *>(values.data());
    return {DataType::F32, shape, Bytes(first, first + values.size() * sizeof(float))};
}

inline bool is_float(DataType type)
{
    return type == DataType::F32 || type == DataType::F16 || type == DataType::BFLOAT16 || type == DataType::F64;
}

/** The plain type that holds a quantized one. */
inline DataType storage_type(DataType type)
{
    switch (type) {
    case DataType::QSYMM4_PER_BLOCK:
    case DataType::QASYMM8: return DataType::U8;
    case DataType::QASYMM8_SIGNED:
    case DataType::QSYMM8:
    case DataType::QSYMM8_PER_CHANNEL: return DataType::S8;
    case DataType::QASYMM16: return DataType::U16;
    case DataType::QSYMM16: return DataType::S16;
    default: return type;
    }
}

/** Calls `action` with a zero of the C++ type that holds `type`. */
template <typename Action>
void with_element_type(DataType type, Action action)
{
    switch (storage_type(type)) {
    case DataType::F64: return action(double{});
    case DataType::F32: return action(float{});
    case DataType::F16: return action(half{});
    case DataType::BFLOAT16: return action(bfloat16{});
    case DataType::S64: return action(int64_t{});
    case DataType::S32: return action(int32_t{});
    case DataType::S16: return action(int16_t{});
    case DataType::S8: return action(int8_t{});
    case DataType::U64: return action(uint64_t{});
    case DataType::U32: return action(uint32_t{});
    case DataType::U16: return action(uint16_t{});
    case DataType::U8: return action(uint8_t{});
    default: refuse(string_from_data_type(type), "this data type cannot be read or written");
    }
}

/** The stored numbers, with no dequantization. */
inline std::vector<float> to_floats(const Array &array)
{
    std::vector<float> values(element_count(array.shape));
    with_element_type(array.type, [&](auto element) {
        for (size_t i = 0; i < values.size(); ++i) {
            std::memcpy(static_cast<void *>(&element), &array.bytes[i * sizeof element], sizeof element);
            values[i] = static_cast<float>(element);
        }
    });
    return values;
}

template <typename T>
T narrow(float value, std::false_type /*is_integer*/)
{
    return T(value);
}

template <typename T>
T narrow(float value, std::true_type /*is_integer*/)
{
    using Limits = std::numeric_limits<T>;
    if (value >= static_cast<float>(Limits::max())) return Limits::max();
    return value > static_cast<float>(Limits::min()) ? static_cast<T>(std::nearbyint(value)) : Limits::min();
}

/** Integers are rounded and saturated. */
inline Array from_floats(const std::vector<float> &values, const Shape &shape, DataType type)
{
    Array array{type, shape, {}};
    with_element_type(type, [&](auto element) {
        using T = decltype(element);
        array.bytes.resize(values.size() * sizeof element);
        for (size_t i = 0; i < values.size(); ++i) {
            element = narrow<T>(values[i], std::is_integral<T>());
            std::memcpy(&array.bytes[i * sizeof element], &element, sizeof element);
        }
    });
    return array;
}

/** Where an array's elements lie in some memory. Strides are in bytes. */
struct Walk {
    Shape shape;
    Shape strides;
};

/** Calls `visit(offset)` for each element, in row-major order. */
template <typename Visit>
void for_each_offset(const Walk &walk, Visit &visit, size_t axis = 0, size_t offset = 0)
{
    if (walk.shape.empty()) return visit(offset);
    const size_t extent = walk.shape[axis];
    const size_t stride = walk.strides[axis];
    if (axis + 1 == walk.shape.size()) {
        for (size_t i = 0; i < extent; ++i) visit(offset + i * stride);
    } else {
        for (size_t i = 0; i < extent; ++i) for_each_offset(walk, visit, axis + 1, offset + i * stride);
    }
}

inline Array gather(const uint8_t *source, const Walk &walk, DataType type)
{
    Array array{type, walk.shape, {}};
    with_element_type(type, [&](auto element) {
        array.bytes.resize(element_count(walk.shape) * sizeof element);
        uint8_t *next = array.bytes.data();
        auto copy = [&](size_t offset) {
            std::memcpy(next, source + offset, sizeof element);
            next += sizeof element;
        };
        if (!array.bytes.empty()) for_each_offset(walk, copy);
    });
    return array;
}

/** The same bytes read with the axes reversed, which turns Fortran order into C order and back. */
inline Array transposed(const Array &array)
{
    Walk walk{Shape(array.shape.rbegin(), array.shape.rend()), {}};
    size_t stride = data_size_from_type(array.type);
    for (const size_t extent : walk.shape) {
        walk.strides.push_back(stride);
        stride *= extent;
    }
    return gather(array.bytes.data(), walk, array.type);
}

/** The tensor's axes in the order that an array in `layout` has them. */
inline Walk tensor_walk(const ITensorInfo &info, DataLayout layout)
{
    std::array<size_t, 3> fastest{{0, 1, 2}};
    if (layout == DataLayout::NCHW && info.data_layout() == DataLayout::NHWC) fastest = {{1, 2, 0}};
    if (layout == DataLayout::NHWC && info.data_layout() == DataLayout::NCHW) fastest = {{2, 0, 1}};
    Walk walk;
    for (size_t i = std::max<size_t>(info.num_dimensions(), fastest[0] == 0 ? 1 : 3); i-- > 0;) {
        const size_t axis = i < fastest.size() ? fastest[i] : i;
        walk.shape.push_back(axis < info.num_dimensions() ? info.dimension(axis) : 1);
        walk.strides.push_back(info.strides_in_bytes()[axis]);
    }
    return walk;
}

/** Vectors and matrices have no layout, so they are never permuted. */
inline Walk tensor_walk(const ITensorInfo &info, DataLayout layout, const Shape &array_shape)
{
    const bool has_layout = info.num_dimensions() > 2 || without_leading_ones(array_shape).size() > 2;
    return tensor_walk(info, has_layout ? layout : info.data_layout());
}

inline bool fits(const Shape &shape, const ITensorInfo &info, DataLayout layout)
{
    return without_leading_ones(shape) == without_leading_ones(tensor_walk(info, layout, shape).shape);
}

inline uint8_t *first_element(const ITensor &tensor)
{
    if (tensor.buffer() == nullptr) refuse("tensor", "it has no memory: allocate it first");
    return tensor.buffer() + tensor.info()->offset_first_element_in_bytes();
}

inline void scatter(const Array &array, ITensor &tensor, const Walk &walk)
{
    uint8_t *target = first_element(tensor);
    const uint8_t *next = array.bytes.data();
    with_element_type(array.type, [&](auto element) {
        auto copy = [&](size_t offset) {
            std::memcpy(target + offset, next, sizeof element);
            next += sizeof element;
        };
        for_each_offset(walk, copy);
    });
}

/** Converts between floating-point types; other types must match. `name` is for messages. */
inline void fill_tensor(ITensor &tensor, const Array &array, DataLayout layout, const std::string &name)
{
    const ITensorInfo &info = *tensor.info();
    const Walk walk = tensor_walk(info, layout, array.shape);
    if (!fits(array.shape, info, layout))
        refuse(name, "its shape is " + shape_text(array.shape) + ", but " + shape_text(walk.shape) + " is needed");
    if (storage_type(array.type) == storage_type(info.data_type())) return scatter(array, tensor, walk);
    if (!is_float(array.type) || !is_float(info.data_type()))
        refuse(name, "it holds " + string_from_data_type(array.type) + ", but " +
                         string_from_data_type(info.data_type()) + " is needed");
    scatter(from_floats(to_floats(array), array.shape, info.data_type()), tensor, walk);
}

inline Array to_array(const ITensor &tensor, DataLayout layout)
{
    return gather(first_element(tensor), tensor_walk(*tensor.info(), layout), tensor.info()->data_type());
}

inline UniformQuantizationInfo scale_and_offset(const ITensorInfo &info)
{
    if (storage_type(info.data_type()) == info.data_type()) return {1.F, 0};
    const QuantizationInfo &quantization = info.quantization_info();
    if (quantization.scale().size() != 1 || !(quantization.scale()[0] > 0))
        refuse("quantized tensor", "one positive scale is needed to convert its values");
    return quantization.uniform();
}

/** The real values, in the order of `layout`. */
inline std::vector<float> read_values(const ITensor &tensor, DataLayout layout)
{
    std::vector<float> values = to_floats(to_array(tensor, layout));
    const UniformQuantizationInfo quantization = scale_and_offset(*tensor.info());
    for (float &value : values) value = (value - static_cast<float>(quantization.offset)) * quantization.scale;
    return values;
}

/** The reverse of read_values(). */
inline void write_values(ITensor &tensor, std::vector<float> values, DataLayout layout)
{
    const ITensorInfo &info = *tensor.info();
    const Walk walk = tensor_walk(info, layout);
    if (values.size() != element_count(walk.shape))
        refuse("tensor " + shape_text(walk.shape), "it cannot hold " + std::to_string(values.size()) + " values");
    if (!is_float(info.data_type())) {
        const UniformQuantizationInfo quantization = scale_and_offset(info);
        for (float &value : values) value = value / quantization.scale + static_cast<float>(quantization.offset);
    }
    scatter(from_floats(values, walk.shape, info.data_type()), tensor, walk);
}

} // namespace detail
} // namespace utils
} // namespace arm_compute
