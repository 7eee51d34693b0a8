#pragma once

#include "src/gpu/Plan.h"

namespace arm_compute::gpu {

Status make(const ops::RegionPooling &op, const Operands &in, Planner &planner);
/// Runs on the host, since each choice depends on those before it.
Status make(const ops::Suppression &op, const Operands &in, Planner &planner);

} // namespace arm_compute::gpu
