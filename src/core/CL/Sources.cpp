#include "src/core/CL/Sources.h"

#include <stdexcept>
#include <string>

namespace arm_compute::gpu {

std::string_view template_source(std::string_view name)
{
    static constexpr std::string_view templates[][2] = {
#include "opencl_kernels.embed"
    };
    for (const auto &entry : templates)
        if (entry[0] == name) return entry[1];
    throw std::logic_error("there is no OpenCL template named " + std::string(name));
}

} // namespace arm_compute::gpu
