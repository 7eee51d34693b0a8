// Runs a test on each ISA that this CPU has, and at several thread counts.
#pragma once

#include "src/cpu/Kernels.h"
#include "tests/support/Expected.h"

#include <functional>
#include <string>

namespace arm_compute::test {

/// Sets the scheduler's thread count while it lives.
class ScopedThreads {
public:
    explicit ScopedThreads(unsigned count);
    ~ScopedThreads();
    ScopedThreads(const ScopedThreads &) = delete;
    ScopedThreads &operator=(const ScopedThreads &) = delete;

private:
    unsigned previous_;
};

using Isas = std::vector<std::string>;

/// The usable ISAs that have a `Kernel` of their own that `suits`. Any other would only repeat one of these.
template <typename Kernel, typename Predicate>
Isas isas_with(Predicate suits)
{
    Isas isas;
    for (const std::string &isa : cpu::usable_isas()) {
        const cpu::ScopedIsa scope(isa);
        if (cpu::find_kernel<Kernel>([&](const Kernel &own) { return cpu::is_preferred(&own) && suits(own); }))
            isas.push_back(isa);
    }
    return isas;
}

/// The usable ISAs that have more of their own than products and depthwise convolutions.
const Isas &general_isas();

/// Operators that `body` configures prefer the kernels of `isa`.
void for_each_isa(const std::function<void(const std::string &isa)> &body, const Isas &isas = general_isas());

/// Erases `output` and calls `compute`, which configures and runs, on each ISA with 1 and 3 threads. Each result must
/// match `expected`, and not change by a bit with the thread count, nor, if it has integers, with the ISA. Returns the
/// first complaint, or nothing. With ARMATURE_TEST_OPENCL set, it does so on one ISA and then on OpenCL.
std::string mismatch_anywhere(TestTensor &output, const Expected &expected, const std::function<void()> &compute,
                              const Isas &isas = general_isas());

/// In a vector of the preferred ISA. Only an emulator has more than 16, and each case then costs it far more.
size_t f32_lanes();

} // namespace arm_compute::test
