#pragma once

#include <mutex>

namespace arm_compute {

using Mutex = std::mutex;
using std::lock_guard;
using std::unique_lock;

} // namespace arm_compute
