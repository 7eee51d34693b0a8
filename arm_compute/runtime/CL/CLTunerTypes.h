#pragma once

namespace arm_compute {

/// How many candidates the OpenCL tuner tries, from most to fewest.
enum class CLTunerMode { EXHAUSTIVE, NORMAL, RAPID };

} // namespace arm_compute
