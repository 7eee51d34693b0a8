#include "arm_compute/graph/Model.h"
#include "tests/support/TemporaryFolder.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

std::string refusal(const std::string &bytes, const std::string &words)
{
    const TemporaryFolder folder;
    return unless_refused(words, [&] { graph::SafetensorsFile(folder.write("model", bytes)).tensor("a"); });
}

#ifdef ARMATURE_HAS_JSON
std::string entry(const std::string &name, const std::string &dtype, const std::string &shape,
                  const std::string &offsets)
{
    return '"' + name + R"(":{"dtype":")" + dtype + R"(","shape":)" + shape + R"(,"data_offsets":)" + offsets + "}";
}

std::string file_of(const std::string &entries, size_t data_bytes)
{
    return safetensors_bytes("{" + entries + "}", std::string(data_bytes, 'x'));
}

TEST(Safetensors, GivesEachTensorsTypeShapeAndBytes)
{
    const std::string header = R"({"__metadata__":{"format":"pt"},)" + entry("c", "F32", "[1,2]", "[0,8]") + "," +
                               entry("b", "F16", "[]", "[8,10]") + "," + entry("a", "BF16", "[2]", "[10,14]") + "," +
                               entry("empty", "I64", "[0,3]", "[14,14]") + "," +
                               entry("mask", "BOOL", "[1]", "[14,15]") + "}  ";
    const TemporaryFolder folder;
    const graph::SafetensorsFile file(folder.write("model", safetensors_bytes(header, "ccccccccbbaaaam")));
    EXPECT_EQ(file.names(), (std::vector<std::string>{"a", "b", "c", "empty", "mask"}));
    EXPECT_EQ(file.tensor("a").data_type, DataType::BFLOAT16);
    EXPECT_EQ(file.tensor("b").data_type, DataType::F16);
    EXPECT_EQ(file.tensor("c").data_type, DataType::F32);
    EXPECT_EQ(file.tensor("c").shape, (std::vector<size_t>{1, 2}));
    EXPECT_TRUE(file.tensor("b").shape.empty());
    EXPECT_EQ(std::string(file.tensor("b").data, file.tensor("a").data + 4), "bbaaaa");
    EXPECT_EQ(unless_refused("unsupported type BOOL", [&] { file.tensor("mask"); }), "");
    EXPECT_EQ(unless_refused("no tensor d", [&] { file.tensor("d"); }), "");
}

TEST(Safetensors, RefusesEveryTruncation)
{
    const std::string whole = file_of(entry("a", "F32", "[2]", "[0,8]"), 8);
    for (size_t size = 9; size < whole.size(); ++size)
        EXPECT_EQ(refusal(whole.substr(0, size), "cut short"), "") << size;
}

TEST(Safetensors, RefusesFaultyHeaders)
{
    const std::string a = entry("a", "F32", "[2]", "[0,8]");
    const std::pair<std::string, const char *> cases[] = {
        {file_of(a, 9), "too long"},
        {file_of(a + ",", 8), "not valid UTF-8 JSON"},
        {file_of(R"("a":7)", 0), "no dtype"},
        {file_of(a + "," + entry("b", "F32", "[2]", "[4,12]"), 12), "overlap"},
        {file_of(a + "," + entry("b", "F32", "[1]", "[12,16]"), 16), "gap"},
        {file_of(entry("a", "F32", "[3]", "[0,8]"), 8), "need 12"},
        {file_of(entry("a", "F32", "[-2]", "[0,8]"), 8), "not a list of sizes"},
        {file_of(entry("a", "F32", "[2.5]", "[0,8]"), 8), "not a list of sizes"},
        {file_of(entry("a", "F32", "[2147483648,2147483648]", "[0,0]"), 0), "too large"},
        {file_of(entry("a", "F32", "[2]", "[8,0]"), 8), "data_offsets"},
        {file_of(entry("a", "F32", "[2]", "[0]"), 8), "data_offsets"},
    };
    for (const auto &[bytes, words] : cases) EXPECT_EQ(refusal(bytes, words), "");
}

TEST(ClassLabels, AreInNumericOrderWithOrWithoutAByteOrderMark)
{
    std::string table;
    std::vector<std::string> expected;
    for (int id = 0; id < 12; ++id) {
        expected.push_back("café " + std::to_string(id));
        table += (id == 0 ? "\"" : ",\r\n\"") + std::to_string(id) + R"(": "caf\u00e9 )" + std::to_string(id) + '"';
    }
    const TemporaryFolder folder;
    for (const std::string start : {"", "\xEF\xBB\xBF"})
        EXPECT_EQ(graph::read_class_labels(folder.write("config.json", start + R"({"id2label": {)" + table + "}}")),
                  expected);
}

TEST(ClassLabels, RefusesFaultyTables)
{
    const std::pair<const char *, const char *> cases[] = {
        {"[]", "not an object"},
        {"{}", "no id2label"},
        {R"({"id2label": {"0": 1}})", "not a string"},
        {R"({"id2label": {"0": "a", "2": "c"}})", "no class 1"},
    };
    const TemporaryFolder folder;
    for (const auto &fault : cases)
        EXPECT_EQ(unless_refused(fault.second, [&] { graph::read_class_labels(folder.write("c", fault.first)); }), "");
}
#else
TEST(Safetensors, SaysWhatToInstall)
{
    EXPECT_EQ(refusal(safetensors_bytes("{}", ""), "nlohmann-json3-dev"), "");
}
#endif

TEST(Safetensors, RefusesOtherFiles)
{
    EXPECT_EQ(refusal("", "empty"), "");
    EXPECT_EQ(refusal("short", "not a safetensors file"), "");
    EXPECT_EQ(refusal("<!DOCTYPE html><html>", "not a safetensors file"), "");
    EXPECT_EQ(refusal(std::string(8, '\xFF') + "{}", "cut short"), "");
    const TemporaryFolder folder;
    EXPECT_EQ(unless_refused("No such file", [&] { graph::SafetensorsFile{folder.path("absent")}; }), "");
    EXPECT_EQ(unless_refused("not a regular file", [&] { graph::SafetensorsFile{folder.path()}; }), "");
}

} // namespace
} // namespace arm_compute::test
