#pragma once

#include "utils/command_line/SimpleOption.h"

namespace arm_compute {
namespace utils {

/// `--name` or `--no-name`.
class ToggleOption : public SimpleOption<bool> {
public:
    using SimpleOption::SimpleOption;

    bool parse(std::string value) override
    {
        return SimpleOption::parse(value == "true" ? "1" : value == "false" ? "0" : value);
    }
    std::string help() const override { return "--" + name() + ", --no-" + name() + " - " + _help; }
};

} // namespace utils
} // namespace arm_compute
