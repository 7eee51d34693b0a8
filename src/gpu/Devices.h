// Finds the machine's OpenCL devices, and asks what they can do.
#pragma once

#include "arm_compute/core/CL/OpenCL.h"
#include "src/gpu/Device.h"

namespace arm_compute::gpu {

/// Of every platform, with the GPUs first. Empty if there is no driver.
std::vector<cl::Device> all_devices();

/// `wanted` is a number in `all_devices`, part of a device's or a platform's name, or empty for the first. Throws,
/// listing the devices, if there is no such one.
cl::Device find_device(const std::string &wanted);

std::string platform_name(const cl::Device &device);
Device describe_device(const cl::Device &device);

} // namespace arm_compute::gpu
