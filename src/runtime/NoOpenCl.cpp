// Built only with opencl=0.
#include "arm_compute/runtime/CL/CLDevices.h"

#include <stdexcept>

namespace arm_compute {

std::vector<CLDeviceInfo> opencl_devices()
{
    return {};
}

void select_opencl_device(const std::string &)
{
    current_opencl_device();
}

CLDeviceInfo current_opencl_device()
{
    throw std::runtime_error("this library was built without OpenCL; build it with opencl=1");
}

std::string opencl_cache_path()
{
    return {};
}

void set_opencl_cache_path(const std::string &) {}

} // namespace arm_compute
