#pragma once

#include <sstream>
#include <stdexcept>
#include <string>
#include <type_traits>

namespace arm_compute {
namespace utils {

namespace detail {

/// Succeeds only if the whole text is one value.
template <typename T>
bool parse_value(const std::string &text, T &value)
{
    if (std::is_unsigned<T>::value && text.find('-') != std::string::npos) return false;
    std::istringstream stream(text);
    T parsed{};
    try {
        if (!(stream >> parsed) || stream.peek() != std::istringstream::traits_type::eof()) return false;
    } catch (const std::invalid_argument &) {
        return false;
    }
    value = parsed;
    return true;
}

inline bool parse_value(const std::string &text, std::string &value)
{
    value = text;
    return true;
}

} // namespace detail

} // namespace utils
} // namespace arm_compute
