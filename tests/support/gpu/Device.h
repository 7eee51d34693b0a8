#pragma once

#include "arm_compute/core/ITensor.h"
#include "src/gpu/Plan.h"

namespace arm_compute::test {

/// Opens the device, and keeps the user's cache out of it. False if there is none and ARMATURE_TEST_OPENCL is not set.
bool open_test_device();

/// The open device, as if it were of `family`, with a dot product that kernels emulate.
gpu::Device device_as(gpu::Family family);

constexpr gpu::Family all_families[] = {gpu::Family::Midgard, gpu::Family::Bifrost, gpu::Family::Valhall,
                                        gpu::Family::Adreno,  gpu::Family::Desktop, gpu::Family::Cpu128,
                                        gpu::Family::Cpu256,  gpu::Family::Cpu512};

/// Runs a plan on copies of host tensors, gaps included, and copies the output back.
void run_plan(gpu::Plan plan, const gpu::Device &device, const std::vector<const ITensor *> &inputs, ITensor &output);

} // namespace arm_compute::test
