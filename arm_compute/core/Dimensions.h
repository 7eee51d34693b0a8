#pragma once

#include "arm_compute/core/Error.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace arm_compute {

constexpr size_t MAX_DIMS = 6;

namespace detail {
[[noreturn]] void throw_bad_dimension(size_t dimension);

inline size_t checked_dimension(size_t dimension)
{
    if (dimension >= MAX_DIMS) throw_bad_dimension(dimension);
    return dimension;
}

/// Keeps a variadic constructor from converting anything but numbers.
template <typename... Ts>
using IfNumbers =
    std::enable_if_t<std::is_same<std::integer_sequence<bool, true, std::is_convertible<Ts, size_t>::value...>,
                                  std::integer_sequence<bool, std::is_convertible<Ts, size_t>::value..., true>>::value>;
} // namespace detail

/// Up to MAX_DIMS values, innermost first. Those past num_dimensions() read as 0.
template <typename T>
class Dimensions {
public:
    static constexpr size_t num_max_dimensions = MAX_DIMS;

    template <typename... Ts, typename = detail::IfNumbers<Ts...>>
    constexpr explicit Dimensions(Ts... values) : values_{{static_cast<T>(values)...}}, count_(sizeof...(Ts))
    {
        static_assert(sizeof...(Ts) <= MAX_DIMS, "at most 6 dimensions are supported");
    }

    /// With `increase_dim_unit` false, a value of 1 does not raise the number of dimensions.
    void set(size_t dimension, T value, bool increase_dim_unit = true)
    {
        (*this)[dimension] = value;
        if (dimension >= count_ && (value != 1 || increase_dim_unit)) count_ = dimension + 1;
    }

    T x() const { return values_[0]; }
    T y() const { return values_[1]; }
    T z() const { return values_[2]; }
    const T &operator[](size_t dimension) const { return values_[detail::checked_dimension(dimension)]; }
    T &operator[](size_t dimension) { return values_[detail::checked_dimension(dimension)]; }

    unsigned int num_dimensions() const { return static_cast<unsigned int>(count_); }
    void set_num_dimensions(size_t count) { count_ = count < MAX_DIMS ? count : MAX_DIMS; }

    /// Drops one dimension and moves the outer ones inward.
    void remove(size_t dimension)
    {
        if (dimension >= count_) return;
        for (size_t d = dimension; d + 1 < MAX_DIMS; ++d) values_[d] = values_[d + 1];
        values_.back() = 0;
        --count_;
    }

    // The range covers all MAX_DIMS values.
    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }
    auto cbegin() const { return values_.begin(); }
    auto cend() const { return values_.end(); }

private:
    std::array<T, MAX_DIMS> values_;
    size_t count_;
};

template <typename T>
bool operator==(const Dimensions<T> &a, const Dimensions<T> &b)
{
    return a.num_dimensions() == b.num_dimensions() && std::equal(a.begin(), a.end(), b.begin());
}

template <typename T>
bool operator!=(const Dimensions<T> &a, const Dimensions<T> &b)
{
    return !(a == b);
}

} // namespace arm_compute
