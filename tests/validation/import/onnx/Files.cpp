// Encodings, external data, and what is refused.
#ifdef ARMATURE_HAS_PROTOZERO
#include "tests/validation/import/onnx/Writer.h"

#include <filesystem>

namespace arm_compute::test::onnx {
namespace {

namespace fs = std::filesystem;

std::string unless_refused(const std::string &words, const Net &net)
{
    return test::unless_refused(words, [&] { graph::Session(net.load()); });
}

/// x + the tensor that has these fields.
Net sum_with(const std::string &tensor)
{
    Net net;
    return net.output(net.node("Add", {net.input("x", {2}), net.initializer(tensor)}));
}

Net sum_with_external(const std::string &location, const std::string &offset = "3", const std::string &length = "8")
{
    const auto entry = [](const char *key, const std::string &value) {
        return field(13, field(1, key) + field(2, value));
    };
    return sum_with(tensor_header(Float, {2}) + entry("location", location) + entry("offset", offset) +
                    entry("length", length) + field(14, 1));
}

Floats sum_in(const std::string &path)
{
    graph::Session session{graph::Model(path)};
    return run(session, {2}, {10, 20});
}

class OnnxExternalData : public ::testing::Test {
protected:
    OnnxExternalData()
    {
        fs::create_directories(folder_.path("model/data"));
        for (const char *name : {"model/data/weights", "outside"}) folder_.write(name, "odd" + bytes_of(Floats{1, 2}));
    }
    std::string saved(const Net &net) const { return folder_.write("model/model.onnx", net.bytes()); }
    std::string unless_refused(const std::string &words, const Net &net) const
    {
        return test::unless_refused(words, [&] { graph::Model(saved(net)); });
    }

