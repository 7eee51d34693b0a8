#pragma once

#include "arm_compute/runtime/IScheduler.h"

#include <atomic>

namespace arm_compute {

/// Runs on the OpenMP runtime's threads, in builds with `openmp=1`.
class OMPScheduler final : public IScheduler {
public:
    OMPScheduler();

    void set_num_threads(unsigned int num_threads) override;
    unsigned int num_threads() const override;
    void schedule(ICPPKernel *kernel, const Hints &hints) override;
    void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) override;

protected:
    void run_workloads(std::vector<Workload> &workloads) override;

private:
    std::atomic<unsigned int> num_threads_{1};
};

} // namespace arm_compute
