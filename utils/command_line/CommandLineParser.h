#pragma once

#include "utils/command_line/ToggleOption.h"
#include "utils/detail/Files.h"

#include <iostream>
#include <map>
#include <memory>
#include <vector>

namespace arm_compute {
namespace utils {

/// Reads `--name=value`, `--name`, `--no-name` and positional arguments. Names ignore case.
class CommandLineParser final {
public:
    /// The parser owns the option.
    template <typename T, typename... Arguments>
    T *add_option(const std::string &name, Arguments &&...arguments)
    {
        auto &slot = named_[detail::lowercase(name)];
        if (slot) detail::refuse("--" + name, "this option is already defined");
        slot = std::make_unique<T>(name, std::forward<Arguments>(arguments)...);
        return static_cast<T *>(slot.get());
    }

    template <typename T, typename... Arguments>
    T *add_positional_option(Arguments &&...arguments)
    {
        positional_.push_back(std::make_unique<T>(std::forward<Arguments>(arguments)...));
        return static_cast<T *>(positional_.back().get());
    }

    /// Faults are kept for validate().
    void parse(int argc, char **argv)
    {
        size_t position = 0;
        for (int i = 1; i < argc; ++i) {
            const std::string argument = argv[i];
            if (argument.rfind("--", 0) == 0)
                parse_named(argument);
            else if (position == positional_.size())
                faults_.push_back("unexpected argument " + argument + ": options are written --name=value");
            else if (!positional_[position++]->parse(argument))
                faults_.push_back(argument + " is not a valid " + positional_[position - 1]->name());
        }
    }

    /// Prints each unknown, invalid or missing option to standard error, and returns whether there was none.
    bool validate() const
    {
        std::vector<std::string> faults = faults_;
        for (const auto &entry : named_)
            if (is_missing(*entry.second)) faults.push_back("--" + entry.first + " is required");
        for (const auto &option : positional_)
            if (is_missing(*option)) faults.push_back(option->name() + " is required");
        for (const std::string &fault : faults) std::cerr << "error: " << fault << '\n';
        return faults.empty();
    }

    void print_help(const std::string &program_name) const
    {
        std::cout << "usage: " << program_name << " [OPTION...]";
        for (const auto &option : positional_) std::cout << ' ' << option->name();
        std::cout << '\n';
        for (const auto &entry : named_) std::cout << "  " << entry.second->help() << '\n';
    }

private:
    static bool is_missing(const Option &option) { return option.is_required() && !option.is_set(); }

    void parse_named(const std::string &argument)
    {
        const size_t equals = argument.find('=');
        const bool has_value = equals != std::string::npos;
        const std::string name = detail::lowercase(argument.substr(0, equals).substr(2));
        const bool negated = !has_value && name.rfind("no-", 0) == 0 && named_.count(name) == 0;
        const auto found = named_.find(negated ? name.substr(3) : name);
        if (found == named_.end()) return faults_.push_back("unknown option " + argument + ": --help lists them");
        Option &option = *found->second;
        const bool is_toggle = dynamic_cast<SimpleOption<bool> *>(&option) != nullptr;
        const bool valid =
            has_value ? option.parse(argument.substr(equals + 1)) : is_toggle && option.parse(negated ? "0" : "1");
        if (!valid) faults_.push_back(argument + " is not valid. Use " + option.help());
    }

    std::map<std::string, std::unique_ptr<Option>> named_;
    std::vector<std::unique_ptr<Option>> positional_;
    std::vector<std::string> faults_;
};

} // namespace utils
} // namespace arm_compute
