#pragma once

#include "arm_compute/core/CPP/CPPTypes.h"
#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/core/Window.h"

#include <functional>
#include <limits>
#include <vector>

namespace arm_compute {

class ICPPKernel;

/// Spreads a kernel's window over threads. To run the library on another thread pool, forward schedule() and
/// schedule_op() to schedule_common(), and implement run_workloads().
class IScheduler {
public:
    /// STATIC cuts a window into a part for each thread, DYNAMIC into many that threads take as they become free.
    enum class StrategyHint { STATIC, DYNAMIC };
    /// Maps (thread index, number of cores) to the core that the thread is pinned to, or to -1 for none.
    using BindFunc = std::function<int(int, int)>;
    using Workload = std::function<void(const ThreadInfo &)>;
    /// As a split dimension, leaves the choice to the scheduler.
    static constexpr unsigned int split_dimensions_all = std::numeric_limits<unsigned int>::max();

    class Hints {
    public:
        /// A positive `threshold` is the most parts that DYNAMIC may make.
        Hints(unsigned int split_dimension, StrategyHint strategy = StrategyHint::STATIC, int threshold = 0)
            : dimension_(split_dimension), strategy_(strategy), threshold_(threshold)
        {
        }

        unsigned int split_dimension() const { return dimension_; }
        StrategyHint strategy() const { return strategy_; }
        int threshold() const { return threshold_; }
        Hints &set_split_dimension(unsigned int dimension)
        {
            dimension_ = dimension;
            return *this;
        }
        Hints &set_strategy(StrategyHint strategy)
        {
            strategy_ = strategy;
            return *this;
        }

    private:
        unsigned int dimension_;
        StrategyHint strategy_;
        int threshold_;
    };

    virtual ~IScheduler() = default;

    /// The caller counts as one. 0 means num_threads_hint().
    virtual void set_num_threads(unsigned int num_threads) = 0;
    /// Throws unless the scheduler can pin its threads.
    virtual void set_num_threads_with_affinity(unsigned int num_threads, BindFunc func);
    virtual unsigned int num_threads() const = 0;

    /// Runs the kernel's own window, without tensors.
    virtual void schedule(ICPPKernel *kernel, const Hints &hints) = 0;
    virtual void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) = 0;
    virtual void run_tagged_workloads(std::vector<Workload> &workloads, const char *tag);

    CPUInfo &cpu_info();
    /// One for each big core that the affinity mask and the cgroup quota allow.
    unsigned int num_threads_hint() const;

protected:
    /// Runs each workload once, on any thread and in any order, and returns when all are done.
    virtual void run_workloads(std::vector<Workload> &workloads) = 0;
    /// Splits the window and hands the parts to run_workloads(). A single part runs on the caller.
    void schedule_common(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors);
};

} // namespace arm_compute
