#pragma once

#include "src/gpu/View.h"

#include <set>
#include <string>

namespace arm_compute::gpu {

/// Whether a tensor's element size and kind are constants of the program. If not, one program serves every type.
enum class Types { Any, Fixed };

/// One launch: a template of src/core/CL, the definitions that make it a program, and its arguments. Whatever is
/// added under a name is a variable of that name in the template.
class Kernel {
public:
    /// The bytes of a value, or with `memory` a buffer and then an offset into it.
    struct Argument {
        std::string declaration, bytes;
        View memory;
    };

    /// The group of a kernel that is not tuned. One size spares drivers that compile a kernel again for each.
    static constexpr size_t plain_group = 64;

    /// With `baked`, numbers and strides become constants of the program.
    Kernel(const char *source, size_t width, bool baked = false);

    void define(const std::string &name, const std::string &text);
    void define(const std::string &name, size_t value) { define(name, std::to_string(value)); }

    /// Puts the functions of another file of src/core/CL before the template.
    void include(const std::string &name) { includes_.insert(name); }

    void real(const std::string &name, float value);
    /// An int, int2, int4 or int8. Six numbers make an int8.
    void integers(const std::string &name, std::vector<int64_t> values);
    void integer(const std::string &name, int64_t value) { integers(name, {value}); }
    void extents(const std::string &name, const View::Shape &shape) { integers(name, {shape.begin(), shape.end()}); }
    /// A `Tensor`, as Common.cl defines it.
    void tensor(const std::string &name, const View &view, Types types);
    /// The address of the first element, as `__global uchar *`.
    void pointer(const std::string &name, const View &view);
    void image(const std::string &name, bool writes);

    /// Adds `extents`, and launches a work-item for each vector of that shape.
    void cover(const View::Shape &shape);

    std::string source(bool exact_division) const;
    const std::string &name() const { return name_; }
    size_t width() const { return width_; }
    const std::vector<Argument> &arguments() const { return arguments_; }
    /// Whether the arguments suit any device: each number fits 32 bits, and all of them 1024 bytes.
    bool is_portable() const;

    /// Work-items are rounded up to whole groups. A group is made smaller if the driver needs that.
    std::array<size_t, 3> items{1, 1, 1};
    std::array<size_t, 2> group{plain_group, 1};

private:
    void value(const std::string &type, const std::string &name, const std::vector<int32_t> &words);

    const char *template_;
    std::string name_, defines_, prologue_;
    std::set<std::string> includes_;
    size_t width_;
    bool baked_, fits_ = true;
    std::vector<Argument> arguments_;
};

/// The sign bit of a signed integer type narrower than 32 bits, or else 0.
int32_t sign_bit(DataType type);
/// As Common.cl numbers them.
enum class Format { Integer, Ieee, Brain };
Format format_of(const View &view);

} // namespace arm_compute::gpu
