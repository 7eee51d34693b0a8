#pragma once

#include <iosfwd>
#include <string>

namespace arm_compute {

/// How many candidates the OpenCL tuner tries, from most to fewest.
enum class CLTunerMode { EXHAUSTIVE, NORMAL, RAPID };

struct CLTuningInfo {
    CLTunerMode tuner_mode = CLTunerMode::NORMAL;
    bool tune_wbsm = false; ///< Only adds that column to the tuner's file.
};

/// In any case. Throws std::invalid_argument.
CLTunerMode tuner_mode_from_name(const std::string &name);
std::istream &operator>>(std::istream &stream, CLTunerMode &tuner_mode);
std::ostream &operator<<(std::ostream &stream, CLTunerMode tuner_mode);

} // namespace arm_compute
