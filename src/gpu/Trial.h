#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "src/gpu/Operator.h"

namespace arm_compute::gpu {

/// A problem's first step on made-up data, with the CPU's result to check candidates against.
class Trial {
public:
    explicit Trial(const Problem &problem);

    const Problem &problem() const { return problem_; }

    /// The seconds that a run takes, or nothing if the plan does not build, does not run or gives a wrong result.
    /// One that is far slower than `to_beat` is timed only once.
    std::optional<double> time(Plan plan, double to_beat);

private:
    bool is_right();

    Problem problem_;
    std::vector<cl::Buffer> inputs_;
    cl::Buffer output_;
    Tensor expected_;
    std::vector<uint8_t> before_;
};

} // namespace arm_compute::gpu
