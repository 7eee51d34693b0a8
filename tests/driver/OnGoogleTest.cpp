#include "tests/driver/OnGoogleTest.h"

#include "tests/driver/SchedulerTimer.h"

#include <gtest/gtest.h>

#include <chrono>
#include <regex.h>

namespace arm_compute::test {
namespace {

/// Prints each measurement, and puts it in the report.
class Instruments final : public testing::EmptyTestEventListener {
public:
    explicit Instruments(const Flags &flags) : flags_(flags), unit_(flags.unit.value_or(TimeUnit{"us", 1e6})) {}

    void OnTestStart(const testing::TestInfo &test) override
    {
        // The schedulers' own tests need the real ones.
        const std::string name = std::string(test.test_suite_name()) + test.name();
        if (flags_.times_scheduler && name.find("Scheduler") == std::string::npos) timer_.emplace();
        start_ = std::chrono::steady_clock::now();
    }

    void OnTestEnd(const testing::TestInfo & /*test*/) override
    {
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
        if (flags_.times_wall_clock) report("wall_clock_timer", time.count());
        if (!timer_) return;
        for (const auto &[kernel, total] : timer_->totals()) report("scheduler_timer." + kernel, total.seconds);
        timer_.reset();
    }

private:
    void report(const std::string &name, double seconds) const
    {
        const std::string time = std::to_string(seconds * unit_.per_second) + " " + unit_.name;
        testing::Test::RecordProperty(name, time);
        std::cout << "  " << name << ": " << time << std::endl;
    }

    const Flags &flags_;
    TimeUnit unit_;
    std::optional<SchedulerTimer> timer_;
    std::chrono::steady_clock::time_point start_;
};

/// GoogleTest's filter has no regular expressions, so this adds each test that does not match to what it excludes.
void exclude_unless_matching(const std::string &pattern)
{
    regex_t regex;
    if (regcomp(&regex, pattern.c_str(), REG_EXTENDED | REG_NOSUB) != 0)
        throw std::runtime_error("--filter=" + pattern + " is not a regular expression");
    const auto matches = [&](const std::string &name) { return regexec(&regex, name.c_str(), 0, nullptr, 0) == 0; };

    std::string &filter = testing::GTEST_FLAG(filter);
    if (filter.find('-') == std::string::npos) filter += '-';
    const testing::UnitTest &all = *testing::UnitTest::GetInstance();
    bool any = false;
    for (int s = 0; s < all.total_test_suite_count(); ++s) {
        const testing::TestSuite &suite = *all.GetTestSuite(s);
        const std::string group = suite.name(), back_end = group.rfind("Gpu", 0) == 0 ? "CL/" : "NEON/";
        for (int t = 0; t < suite.total_test_count(); ++t) {
            const char *test = suite.GetTestInfo(t)->name();
            if (matches(group + "." + test) || matches(back_end + group + "/" + test))
                any = true;
            else
                filter += ":" + group + "." + test;
        }
    }
    regfree(&regex);
    if (!any) throw std::runtime_error("--filter=" + pattern + " matches no test: --list-tests names them");
}

} // namespace

int run_tests(const Flags &flags)
{
    std::vector<std::string> words = flags.for_framework;
    if (flags.list_tests) words.emplace_back("--gtest_list_tests");
    if (flags.stop_on_error) words.emplace_back("--gtest_fail_fast");
    if (flags.color) words.emplace_back(*flags.color ? "--gtest_color=yes" : "--gtest_color=no");
    if (flags.iterations) words.push_back("--gtest_repeat=" + std::to_string(*flags.iterations));
    if (!flags.json_file.empty()) words.push_back("--gtest_output=json:" + flags.json_file);
    Arguments arguments(words);
    testing::InitGoogleTest(&arguments.count, arguments.values());
    if (flags.help) return 0;
    if (arguments.count > 1) throw std::runtime_error(std::string("unknown option ") + arguments.values()[1]);

    if (!flags.filter.empty()) exclude_unless_matching(flags.filter);
    if (flags.threads) Scheduler::get().set_num_threads(*flags.threads);
    if (flags.times_wall_clock || flags.times_scheduler)
        testing::UnitTest::GetInstance()->listeners().Append(new Instruments(flags));
    return RUN_ALL_TESTS();
}

} // namespace arm_compute::test
