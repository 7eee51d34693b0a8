#pragma once

#include "utils/command_line/SimpleOption.h"

#include <set>

namespace arm_compute {
namespace utils {

/// `--name=VALUE`, from a fixed set.
template <typename T>
class EnumOption : public SimpleOption<T> {
public:
    EnumOption(std::string name, std::set<T> allowed_values)
        : SimpleOption<T>(std::move(name)), allowed_(std::move(allowed_values))
    {
    }
    EnumOption(std::string name, std::set<T> allowed_values, T default_value)
        : SimpleOption<T>(std::move(name), std::move(default_value)), allowed_(std::move(allowed_values))
    {
    }

    bool parse(std::string value) override
    {
        T parsed{};
        return detail::parse_value(value, parsed) && allowed_.count(parsed) != 0 && SimpleOption<T>::parse(value);
    }

    std::string help() const override
    {
        std::ostringstream text;
        text << "--" << this->name();
        const char *separator = "={";
        for (const T &value : allowed_) text << std::exchange(separator, ",") << value;
        return text.str() + "} - " + this->_help;
    }

private:
    std::set<T> allowed_;
};

} // namespace utils
} // namespace arm_compute
