#include "arm_compute/core/CPP/ICPPKernel.h"

namespace arm_compute {

void ICPPKernel::run(const Window &window, const ThreadInfo &info)
{
    ITensorPack none;
    run_op(none, window, info);
}

void ICPPKernel::run_op(ITensorPack &tensors, const Window & /*window*/, const ThreadInfo & /*info*/)
{
    ARM_COMPUTE_ERROR_VAR("%s was given %zu tensors but does not override run_op()", name(), tensors.size());
}

size_t ICPPKernel::get_mws(const CPUInfo & /*platform*/, size_t /*thread_count*/) const
{
    return default_mws;
}

} // namespace arm_compute
