#pragma once

#include "tests/driver/Flags.h"

#include <benchmark/benchmark.h>

namespace arm_compute::test {

/// Comes first. After --help, it ends the program.
void start_benchmarks(int argc, char **argv, Flags::Program program);
const Flags &benchmark_flags();

/// Registers a benchmark that follows the flags. What `body` throws is its error.
benchmark::internal::Benchmark *add_benchmark(const std::string &name,
                                              const std::function<void(benchmark::State &)> &body);

/// Returns the program's status: 1 if a benchmark failed, or none matched.
int run_benchmarks();

} // namespace arm_compute::test
