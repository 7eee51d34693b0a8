// What a reduced build lacks. The build defines ARMATURE_LEFT_OUT as the names of operators, data types and layouts,
// spelt as in its options and with commas between them.
#pragma once

#include <string_view>

namespace arm_compute::left_out {

#ifdef ARMATURE_LEFT_OUT
#define ARMATURE_QUOTE_LIST_(...) #__VA_ARGS__
#define ARMATURE_QUOTE_LIST(...) ARMATURE_QUOTE_LIST_(__VA_ARGS__)
constexpr std::string_view names = "," ARMATURE_QUOTE_LIST(ARMATURE_LEFT_OUT) ",";
#else
constexpr std::string_view names;
#endif

constexpr bool includes(std::string_view name)
{
    for (size_t at = names.find(name); at != std::string_view::npos; at = names.find(name, at + 1))
        if (names[at - 1] == ',' && names[at + name.size()] == ',') return true;
    return false;
}

} // namespace arm_compute::left_out
