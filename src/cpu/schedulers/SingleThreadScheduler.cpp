#include "arm_compute/runtime/SingleThreadScheduler.h"

#include "src/cpu/schedulers/Job.h"

namespace arm_compute {

void SingleThreadScheduler::set_num_threads(unsigned int /*num_threads*/) {}

unsigned int SingleThreadScheduler::num_threads() const
{
    return 1;
}

void SingleThreadScheduler::schedule(ICPPKernel *kernel, const Hints &hints)
{
    cpu::schedule_own_window(*this, kernel, hints);
}

void SingleThreadScheduler::schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window,
                                        ITensorPack &tensors)
{
    cpu::Job(kernel, hints, window, tensors, 1).run_alone();
}

void SingleThreadScheduler::run_workloads(std::vector<Workload> &workloads)
{
    cpu::Job(workloads).run_alone();
}

} // namespace arm_compute
