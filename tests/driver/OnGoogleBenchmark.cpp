#include "tests/driver/OnGoogleBenchmark.h"

#include "tests/driver/SchedulerTimer.h"

namespace arm_compute::test {
namespace {

struct BenchmarkRun {
    std::optional<Flags> flags;
    std::optional<Arguments> arguments; ///< Google Benchmark keeps a pointer to the program's name.
    std::vector<benchmark::internal::Benchmark *> entries;
    bool failed = false;
} this_run;

/// Adds a counter for each kernel that reached the scheduler: the mean time of its jobs.
void run_with_scheduler_timer(benchmark::State &state, const std::function<void(benchmark::State &)> &body)
{
    const SchedulerTimer timer;
    body(state);
    const TimeUnit unit = benchmark_flags().unit.value_or(TimeUnit{"us", 1e6});
    for (const auto &[kernel, total] : timer.totals())
        state.counters[kernel + "_" + unit.name] = total.seconds / double(total.jobs) * unit.per_second;
}

} // namespace

void start_benchmarks(int argc, char **argv, Flags::Program program)
{
    const Flags &flags = this_run.flags.emplace(argc, argv, "--benchmark_", program);
    std::vector<std::string> words = flags.for_framework;
    if (flags.list_tests) words.emplace_back("--benchmark_list_tests");
    if (flags.color) words.emplace_back(*flags.color ? "--benchmark_color=true" : "--benchmark_color=false");
    if (!flags.filter.empty()) words.push_back("--benchmark_filter=" + flags.filter);
    if (!flags.json_file.empty())
        words.insert(words.end(), {"--benchmark_out=" + flags.json_file, "--benchmark_out_format=json"});
    Arguments &arguments = this_run.arguments.emplace(words);
    benchmark::Initialize(&arguments.count, arguments.values());
    if (arguments.count > 1) throw std::runtime_error(std::string("unknown option ") + arguments.values()[1]);
}

const Flags &benchmark_flags()
{
    return this_run.flags.value();
}

benchmark::internal::Benchmark *add_benchmark(const std::string &name,
                                              const std::function<void(benchmark::State &)> &body)
{
    auto *entry = benchmark::RegisterBenchmark(name.c_str(), [name, body](benchmark::State &state) {
        try {
            benchmark_flags().times_scheduler ? run_with_scheduler_timer(state, body) : body(state);
        } catch (const std::exception &error) {
            if (benchmark_flags().stop_on_error) throw std::runtime_error(name + ": " + error.what());
            this_run.failed = true;
            state.SkipWithError(error.what());
        }
    });
    if (const auto iterations = benchmark_flags().iterations) entry->Iterations(*iterations);
    return this_run.entries.emplace_back(entry);
}

int run_benchmarks()
{
    if (const auto unit = benchmark_flags().unit)
        for (auto *entry : this_run.entries)
            entry->Unit(unit->per_second == 1 ? benchmark::kSecond : benchmark::kMillisecond);
    const size_t matched = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return matched == 0 || this_run.failed ? 1 : 0;
}

} // namespace arm_compute::test
