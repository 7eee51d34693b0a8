#include "tests/driver/SchedulerTimer.h"

#include "arm_compute/core/CPP/ICPPKernel.h"

#include <chrono>
#include <mutex>

namespace arm_compute::test {

class SchedulerTimer::Forwarder final : public IScheduler {
public:
    void set_num_threads(unsigned int count) override { real_.set_num_threads(count); }
    void set_num_threads_with_affinity(unsigned int count, BindFunc bind) override
    {
        real_.set_num_threads_with_affinity(count, bind);
    }
    unsigned int num_threads() const override { return real_.num_threads(); }

    void schedule(ICPPKernel *kernel, const Hints &hints) override
    {
        const auto start = Clock::now();
        real_.schedule(kernel, hints);
        record(*kernel, start);
    }

    void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) override
    {
        const auto start = Clock::now();
        real_.schedule_op(kernel, hints, window, tensors);
        record(*kernel, start);
    }

    std::map<std::string, Total> totals()
    {
        const std::lock_guard lock(mutex_);
        return {totals_.begin(), totals_.end()};
    }

private:
    using Clock = std::chrono::steady_clock;

    void run_workloads(std::vector<Workload> &workloads) override { real_.run_tagged_workloads(workloads, nullptr); }

    void record(const ICPPKernel &kernel, Clock::time_point start)
    {
        const std::chrono::duration<double> time = Clock::now() - start;
        const std::lock_guard lock(mutex_);
        // Some tests count allocations, so a name that is known makes no string.
        auto entry = totals_.find(kernel.name());
        if (entry == totals_.end()) entry = totals_.emplace(kernel.name(), Total()).first;
        ++entry->second.jobs;
        entry->second.seconds += time.count();
    }

    IScheduler &real_ = Scheduler::get();
    std::mutex mutex_;
    std::map<std::string, Total, std::less<>> totals_;
};

SchedulerTimer::SchedulerTimer() : previous_(Scheduler::get_type()), forwarder_(std::make_shared<Forwarder>())
{
    Scheduler::set(forwarder_);
}

SchedulerTimer::~SchedulerTimer()
{
    Scheduler::set(previous_);
}

std::map<std::string, SchedulerTimer::Total> SchedulerTimer::totals() const
{
    return forwarder_->totals();
}

} // namespace arm_compute::test
