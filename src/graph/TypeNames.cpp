#include "arm_compute/graph/TypeLoader.h"
#include "arm_compute/graph/TypePrinter.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>

namespace arm_compute {
namespace {

std::string upper_case(std::string text)
{
    std::transform(text.begin(), text.end(), text.begin(), [](unsigned char c) { return char(std::toupper(c)); });
    return text;
}

std::string next_word(std::istream &stream)
{
    std::string word;
    stream >> word;
    return word;
}

} // namespace

DataLayout data_layout_from_name(const std::string &name)
{
    const std::string upper = upper_case(name);
    if (upper == "NHWC") return DataLayout::NHWC;
    if (upper == "NCHW") return DataLayout::NCHW;
    throw std::invalid_argument("the layout is \"" + name + "\", but must be NHWC or NCHW");
}

std::istream &operator>>(std::istream &stream, DataLayout &layout)
{
    layout = data_layout_from_name(next_word(stream));
    return stream;
}

namespace graph {

Target target_from_name(const std::string &name)
{
    const std::string upper = upper_case(name);
    if (upper == "NEON") return Target::NEON;
    if (upper == "CL") return Target::CL;
    if (upper == "CLVK") return Target::CLVK;
    throw std::invalid_argument("the target is \"" + name + "\", but must be NEON, CL or CLVK");
}

std::istream &operator>>(std::istream &stream, Target &target)
{
    target = target_from_name(next_word(stream));
    return stream;
}

std::ostream &operator<<(std::ostream &stream, const Target &target)
{
    switch (target) {
    case Target::NEON: return stream << "Neon";
    case Target::CL: return stream << "CL";
    case Target::CLVK: return stream << "CLVK";
    case Target::UNSPECIFIED: break;
    }
    return stream << "UNSPECIFIED";
}

std::ostream &operator<<(std::ostream &stream, const FastMathHint &hint)
{
    return stream << (hint == FastMathHint::Enabled ? "Enabled" : "Disabled");
}

} // namespace graph
} // namespace arm_compute
