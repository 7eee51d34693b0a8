#pragma once

#include "arm_compute/runtime/Scheduler.h"

#include <map>
#include <string>

namespace arm_compute::test {

/// While it lives, times the jobs that reach the process's scheduler. One that is not shared among threads never does.
class SchedulerTimer {
public:
    struct Total {
        size_t jobs = 0;
        double seconds = 0;
    };

    SchedulerTimer();
    ~SchedulerTimer();
    SchedulerTimer(const SchedulerTimer &) = delete;
    SchedulerTimer &operator=(const SchedulerTimer &) = delete;

    /// By the kernel's name.
    std::map<std::string, Total> totals() const;

private:
    class Forwarder;

    Scheduler::Type previous_;
    std::shared_ptr<Forwarder> forwarder_;
};

} // namespace arm_compute::test
