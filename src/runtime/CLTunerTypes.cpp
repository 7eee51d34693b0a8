#include "arm_compute/runtime/CL/CLTunerTypes.h"

#include <istream>
#include <stdexcept>
#include <strings.h>

namespace arm_compute {
namespace {

constexpr const char *tuner_mode_names[] = {"Exhaustive", "Normal", "Rapid"};

} // namespace

CLTunerMode tuner_mode_from_name(const std::string &name)
{
    for (size_t i = 0; i < std::size(tuner_mode_names); ++i)
        if (strcasecmp(name.c_str(), tuner_mode_names[i]) == 0) return CLTunerMode(i);
    throw std::invalid_argument(name);
}

std::istream &operator>>(std::istream &stream, CLTunerMode &tuner_mode)
{
    std::string name;
    stream >> name;
    tuner_mode = tuner_mode_from_name(name);
    return stream;
}

std::ostream &operator<<(std::ostream &stream, CLTunerMode tuner_mode)
{
    return stream << tuner_mode_names[size_t(tuner_mode)];
}

} // namespace arm_compute
