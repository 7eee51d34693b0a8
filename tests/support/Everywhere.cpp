#include "tests/support/Everywhere.h"

#include "arm_compute/runtime/Scheduler.h"
#include "src/cpu/Kernels.h"

namespace arm_compute::test {

ScopedThreads::ScopedThreads(unsigned count) : previous_(Scheduler::get().num_threads())
{
    Scheduler::get().set_num_threads(count);
}

ScopedThreads::~ScopedThreads()
{
    Scheduler::get().set_num_threads(previous_);
}

void for_each_isa(const std::function<void(const std::string &isa)> &body)
{
    for (const std::string &isa : cpu::usable_isas()) {
        const cpu::ScopedIsa scope(isa);
        body(isa);
    }
}

std::string mismatch_anywhere(TestTensor &output, const Expected &expected, const std::function<void()> &compute)
{
    const auto compute_with = [&](unsigned threads) {
        const ScopedThreads scope(threads);
        output.erase();
        compute();
        return output.bytes();
    };
    std::string complaint;
    for_each_isa([&](const std::string &isa) {
        if (!complaint.empty()) return;
        const std::vector<uint8_t> serial = compute_with(1);
        complaint = mismatch(output, expected);
        if (complaint.empty() && (compute_with(3) != serial || !output.gaps_are_intact()))
            complaint = "3 threads and 1 thread differ. " + mismatch(output, expected);
        if (!complaint.empty()) complaint = isa + ": " + complaint;
    });
    return complaint;
}

} // namespace arm_compute::test
