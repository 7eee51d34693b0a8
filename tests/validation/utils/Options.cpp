#include "tests/support/TemporaryFolder.h"
#include "utils/CommonGraphOptions.h"
#include "utils/Utils.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using namespace utils;

/// Throws what the parser complains of.
void parse(CommandLineParser &parser, std::vector<const char *> arguments)
{
    arguments.insert(arguments.begin(), "program");
    parser.parse(static_cast<int>(arguments.size()), const_cast<char **>(arguments.data()));
    testing::internal::CaptureStderr();
    const bool valid = parser.validate();
    const std::string complaints = testing::internal::GetCapturedStderr();
    if (!valid) throw std::runtime_error(complaints);
}

CommonGraphParams common(const std::vector<const char *> &arguments)
{
    CommandLineParser parser;
    CommonGraphOptions options(parser);
    parse(parser, arguments);
    return consume_common_graph_parameters(options);
}

TEST(Options, HaveTheComputeLibrarysDefaults)
{
    const CommonGraphParams params = common({});
    EXPECT_EQ(params.threads, 1);
    EXPECT_EQ(params.batches, 1);
    EXPECT_EQ(params.data_type, DataType::F32);
    EXPECT_EQ(params.data_layout, DataLayout::NHWC);
    EXPECT_EQ(params.fast_math_hint, graph::FastMathHint::Disabled);
}

TEST(Options, IgnoreCaseInNamesButKeepPaths)
{
    const CommonGraphParams params =
        common({"--THREADS=0", "--batches=4", "--target=neon", "--type=qasymm8_signed", "--layout=nchw", "--fast-math",
                "--image=My Cat=1.JPG", "--no-enable-tuner"});
    EXPECT_EQ(params.threads, 0);
    EXPECT_EQ(params.batches, 4);
    EXPECT_EQ(params.data_type, DataType::QASYMM8_SIGNED);
    EXPECT_EQ(params.data_layout, DataLayout::NCHW);
    EXPECT_EQ(params.fast_math_hint, graph::FastMathHint::Enabled);
    EXPECT_EQ(params.image, "My Cat=1.JPG");
    EXPECT_EQ(common({"--fast-math", "--no-fast-math"}).fast_math_hint, graph::FastMathHint::Disabled);
}

TEST(Options, RefuseWhatTheyCannotHonour)
{
    const std::pair<const char *, const char *> cases[] = {
        {"--thread=2", "unknown option --thread=2"},
        {"--threads=2x", "--threads=2x is not valid"},
        {"--threads", "--threads=VALUE"},
        {"--threads=-1", "from 0 to"},
        {"--batches=0", "from 1 to"},
        {"--type=F64", "F32"},
        {"--layout=CHW", "NHWC"},
        {"--no-image", "not valid"},
        {"cat.jpg", "unexpected argument"},
        {"--enable-tuner", "--target=CL"},
        {"--tuner-mode=Slow", "Rapid"},
        {"--validation-range=1", "needs --validation-file"},
        {"--validation-path=here", "needs --validation-file"},
    };
    for (const auto &fault : cases) EXPECT_EQ(unless_refused(fault.second, [&] { common({fault.first}); }), "");
}

TEST(Options, TakeARangeOrOneNumberOfAValidationList)
{
    const auto range = [](const char *flag) {
        const CommonGraphParams params = common({"--validation-file=list", flag});
        return std::pair(params.validation_range_start, params.validation_range_end);
    };
    EXPECT_EQ(range("--validation-path=here"), std::pair(0U, std::numeric_limits<unsigned int>::max()));
    EXPECT_EQ(range("--validation-range=2,5"), std::pair(2U, 5U));
    EXPECT_EQ(range("--validation-range=3"), std::pair(3U, 3U));
    for (const char *flag : {"--validation-range=5,2", "--validation-range=1,", "--validation-range=-1,2"})
        EXPECT_EQ(unless_refused("FIRST,LAST", [&] { range(flag); }), "");
}

TEST(Options, AcceptAnMlgoFileWithANote)
{
    CommandLineParser parser;
    CommonGraphOptions options(parser);
    parse(parser, {"--mlgo-file=mine"});
    testing::internal::CaptureStderr();
    consume_common_graph_parameters(options);
    EXPECT_NE(testing::internal::GetCapturedStderr().find("mine is not read"), std::string::npos);
}

TEST(Options, CanBePositionalAndRequired)
{
    const auto count = [](const std::vector<const char *> &arguments) {
        CommandLineParser parser;
        auto *option = parser.add_positional_option<SimpleOption<unsigned int>>("COUNT");
        option->set_required(true);
        parse(parser, arguments);
        return option->value();
    };
    EXPECT_EQ(count({"12"}), 12U);
    EXPECT_EQ(unless_refused("-1 is not a valid COUNT", [&] { count({"-1"}); }), "");
    EXPECT_EQ(unless_refused("COUNT is required", [&] { count({}); }), "");
}

TEST(RunExample, ReportsSuccessAndFailure)
{
    struct Failing : Example {
        void do_run() override { throw std::runtime_error("the cause"); }
    };
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int statuses[] = {run_example<Example>(0, nullptr), run_example<Failing>(0, nullptr)};
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "error: the cause\n");
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "Test passed\nTest FAILED\n");
    EXPECT_EQ(statuses[0], 0);
    EXPECT_EQ(statuses[1], -1);
}

} // namespace
} // namespace arm_compute::test