    TemporaryFolder folder_;
};

TEST_F(OnnxExternalData, IsReadFromBelowTheModelsFolder)
{
    EXPECT_EQ(sum_in(saved(sum_with_external("./data/weights"))), (Floats{11, 22}));
}

TEST_F(OnnxExternalData, IsFoundWhenBothFilesAreLinksIntoOneFolder)
{
    fs::create_directory(folder_.path("snapshot"));
    fs::create_symlink(saved(sum_with_external("weights")), folder_.path("snapshot/model.onnx"));
    fs::create_symlink(folder_.path("model/data/weights"), folder_.path("snapshot/weights"));
    EXPECT_EQ(sum_in(folder_.path("snapshot/model.onnx")), (Floats{11, 22}));
}

TEST_F(OnnxExternalData, IsRefusedOutsideTheModelsFolder)
{
    fs::create_symlink(folder_.path("outside"), folder_.path("model/link"));
    for (const std::string &location : Names{"../outside", "data/../../outside", folder_.path("outside"), "link", ""})
        EXPECT_EQ(unless_refused("is outside the model's folder", sum_with_external(location)), "") << location;
}

TEST_F(OnnxExternalData, IsRefusedIfMissingOrShort)
{
    EXPECT_EQ(unless_refused("\"absent\", cannot be opened", sum_with_external("absent")), "");
    EXPECT_EQ(unless_refused("not a regular file", sum_with_external("data")), "");
    for (const char *offset : {"4", "18446744073709551615"})
        EXPECT_EQ(unless_refused("run past the end", sum_with_external("data/weights", offset)), "");
    EXPECT_EQ(unless_refused("not a number of bytes", sum_with_external("data/weights", "-1")), "");
    EXPECT_EQ(unless_refused("has 4 bytes, but its shape needs 8", sum_with_external("data/weights", "3", "4")), "");
}

TEST(OnnxFile, ReadsFloatsRawPackedAndOneByOne)
{
    const std::string both = bytes_of(Floats{1, 2}), float_data = "\x25";
    for (const std::string &elements :
         {field(9, both), field(4, both), float_data + both.substr(0, 4) + float_data + both.substr(4)})
        EXPECT_EQ(sum_in(TemporaryFolder().write("model", sum_with(tensor_header(Float, {2}) + elements).bytes())),
                  (Floats{11, 22}));
}

TEST(OnnxFile, ReadsATensor)
{
    const TemporaryFolder folder;
    const graph::TensorData tensor =
        graph::read_onnx_tensor(folder.write("a.pb", tensor_header(Int8, {1, 2}) + field(5, -3) + field(5, 4)));
    EXPECT_EQ(tensor.data_type, DataType::S8);
    EXPECT_EQ(tensor.shape, (std::vector<size_t>{1, 2}));
    EXPECT_EQ(tensor.bytes, (std::vector<uint8_t>{253, 4}));
    const std::string strings = folder.write("b.pb", tensor_header(String, {}) + field(6, "text"));
    EXPECT_EQ(test::unless_refused("b.pb: not an ONNX tensor of a supported type: its type is string",
                                   [&] { graph::read_onnx_tensor(strings); }),
              "");
}

TEST(OnnxFile, TakesNodesInAnyOrderAndWeightsListedAsInputs)
{
    Net net;
    const std::string weights = net.input(net.floats({2}, {1, 2}), {2});
    net.output(net.node("Add", {"later", weights})).node("Neg", {net.input("x", {2})}, "", "later");
    graph::Session session(net.load());
    EXPECT_EQ(run(session, {2}, {10, 20}), (Floats{-9, -18}));
}

TEST(OnnxRefusal, NamesAllThatIsUnsupported)
{
    Net net, branch;
    net.opset = 6;
    const std::string x = net.input("x", {2}, String);
    branch.prefix = "inner", branch.output(branch.node("Det", {x}));
    net.node("If", {x}, field(5, field(1, "then_branch") + field(6, branch.graph)));
    net.node("Unique", {x}), net.node("Unique", {x}), net.node("Add", {x, x});
    net.output(net.node("Relu", {x}, field(7, "custom")));
    EXPECT_EQ(unless_refused("unsupported operators: \"Add\" before opset 7, \"Det\", \"Unique\", \"custom.Relu\"; "
                             "unsupported types: string",
                             net),
              "");
    Net future;
    future.opset = 1000;
    EXPECT_EQ(unless_refused("unsupported opset: 1000", future.output(future.input("x", {1}))), "");
}

TEST(OnnxRefusal, NamesAFaultInTheGraph)
{
    Net base;
    base.input("x", {2});
    const auto with = [&](const Names &inputs, const std::string &output) {
        Net net = base;
        net.node("Add", inputs, "", output), net.node("Neg", {output}, "", "y");
        return net.output("y");
    };
    EXPECT_EQ(unless_refused("a cycle through Add node \"sum\"", with({"x", "y"}, "sum")), "");
    EXPECT_EQ(unless_refused("reads tensor \"z\", which nothing gives", with({"x", "z"}, "sum")), "");
    EXPECT_EQ(unless_refused("tensor \"x\" is given twice", with({"x", "x"}, "x")), "");
    EXPECT_EQ(unless_refused("Add node \"sum\": input 1 is missing", with({"x"}, "sum")), "");
    EXPECT_EQ(unless_refused("has no outputs", base), "");
    EXPECT_EQ(unless_refused("declared as S32, but computed as F32", Net(base).output("x", Int32)), "");
}

TEST(OnnxRefusal, NamesTheNodeWithABadOperand)
{
    const auto one_node = [](const std::string &type, const Ints &list, const std::string &fields = "") {
        Net net;
        return net.output(net.node(type, {net.input("x", {2}), net.list(list)}, fields, "y"));
    };
    EXPECT_EQ(
        unless_refused("Gather node \"y\": axis 1 is out of range", one_node("Gather", {0}, attribute("axis", {1}))),
        "");
    EXPECT_EQ(unless_refused("axis must be one integer", one_node("Gather", {0}, text_attribute("axis", "0"))), "");
    EXPECT_EQ(unless_refused("shape [2] cannot become [3]", one_node("Reshape", {3})), "");
    EXPECT_EQ(unless_refused("\"odd\", which is not supported", one_node("Pad", {1, 1}, text_attribute("mode", "odd"))),
              "");
    EXPECT_EQ(unless_refused("past the limit", one_node("Tile", {1 << 30})), "");
}

TEST(OnnxRefusal, SurvivesAnIndexOutOfRange)
{
    Net net;
    net.output(net.node("Gather", {net.floats({2}, {5, 6}), net.input("index", {}, Int64)}));
    graph::Session session(net.load());
    const auto element = [&](int64_t index) { return elements_of(session.run({{DataType::S64, {}, &index}})[0]); };
    for (const int64_t index : Ints{2, -3, INT64_MIN})
        EXPECT_EQ(test::unless_refused(std::to_string(index), [&] { element(index); }), "");
    EXPECT_EQ(element(-1), Floats{6});
}

TEST(OnnxRefusal, ChecksTensorsAndLimits)
{
    EXPECT_EQ(unless_refused("holds 3 bytes, but shape [2] of float needs 8",
                             sum_with(tensor_header(Float, {2}) + field(9, "abc"))),
              "");
    EXPECT_EQ(unless_refused("a size is -2", sum_with(tensor_header(Float, {-2}))), "");
    EXPECT_EQ(unless_refused("past the limit", sum_with(tensor_header(Float, {1 << 30, 1 << 30, 1 << 30}))), "");
    EXPECT_EQ(unless_refused("9 dimensions, but the limit is 8", sum_with(tensor_header(Float, Ints(9, 1)))), "");
    Net wide, deep;
    for (int i = 0; i <= 100'000; ++i) wide.graph += std::string("\x0a\0", 2);
    EXPECT_EQ(unless_refused("more operators than the limit of 100000", wide), "");
    for (int i = 0; i < 40; ++i) deep.graph = field(1, field(5, field(6, deep.graph)));
    EXPECT_EQ(unless_refused("nest deeper than the limit of 32", deep), "");
}

TEST(OnnxRefusal, RefusesEveryTruncation)
{
    const std::string whole = sum_with(tensor_header(Float, {2}) + field(9, bytes_of(Floats{1, 2}))).bytes();
    for (size_t size = 1; size < whole.size(); ++size)
        EXPECT_EQ(test::unless_refused("truncated", [&] { load_bytes(whole.substr(0, size)); }), "") << size;
    EXPECT_EQ(test::unless_refused("not an ONNX", [] { load_bytes("<!DOCTYPE html><html></html>"); }), "");
}

} // namespace
} // namespace arm_compute::test::onnx
#endif
