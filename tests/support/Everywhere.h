// Runs a test on each ISA that this CPU has, and at several thread counts.
#pragma once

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

/// Operators that `body` configures prefer the kernels of `isa`.
void for_each_isa(const std::function<void(const std::string &isa)> &body);

/// Erases `output` and calls `compute`, which configures and runs, on each ISA with 1 and 3 threads. Each result must
/// match `expected`, and not change by a bit with the thread count. Returns the first complaint, or nothing.
std::string mismatch_anywhere(TestTensor &output, const Expected &expected, const std::function<void()> &compute);

} // namespace arm_compute::test
