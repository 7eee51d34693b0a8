#include "tests/driver/Flags.h"

#include "utils/command_line/CommandLineOptions.h"
#include "utils/command_line/CommandLineParser.h"

namespace arm_compute::test {
namespace {

using namespace utils;

std::vector<std::string> split_at_commas(const std::string &list)
{
    std::vector<std::string> words;
    std::istringstream stream(list);
    for (std::string word; std::getline(stream, word, ',');) words.push_back(word);
    return words;
}

void add_instrument(Flags &flags, const std::string &given)
{
    std::string name = detail::lowercase(given);
    for (const TimeUnit unit : {TimeUnit{"ms", 1e3}, TimeUnit{"s", 1}}) {
        if (!detail::ends_with(name, std::string("_timer_") + unit.name)) continue;
        name.erase(name.rfind('_'));
        flags.unit = unit;
    }
    const bool wall_clock = name == "wall_clock_timer" || name == "all";
    const bool scheduler = name == "scheduler_timer" || name == "all";
    if (!wall_clock && !scheduler && name != "none")
        detail::refuse("--instruments=" + given,
                       "the instruments are wall_clock_timer and scheduler_timer, each also with _ms or _s; all; none");
    flags.times_wall_clock |= wall_clock;
    flags.times_scheduler |= scheduler;
}

template <typename T>
std::optional<T> value_if_set(const SimpleOption<T> *option)
{
    return option && option->is_set() ? std::optional(option->value()) : std::nullopt;
}

} // namespace

Arguments::Arguments(std::vector<std::string> words) : count(int(words.size())), words_(std::move(words))
{
    for (std::string &word : words_) pointers_.push_back(word.data());
    pointers_.push_back(nullptr);
}

Flags::Flags(int argc, char **argv, const std::string &framework_prefix, Program program)
    : for_framework{argv[0]}, for_example{argv[0]}
{
    CommandLineParser parser;
    const auto toggle = [&](const char *name, const char *meaning) {
        auto *option = parser.add_option<ToggleOption>(name);
        option->set_help(meaning);
        return option;
    };
    const auto valued = [&](auto type, const char *name, const char *meaning, bool exists = true) {
        auto *option = exists ? parser.add_option<SimpleOption<decltype(type)>>(name) : nullptr;
        if (option) option->set_help(meaning);
        return option;
    };
    const bool is_suite = program == Program::Suite;
    const auto *wants_help = toggle("help", "Print this list");
    const auto *lists = toggle("list-tests", "Print the names, and run nothing");
    const auto *stops = toggle("stop-on-error", "Run nothing after a failure");
    const auto *colors = toggle("color-output", "By default, only on a terminal");
    const auto *pattern = valued(std::string(), "filter", "A regular expression that a part of the name must match");
    const auto *report = valued(std::string(), "json-file", "Where to write the results as JSON");
    const auto *instruments = valued(std::string(), "instruments", "wall_clock_timer, scheduler_timer; add _ms or _s");
    const auto *repeats = valued(0U, "iterations", "How often each test or benchmark runs");
    const auto *thread_count = valued(0U, "threads", "The scheduler's threads; 0 is all", is_suite);
    const auto *variant = valued(uint64_t(), "seed", "Chooses other random cases than the usual ones, 0", is_suite);
    const auto *passed = valued(std::string(), "example_args", "The example's own flags, with commas", !is_suite);
    parser.add_option<EnumOption<std::string>>("mode", std::set<std::string>{"precommit", "nightly", "all"})
        ->set_help("Each runs everything");

    std::vector<std::string> own{argv[0]};
    for (int i = 1; i < argc; ++i) {
        const std::string word = argv[i];
        (word.rfind(framework_prefix, 0) == 0 || word.rfind("--v=", 0) == 0 ? for_framework : own).push_back(word);
    }
    Arguments arguments(own);
    parser.parse(arguments.count, arguments.values());
    if (!parser.validate()) throw std::runtime_error("the command line is not valid");

    help = wants_help->value();
    if (help) {
        parser.print_help(argv[0]);
        std::cout << std::endl;
        for_framework.emplace_back("--help");
    }
    list_tests = lists->value();
    stop_on_error = stops->value();
    color = value_if_set<bool>(colors);
    filter = pattern->value();
    json_file = report->value();
    for (const std::string &name : split_at_commas(instruments->value())) add_instrument(*this, name);
    iterations = value_if_set(repeats);
    if (iterations == 0U) detail::refuse("--iterations=0", "it must be at least 1");
    threads = value_if_set(thread_count);
    if (threads > 1024U) detail::refuse("--threads", "it must be at most 1024");
    seed = value_if_set(variant).value_or(0);
    for (const std::string &word : split_at_commas(value_if_set(passed).value_or(""))) for_example.push_back(word);
}

int status_of(const std::function<int()> &action)
{
    try {
        return action();
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}

} // namespace arm_compute::test
