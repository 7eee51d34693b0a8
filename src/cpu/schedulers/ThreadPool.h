#pragma once

#include "src/common/Affinity.h"
#include "src/cpu/schedulers/Job.h"
#include "src/cpu/schedulers/Shares.h"
#include "src/cpu/schedulers/Signal.h"

#include <thread>

namespace arm_compute::cpu {

/// Workers that help one caller at a time.
///
/// A worker looks at the job only after it has claimed a part, and the job cannot end before that part does. So a late
/// worker is harmless: it finds nothing, or a part of whichever job is current, and the caller never waits for it.
class ThreadPool {
public:
    /// For each worker, the CPUs that it is confined to; empty for those of the thread that makes the pool.
    using Placement = std::vector<CpuList>;

    explicit ThreadPool(const Placement &placement);
    ~ThreadPool();

    void run(Job &job);

private:
    void work(unsigned thread);
    /// Runs parts until none is left to claim. True if this finished the job.
    bool help(unsigned thread);

    Shares shares_;
    std::vector<std::thread> workers_;

    // What idle workers poll.
    alignas(interference_bytes) Signal started_;
    Job *job_ = nullptr;
    std::atomic<int> caller_cpu_{-1};
    std::atomic<bool> stopping_{false};

    // What the caller polls.
    alignas(interference_bytes) Signal finished_;
    std::atomic<uint32_t> unfinished_parts_{0};
};

} // namespace arm_compute::cpu
