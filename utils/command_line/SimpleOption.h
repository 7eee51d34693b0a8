#pragma once

#include "utils/command_line/Option.h"
#include "utils/detail/ParseValue.h"

namespace arm_compute {
namespace utils {

/// `--name=VALUE`, read with `operator>>`.
template <typename T>
class SimpleOption : public Option {
public:
    using Option::Option;
    SimpleOption(std::string name, T default_value)
        : Option(std::move(name), false, true), _value(std::move(default_value))
    {
    }

    bool parse(std::string value) override
    {
        const bool parsed = detail::parse_value(value, _value);
        _is_set = _is_set || parsed;
        return parsed;
    }
    std::string help() const override { return "--" + name() + "=VALUE - " + _help; }
    const T &value() const { return _value; }

protected:
    T _value{};
};

} // namespace utils
} // namespace arm_compute
