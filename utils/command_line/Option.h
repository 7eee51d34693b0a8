#pragma once

#include <string>
#include <utility>

namespace arm_compute {
namespace utils {

class Option {
public:
    Option(std::string name, bool is_required = false, bool is_set = false)
        : _name(std::move(name)), _is_required(is_required), _is_set(is_set)
    {
    }
    virtual ~Option() = default;

    /// Takes the value, or returns false and keeps the old one.
    virtual bool parse(std::string value) = 0;
    virtual std::string help() const = 0;

    std::string name() const { return _name; }
    void set_required(bool is_required) { _is_required = is_required; }
    void set_help(std::string help) { _help = std::move(help); }
    bool is_required() const { return _is_required; }
    /// A default counts as set.
    bool is_set() const { return _is_set; }

protected:
    // Users' subclasses know these by the Compute Library's names.
    std::string _name;
    bool _is_required;
    bool _is_set;
    std::string _help;
};

} // namespace utils
} // namespace arm_compute
