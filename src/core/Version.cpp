#include "arm_compute/core/Version.h"

namespace arm_compute {

std::string build_information()
{
    return
#include "arm_compute_version.embed"
        ;
}

} // namespace arm_compute
