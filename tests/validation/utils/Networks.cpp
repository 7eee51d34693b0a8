#include "examples/networks/Builder.h"
#include "examples/networks/Profile.h"
#include "src/graph/GraphImpl.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/utils/Tensors.h"
#include "utils/detail/Seeded.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using examples::Activation;
using examples::Builder;

examples::Network tiny(unsigned int size, std::function<void(Builder &)> add_layers)
{
    return {"tiny", size, {}, {}, {}, std::move(add_layers)};
}

Floats logits(const examples::Network &network, const examples::NetworkSettings &settings, const Floats &input = {})
{
    graph::frontend::Stream stream(0, network.name);
    examples::add_network(stream, network, settings, examples::accessor([&](ITensor &tensor) {
                              input.empty() ? examples::fill_seeded_input(tensor)
                                            : utils::detail::write_values(tensor, input, DataLayout::NCHW);
                              return true;
                          }));
    Floats result;
    stream << graph::frontend::OutputLayer(examples::accessor([&](ITensor &tensor) {
        result = utils::detail::read_values(tensor, tensor.info()->data_layout());
        return false;
    }));
    stream.finalize(graph::Target::NEON, {});
    stream.run();
    return result;
}

void add_every_block(Builder &net)
{
    net.convolution("stem", 8, 3, 2, Activation::Relu);
    net.max_pool("pool");
    const Builder::Tail input = net.tail();
    net.depthwise("depthwise", 1, Activation::Relu6);
    net.convolution("project", 8, 1, 1, Activation::None, 0.3F);
    net.add(input, Activation::Relu);
    const Builder::Tail sum = net.tail();
    net.preactivate("before");
    net.biased_convolution("row", 8, {3, 1}, 1, Activation::LeakyRelu);
    net.shuffle(2);
    net.bare_convolution("groups", 4, examples::grouped(3, 2), 1);
    net.local_response("response");
    net.average_pool("mean", 1);
    net.concatenate({sum, net.tail()});
    net.depth_to_space();
    net.upsample();
    net.max_pool("overhanging", examples::rounded_up(3));
    net.fully_connected("classifier", 5, Activation::None);
}

TEST(ExampleNetworks, SeededOnesAreTheSameInEitherLayoutAndAnyBatch)
{
    const examples::Network network = tiny(12, add_every_block);
    const Floats single = logits(network, {});
    const Floats batched = logits(network, {DataType::F32, DataLayout::NCHW, 2, ""});
    ASSERT_EQ(single.size(), 5U);
    ASSERT_EQ(batched.size(), 10U);
    for (size_t i = 0; i < single.size(); ++i) {
        EXPECT_NEAR(batched[i], single[i], 1e-5);
        EXPECT_NE(batched[i + 5], single[i]);
    }
}

