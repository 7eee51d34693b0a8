#pragma once

#include "arm_compute/runtime/IScheduler.h"

#include <memory>

namespace arm_compute {

/// The scheduler that the whole process uses. Any thread may call any of these at any time.
class Scheduler {
public:
    enum class Type { ST, CPP, OMP, CUSTOM };

    Scheduler() = delete;

    /// At first, the first of CPP, OMP and ST that was built.
    static IScheduler &get();
    /// Installs the CUSTOM scheduler. It is never destroyed, since another thread may still be using it when it is
    /// replaced.
    static void set(std::shared_ptr<IScheduler> scheduler);
    /// Throws if the type is not available.
    static void set(Type type);
    static Type get_type();
    static bool is_available(Type type);
};

} // namespace arm_compute
