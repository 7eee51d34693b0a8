#include "src/cpu/Parallel.h"

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "arm_compute/runtime/Scheduler.h"

#include <algorithm>

namespace arm_compute::cpu {
namespace {

using TileCall = void (*)(const void *body, size_t tile);

/// Presents numbered tiles as a window that any scheduler can split.
class TileKernel : public ICPPKernel {
public:
    TileKernel(const char *name, size_t tiles, TileCall call, const void *body) : name_(name), call_(call), body_(body)
    {
        Window window;
        window.set(Window::DimX, Window::Dimension(0, int(tiles)));
        configure(window);
    }

    const char *name() const override { return name_; }

    void run(const Window &window, const ThreadInfo & /*info*/) override
    {
        for (int tile = window.x().start(); tile < window.x().end(); ++tile) call_(body_, size_t(tile));
    }

    void run_op(ITensorPack & /*tensors*/, const Window &window, const ThreadInfo &info) override { run(window, info); }

private:
    const char *name_;
    TileCall call_;
    const void *body_;
};

} // namespace

size_t thread_count()
{
    return std::max(1u, Scheduler::get().num_threads());
}

size_t tiles_wanted(double cycles)
{
    // Handing work to another core costs about a thousand cycles. A job just above that is still shared, because the
    // layer before it probably was, and fetching its result from the other cores would take longer than the job.
    // Several tiles a thread let the fast cores make up for the slow or busy ones.
    constexpr double smallest_share = 1500, smallest_tile = 8000, tiles_per_thread = 8;
    if (cycles < 2 * smallest_share) return 1;
    const size_t threads = thread_count();
    if (threads == 1) return 1;
    if (cycles < smallest_share * double(threads)) return size_t(cycles / smallest_share);
    return threads * size_t(std::clamp(cycles / (smallest_tile * double(threads)), 1., tiles_per_thread));
}

void run_tiles(const char *name, size_t tiles, TileCall call, const void *body)
{
    if (tiles == 0) return;
    if (tiles == 1) return call(body, 0);
    TileKernel kernel(name, tiles, call, body);
    ITensorPack none;
    Scheduler::get().schedule_op(&kernel, IScheduler::Hints(Window::DimX, IScheduler::StrategyHint::DYNAMIC),
                                 kernel.window(), none);
}

} // namespace arm_compute::cpu