TEST(ExampleNetworks, HaveAsManyTrainedParametersAsTheirReferenceModels)
{
    using namespace examples;
    const std::pair<Network, size_t> cases[] = {{alexnet(), 60'965'224},
                                                {deepspeech_v0_4_1(), 47'233'053},
                                                {edsr(), 1'369'859},
                                                {googlenet(), 6'998'552},
                                                {inception_resnet_v2(), 55'843'464},
                                                {inception_v3(), 23'834'568},
                                                {inception_v4(), 42'679'816},
                                                {lenet(), 431'080},
                                                {resnet50(), 25'557'032},
                                                {resnet_v2_50(), 25'549'352},
                                                {resnext50(), 25'028'904},
                                                {squeezenet(), 1'248'424},
                                                {squeezenet_v1_1(), 1'235'496},
                                                {srcnn955(), 69'251},
                                                {vgg16(), 138'357'544},
                                                {vgg19(), 143'667'240},
                                                {vgg_vdsr(), 665'921},
                                                {yolov3(), 61'949'149}};
    for (const auto &[network, expected] : cases) {
        graph::frontend::Stream stream(0, network.name);
        add_network(stream, network, {}, nullptr);
        const graph::Network &nodes = stream.graph().impl().network();
        size_t count = 0;
        for (graph::NodeID id = 0; id < nodes.size(); ++id)
            if (nodes.is_constant(id) && nodes[id].name != "/mean" && nodes[id].name != "/var")
                count += nodes[id].info.tensor_shape().total_size();
        EXPECT_EQ(count, expected) << network.name;
    }
}

class TrainedNetwork : public testing::Test {
protected:
    /// Writes the parameter as an npy file, and keeps it for a safetensors file of BF16.
    void add(const std::string &name, const std::string &extents, const Floats &values)
    {
        folder_.write(name + ".npy", npy_bytes("<f4", "(" + extents + ",)", bytes_of(values)));
        header_ += (header_.empty() ? "{\"" : ",\"") + name + R"(":{"dtype":"BF16","shape":[)" + extents +
                   R"(],"data_offsets":[)" + std::to_string(data_.size()) + "," +
                   std::to_string(data_.size() + 2 * values.size()) + "]}";
        for (const float value : values) data_ += bytes_of<float>({value}).substr(2);
    }

    void SetUp() override
    {
        add("stem.convolution.weight", "2,3,1,1", {1, 2, 3, -1, 0, 1});
        add("stem.normalization.running_mean", "2", {2, 0});
        add("stem.normalization.running_var", "2", {4, 1});
        add("stem.normalization.weight", "2", {3, 1});
        add("stem.normalization.bias", "2", {1, 5});
        add("classifier.weight", "2,2", {1, 0, 1, -2});
        add("classifier.bias", "2", {0.5F, 0});
    }

    static Floats run(const std::string &path, unsigned int channels = 2, DataType type = DataType::F32)
    {
        const auto add_layers = [channels](Builder &net) {
            net.convolution("stem", channels, 1, 1, Activation::Relu);
            net.classifier("classifier", 1000);
        };
        return logits(tiny(1, add_layers), {type, DataLayout::NHWC, 1, path}, {1, 2, 3});
    }

    TemporaryFolder folder_;
    std::string header_, data_;
};

TEST_F(TrainedNetwork, LoadsFromEitherFormat)
{
    std::vector<std::string> paths{folder_.path()};
#ifdef ARMATURE_HAS_JSON
    paths.push_back(folder_.write("model.safetensors", safetensors_bytes(header_ + "}", data_)));
#endif
    for (const std::string &path : paths) {
        // The stem gives (14 - 2) / 2 * 3 + 1 = 19 and 2 + 5 = 7.
        const Floats result = run(path);
        ASSERT_EQ(result.size(), 2U);
        EXPECT_NEAR(result[0], 19.5, 1e-3);
        EXPECT_NEAR(result[1], 5, 1e-3);
    }
}

TEST_F(TrainedNetwork, RefusesTheWeightsOfAnother)
{
    EXPECT_EQ(unless_refused("is needed", [&] { run(folder_.path(), 4); }), "");
    EXPECT_EQ(unless_refused("no 8-bit scales", [&] { run(folder_.path(), 2, DataType::QASYMM8); }), "");
    add("deeper.convolution.weight", "1,1,1,1", {1});
    EXPECT_EQ(unless_refused("another network", [&] { run(folder_.path()); }), "");
}

TEST(ExampleNetworks, TheLstmFollowsItsEquations)
{
    constexpr unsigned int frames = 3, features = 2, units = 16;
    const TemporaryFolder folder;
    const auto parameter = [&](const std::string &name, size_t columns) {
        Floats values = utils::detail::seeded_values(4 * units * columns, -1, 1, examples::seed_of(name));
        const std::string shape = "(" + std::to_string(4 * units) + "," + (columns > 1 ? std::to_string(columns) : "");
        folder.write("cell." + name + "_l0.npy", npy_bytes("<f4", shape + ")", bytes_of(values)));
        return values;
    };
    const Floats w = parameter("weight_ih", features), r = parameter("weight_hh", units);
    const Floats b = parameter("bias_ih", 1), d = parameter("bias_hh", 1);
    const examples::Network network = examples::sequence_network("tiny", frames, features, [](Builder &net) {
        net.frames_to_rows();
        net.lstm("cell", units, frames);
        net.rows_to_frames(frames);
    });
    const auto sigmoid = [](double x) { return 1 / (1 + std::exp(-x)); };

    for (const auto &[layout, batches] : {std::pair(DataLayout::NHWC, 1U), std::pair(DataLayout::NCHW, 2U)}) {
        const Floats x = utils::detail::seeded_values(batches * features * frames, -1, 1, 1);
        const Floats y = logits(network, {DataType::F32, layout, batches, folder.path()}, x);
        ASSERT_EQ(y.size(), batches * frames * units);
        for (size_t n = 0; n < batches; ++n) {
            std::vector<double> h(units), c(units), gates(4 * units);
            for (size_t t = 0; t < frames; ++t) {
                for (size_t g = 0; g < gates.size(); ++g) {
                    gates[g] = b[g] + d[g];
                    for (size_t k = 0; k < features; ++k)
                        gates[g] += w[g * features + k] * x[(n * features + k) * frames + t];
                    for (size_t k = 0; k < units; ++k) gates[g] += r[g * units + k] * h[k];
                }
                for (size_t u = 0; u < units; ++u) {
                    c[u] = sigmoid(gates[units + u]) * c[u] + sigmoid(gates[u]) * std::tanh(gates[2 * units + u]);
                    h[u] = sigmoid(gates[3 * units + u]) * std::tanh(c[u]);
                    EXPECT_NEAR(y[(n * frames + t) * units + u], h[u], 1e-5);
                }
            }
        }
    }
}

TEST(ExampleNetworks, AreScoredOnAListInBatches)
{
    // A picture's class is its brightest colour.
    const auto network = [] {
        return examples::Network{"tiny", 1, {}, {{0, 0, 0}}, {{1, 1, 1}}, &Builder::global_average};
    };
    const TemporaryFolder folder;
    folder.write("red", "P3 1 1 255 200 0 0");
    folder.write("blue", "P3 1 1 255 0 0 200");
    const std::string list =
        "--validation-file=" + folder.write("list", "red 1\nblue 2\nred 0\nblue 0\nred 0\nred 0\n");
    const std::string path = "--validation-path=" + folder.path();
    const char *arguments[] = {"tiny", list.c_str(), path.c_str(), "--validation-range=1,5", "--batches=2"};
    testing::internal::CaptureStdout();
    const int status = examples::run_network(5, const_cast<char **>(arguments), network);
    const std::string text = testing::internal::GetCapturedStdout();
    EXPECT_EQ(status, 0);
    EXPECT_NE(text.find("Positive samples : 4\nNegative samples : 1\nAccuracy : 0.8\n"), std::string::npos) << text;
}

TEST(ExampleNetworks, NameTheMostUsedIsaFirst)
{
    std::vector<graph::StepInfo> steps;
    for (const char *kernel : {"neon_softmax_f32", "sve_gemm_f32", "copy", "sve_gemm_f32"})
        steps.push_back({"", "", kernel, {}, 0});
    EXPECT_EQ(examples::isas_used(steps), "sve, neon");
}

} // namespace
} // namespace arm_compute::test
