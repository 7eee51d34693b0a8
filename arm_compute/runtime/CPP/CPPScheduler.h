#pragma once

#include "arm_compute/runtime/IScheduler.h"

#include <memory>

namespace arm_compute {

/// The library's own thread pool, in builds with `cppthreads=1`.
class CPPScheduler final : public IScheduler {
public:
    CPPScheduler();
    ~CPPScheduler() override;

    /// The instance that Scheduler::Type::CPP selects.
    static CPPScheduler &get();

    void set_num_threads(unsigned int num_threads) override;
    /// Thread 0 is the one that makes this call.
    void set_num_threads_with_affinity(unsigned int num_threads, BindFunc func) override;
    unsigned int num_threads() const override;
    void schedule(ICPPKernel *kernel, const Hints &hints) override;
    void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) override;

protected:
    void run_workloads(std::vector<Workload> &workloads) override;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace arm_compute
