#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "arm_compute/runtime/IScheduler.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace arm_compute::test {

/// A host's scheduler, as oneDNN writes it: not re-entrant, and unaware of exceptions.
class ForeignScheduler : public IScheduler {
public:
    void set_num_threads(unsigned int num_threads) override { threads_ = num_threads; }
    unsigned int num_threads() const override { return threads_; }
    void schedule(ICPPKernel *kernel, const Hints &hints) override
    {
        ITensorPack none;
        schedule_common(kernel, hints, kernel->window(), none);
    }
    void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) override
    {
        schedule_common(kernel, hints, window, tensors);
    }
    size_t jobs() const { return jobs_; }

protected:
    void run_workloads(std::vector<Workload> &workloads) override
    {
        const std::lock_guard lock(mutex_);
        ++jobs_;
        std::atomic<size_t> next{0};
        std::vector<std::thread> team;
        const auto size = static_cast<int>(threads_);
        for (int id = 0; id < size; ++id) {
            team.emplace_back([&, id] {
                for (size_t i = next++; i < workloads.size(); i = next++) workloads[i]({id, size, &cpu_info()});
            });
        }
        for (std::thread &thread : team) thread.join();
    }

private:
    std::atomic<unsigned> threads_{1};
    std::atomic<size_t> jobs_{0};
    std::mutex mutex_;
};

} // namespace arm_compute::test
