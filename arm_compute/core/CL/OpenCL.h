// Khronos's C and C++ API. The library defines the cl* functions and passes each call on to the driver, which it opens
// at run time, so a program links no OpenCL library and also starts where there is none.
#pragma once

#ifndef CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_ENABLE_EXCEPTIONS
#endif
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300
#endif
#ifndef CL_HPP_TARGET_OPENCL_VERSION
#define CL_HPP_TARGET_OPENCL_VERSION 120
#endif
#ifndef CL_HPP_MINIMUM_OPENCL_VERSION
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#endif

#include <CL/opencl.hpp>

namespace arm_compute {

/// Whether a driver with at least one platform can be opened.
bool opencl_is_available();

} // namespace arm_compute
