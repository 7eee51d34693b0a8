#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arm_compute {

// These need no OpenCL header, and also exist in a library that was built with opencl=0.

struct CLDeviceInfo {
    std::string name, platform, driver;
    std::string family; ///< Whose default tuning it gets, such as "Valhall".
    bool is_gpu = false;
    unsigned int compute_units = 0;
    uint64_t memory_bytes = 0, max_allocation_bytes = 0;
    bool shares_memory = false; ///< With the host, so that mapping copies nothing.
    bool has_images = false, has_fp16 = false, has_dot_product = false, imports_dma_buf = false;
};

/// Every device of every platform, with the GPUs first. Empty if there is no driver.
std::vector<CLDeviceInfo> opencl_devices();

/// Opens a device for all that follows: a number in `opencl_devices`, or part of a device's or a platform's name. If
/// `name` is empty, ARM_COMPUTE_CL_DEVICE chooses, or else the first is taken. Throws, saying why, if there is none.
/// Tensors and functions of another device can no longer be used.
void select_opencl_device(const std::string &name);

/// The device in use. If none is open, this opens the default one, or throws.
CLDeviceInfo current_opencl_device();

/// The file that keeps compiled programs and tuning results; empty if none does.
std::string opencl_cache_path();
void set_opencl_cache_path(const std::string &path);

} // namespace arm_compute
