#pragma once

#include "tests/support/Expected.h"
#include "tests/validation/gpu/GpuTest.h"
#include "tests/validation/graph/Net.h"

namespace arm_compute::test {

/// Runs the graph on both targets, twice, and compares. Returns the steps of the OpenCL one.
inline std::vector<graph::StepInfo> run_on_both(const Build &build, double tolerance,
                                                DataLayout layout = DataLayout::NHWC)
{
    Net cpu(layout), gpu(layout);
    for (Net *net : {&cpu, &gpu}) {
        build(*net);
        net->stream << net->output();
        net->stream.finalize(net == &cpu ? Target::NEON : Target::CL, net->config);
        net->stream.run();
        net->stream.graph().set_profiling(true);
        net->stream.run();
    }
    EXPECT_EQ(gpu.results.size(), cpu.results.size());
    for (size_t i = 0; i < cpu.results.size(); ++i)
        EXPECT_EQ(mismatch(gpu.results.at(i).values, within(cpu.results[i].values, tolerance, tolerance)), "");
    return gpu.stream.graph().steps();
}

/// The operations, with "@CPU" after each that is not on the device.
inline std::string places(const std::vector<graph::StepInfo> &steps)
{
    std::string text;
    for (const graph::StepInfo &step : steps)
        text += (text.empty() ? "" : " ") + step.operation +
                (step.kernel.rfind("opencl_", 0) == 0 ? "" : "@" + step.kernel.substr(0, 3));
    return text;
}

} // namespace arm_compute::test
