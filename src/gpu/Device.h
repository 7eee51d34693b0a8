#pragma once

#include <cstddef>
#include <string>

namespace arm_compute::gpu {

/// Devices that share default tuning parameters. CPUs go by the bits in their vectors.
enum class Family { Midgard, Bifrost, Valhall, Adreno, Desktop, Cpu128, Cpu256, Cpu512 };

/// The extension that multiplies four bytes at once. As Product.cl numbers them.
enum class DotExtension { None, Khronos, Arm, ArmAccumulating };

/// What kernels are generated for. The defaults are the least that OpenCL 1.2 allows.
struct Device {
    std::string name, driver;
    Family family = Family::Desktop;
    size_t compute_units = 1, max_group = 256, local_bytes = 32768, max_allocation = size_t(128) << 20;
    size_t image_width = 0, image_height = 0; ///< 0 without images.
    bool shares_memory = false;
    bool half_math = false, dot_product = false, exact_division = false, imports_dma_buf = false;
    DotExtension dot_extension = DotExtension::None; ///< With none, a `dot_product` is emulated.

    bool is_cpu() const { return family >= Family::Cpu128; }
};

/// `cpu_lanes` is the number of floats in a vector of a CPU device, and 0 for any other.
Family family_of(const std::string &device_name, size_t cpu_lanes);

} // namespace arm_compute::gpu
