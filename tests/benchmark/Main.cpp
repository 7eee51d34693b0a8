#include "arm_compute/runtime/Scheduler.h"
#include "tests/benchmark/Benchmarks.h"
#include "tests/support/Everywhere.h"

namespace arm_compute::test {

void register_threaded(const std::string &name, const std::function<void(benchmark::State &)> &body)
{
    auto *entry = benchmark::RegisterBenchmark(name.c_str(), [body](benchmark::State &state) {
        const ScopedThreads threads(unsigned(state.range(0)));
        body(state);
    });
    entry->ArgName("threads")->Arg(1)->UseRealTime()->Unit(benchmark::kMicrosecond);
    if (const unsigned all = Scheduler::get().num_threads(); all > 1) entry->Arg(all);
}

void report_rate(benchmark::State &state, const char *unit, size_t count)
{
    state.counters[unit] = {double(count) * 1e-9, benchmark::Counter::kIsIterationInvariantRate};
}

} // namespace arm_compute::test

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
    arm_compute::test::register_matrix_kernels();
    arm_compute::test::register_element_kernels();
    arm_compute::test::register_operators();
    arm_compute::test::register_quantized_weights();
    arm_compute::test::register_networks();
#ifdef ARMATURE_HAS_OPENCL
    arm_compute::test::register_opencl();
#endif
    const size_t matched = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return matched == 0 ? 1 : 0;
}
