#include "src/graph/Backend.h"

#include "arm_compute/graph/Utils.h"
#include "src/graph/backends/CpuBackend.h"

namespace arm_compute::graph {

bool is_target_supported(Target target)
{
    return target == Target::NEON;
}

Target get_default_target()
{
    return Target::NEON;
}

std::unique_ptr<Backend> make_backend(Target target, const GraphConfig &config)
{
    if (target != Target::UNSPECIFIED && !is_target_supported(target))
        fail({"Stream::finalize: the target is OpenCL, for which this library has no back end; use Target::NEON"});
    return make_cpu_backend(config);
}

} // namespace arm_compute::graph
