#pragma once

#include "arm_compute/runtime/Scheduler.h"

namespace arm_compute {

using NEScheduler = Scheduler;

} // namespace arm_compute
