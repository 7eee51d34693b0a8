#pragma once

#include "src/common/Affinity.h"
#include "src/common/cpuinfo/CpuInfo.h"

#include <functional>
#include <string>

namespace arm_compute::cpuinfo {

/// The text of a file under /sys or /proc, empty if there is none.
using ReadFile = std::function<std::string(const std::string &path)>;

/// Fills in the cores and caches that Linux describes, for a process that may run on `allowed`, which is not empty.
void read_topology(const ReadFile &read, const CpuList &allowed, CpuInfo &info);

/// Applies a value of ARM_COMPUTE_CACHES, such as "64K,1M". Throws if it is malformed.
void override_caches(const std::string &text, CpuInfo &info);

} // namespace arm_compute::cpuinfo
