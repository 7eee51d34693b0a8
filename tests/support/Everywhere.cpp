#include "tests/support/Everywhere.h"

#include "arm_compute/runtime/Scheduler.h"
#include "src/core/kernels/Depthwise.h"
#include "tests/support/Elements.h"

#include <stdexcept>

#ifdef ARMATURE_HAS_OPENCL
#include "tests/support/gpu/Fixtures.h"
#endif

namespace arm_compute::test {

ScopedThreads::ScopedThreads(unsigned count) : previous_(Scheduler::get().num_threads())
{
    Scheduler::get().set_num_threads(count);
}

ScopedThreads::~ScopedThreads()
{
    Scheduler::get().set_num_threads(previous_);
}

const Isas &general_isas()
{
    static const Isas isas = [] {
        using kernels::Family;
        Isas found;
        for (const std::string &isa : cpu::usable_isas()) {
            const cpu::ScopedIsa scope(isa);
            bool has_own = false;
            for (int family = 0; family < int(Family::Count); ++family)
                if (Family(family) != Family::Gemm && Family(family) != Family::Depthwise)
                    for (const void *kernel : cpu::usable_kernels(Family(family))) has_own |= cpu::is_preferred(kernel);
            if (has_own) found.push_back(isa);
        }
        return found;
    }();
    return isas;
}

void for_each_isa(const std::function<void(const std::string &isa)> &body, const Isas &isas)
{
    if (isas.empty()) throw std::logic_error("no ISA has kernels for this test");
    for (const std::string &isa : isas) {
        const cpu::ScopedIsa scope(isa);
        body(isa);
    }
}

std::string mismatch_anywhere(TestTensor &output, const Expected &expected, const std::function<void()> &compute,
                              const Isas &isas)
{
    const auto compute_with = [&](unsigned threads) {
        const ScopedThreads scope(threads);
        output.erase();
        compute();
        return output.bytes();
    };
    std::string complaint;
    std::vector<uint8_t> previous;
    const auto check = [&](const std::string &isa) {
        if (!complaint.empty()) return;
        const std::vector<uint8_t> serial = compute_with(1);
        complaint = mismatch(output, expected);
        if (complaint.empty() && (compute_with(3) != serial || !output.gaps_are_intact()))
            complaint = "3 threads and 1 thread differ. " + mismatch(output, expected);
        if (complaint.empty() && epsilon_of(output.type()) == 0 && !previous.empty() && serial != previous)
            complaint = "the integers differ from those of the ISA before";
        previous = serial;
        if (!complaint.empty()) complaint = isa + ": " + complaint;
    };
#ifdef ARMATURE_HAS_OPENCL
    if (fixtures_use_opencl()) {
        for_each_isa(check, isas.empty() ? isas : Isas{isas.back()});
        return complaint.empty() ? mismatch_on_opencl(output, expected, compute) : complaint;
    }
#endif
    for_each_isa(check, isas);
    return complaint;
}

size_t f32_lanes()
{
    const auto is_f32 = [](const kernels::DepthwiseKernel &kernel) { return kernel.type == DataType::F32; };
    return cpu::find_kernel<kernels::DepthwiseKernel>(is_f32)->channel_block;
}

} // namespace arm_compute::test
