// The flags of the Compute Library's test programs.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace arm_compute::test {

struct TimeUnit {
    const char *name;
    double per_second;
};

/// Owns a command line, for the functions that take one as main() does.
class Arguments {
public:
    explicit Arguments(std::vector<std::string> words);
    Arguments(const Arguments &) = delete;
    Arguments &operator=(const Arguments &) = delete;

    int count;
    char **values() { return pointers_.data(); }

private:
    std::vector<std::string> words_;
    std::vector<char *> pointers_;
};

struct Flags {
    /// Only a suite has --threads and --seed, and only an example --example_args.
    enum class Program { Suite, Example };

    /// Throws for a flag that is neither valid nor starts with `framework_prefix`. Prints the help if it is asked for.
    Flags(int argc, char **argv, const std::string &framework_prefix, Program program);

    bool help = false, list_tests = false, stop_on_error = false;
    std::optional<bool> color;
    std::string filter, json_file;
    std::optional<unsigned> iterations, threads;
    uint64_t seed = 0;
    bool times_wall_clock = false, times_scheduler = false;
    std::optional<TimeUnit> unit; ///< Of the last instrument that names one.
    /// Both start with the program's name.
    std::vector<std::string> for_framework, for_example;
};

/// The status of `action`, or 1 after printing what it throws.
int status_of(const std::function<int()> &action);

} // namespace arm_compute::test
