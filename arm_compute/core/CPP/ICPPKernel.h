#pragma once

#include "arm_compute/core/CPP/CPPTypes.h"
#include "arm_compute/core/IKernel.h"
#include "arm_compute/core/ITensorPack.h"

namespace arm_compute {

/// A kernel for the CPU. Schedulers call run() when the pack is empty and run_op() otherwise, from several threads at
/// once. Overriding run_op() alone serves both.
class ICPPKernel : public IKernel {
public:
    static constexpr size_t default_mws = 1;

    virtual void run(const Window &window, const ThreadInfo &info);
    virtual void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info);
    /// The fewest steps of the split dimension that are worth a call.
    virtual size_t get_mws(const CPUInfo &platform, size_t thread_count) const;
    virtual const char *name() const = 0;
};

} // namespace arm_compute
