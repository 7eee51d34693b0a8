// Runs one layer or network between the markers of scripts/arm_cycles.
#include "arm_compute/runtime/Scheduler.h"
#include "examples/networks/Networks.h"
#include "tests/cycles/FixedFormat.h"

#include <sys/prctl.h>

#include <cstdio>
#include <cstring>
#include <map>
#include <set>
#include <stdexcept>

namespace {

using namespace arm_compute;
using namespace arm_compute::graph::frontend;

const char *const usage =
    "usage: arm_compute_cycles WORK f32|f16|bf16|u8|s8 [fast] [gemm|fixed]\n"
    "WORK is resnet50, mobilenet_v1, mobilenet_v2, conv:SIDE:INPUTS:OUTPUTS:KERNEL:STRIDE,\n"
    "dw:SIDE:CHANNELS:KERNEL:STRIDE, fc:INPUTS:OUTPUTS or gemm:M:N:K.\n"
    "gemm keeps a graph from Winograd's method, and fixed runs conv, fc or gemm as oneDNN does, without a graph";

void mark(bool start)
{
    prctl(0x4359434c, start ? 1 : 0);
}

/// Cycles do not depend on the values.
graph::ITensorAccessorUPtr zeros()
{
    return examples::accessor([](ITensor &tensor) {
        std::memset(tensor.buffer(), 0, tensor.info()->total_size());
        return true;
    });
}

enum class Kind { Convolution, Depthwise, Product };

struct Layer {
    explicit Layer(const std::string &work)
    {
        if (std::sscanf(work.c_str(), "conv:%u:%u:%u:%u:%u", &side, &inputs, &outputs, &kernel, &stride) == 5)
            kind = Kind::Convolution;
        else if (std::sscanf(work.c_str(), "dw:%u:%u:%u:%u", &side, &inputs, &kernel, &stride) == 4)
            kind = Kind::Depthwise;
        else if (std::sscanf(work.c_str(), "fc:%u:%u", &inputs, &outputs) != 2 &&
                 std::sscanf(work.c_str(), "gemm:%u:%u:%u", &rows, &outputs, &inputs) != 3)
            throw std::invalid_argument(usage);
    }

    PadStrideInfo window() const { return {stride, stride, kernel / 2, kernel / 2}; }

    Kind kind = Kind::Product;
    unsigned side = 0, rows = 1, inputs = 0, outputs = 0, kernel = 0, stride = 0;
    ActivationLayerInfo relu{ActivationFunction::RELU};
};

void run_with_fixed_format(const Layer &layer, DataType type, bool fast)
{
    if (layer.kind == Kind::Depthwise) throw std::invalid_argument(usage);
    Scheduler::get().set_num_threads(1);
    const std::function<void()> run =
        layer.kind == Kind::Product
            ? test::fixed_format_product(layer.rows, layer.outputs, layer.inputs, type, fast)
            : test::fixed_format_convolution({layer.inputs, layer.side, layer.side},
                                             {layer.inputs, layer.kernel, layer.kernel, layer.outputs}, layer.window(),
                                             layer.relu, type, fast);
    run();
    mark(true);
    run();
    mark(false);
}

void add_work(Stream &stream, const std::string &work, DataType type, graph::ITensorAccessorUPtr input)
{
    const std::map<std::string, examples::Network> networks{{"resnet50", examples::resnet50()},
                                                            {"mobilenet_v1", examples::mobilenet_v1()},
                                                            {"mobilenet_v2", examples::mobilenet_v2()}};
    if (networks.count(work) > 0) {
        examples::NetworkSettings settings;
        settings.data_type = type;
        examples::add_network(stream, networks.at(work), settings, std::move(input));
        return;
    }
    const bool quantized = type == DataType::QASYMM8 || type == DataType::QASYMM8_SIGNED;
    const QuantizationInfo scale =
        quantized ? QuantizationInfo(1.f / 64, type == DataType::QASYMM8 ? 128 : 0) : QuantizationInfo();
    const auto start = [&](const TensorShape &shape) {
        stream << InputLayer(graph::TensorDescriptor(shape, type, scale, DataLayout::NHWC), std::move(input));
    };
    const Layer layer(work);
    if (layer.kind == Kind::Product) {
        start({layer.inputs, layer.rows});
        stream << FullyConnectedLayer(layer.outputs, zeros(), zeros(), FullyConnectedLayerInfo(), scale, scale);
        return;
    }
    start({layer.inputs, layer.side, layer.side});
    if (layer.kind == Kind::Convolution)
        stream << ConvolutionLayer(layer.kernel, layer.kernel, layer.outputs, zeros(), zeros(), layer.window(), 1,
                                   scale, scale);
    else
        stream << DepthwiseConvolutionLayer(layer.kernel, layer.kernel, zeros(), zeros(), layer.window(), 1, scale,
                                            scale);
    stream << ActivationLayer(layer.relu);
}

} // namespace

int main(int argc, char **argv)
try {
    const std::map<std::string, DataType> types{{"f32", DataType::F32},
                                                {"f16", DataType::F16},
                                                {"bf16", DataType::BFLOAT16},
                                                {"u8", DataType::QASYMM8},
                                                {"s8", DataType::QASYMM8_SIGNED}};
    if (argc < 3 || types.count(argv[2]) == 0) throw std::invalid_argument(usage);
    std::set<std::string> options(argv + 3, argv + argc);
    const bool fast = options.erase("fast") > 0, gemm = options.erase("gemm") > 0, fixed = options.erase("fixed") > 0;
    if (!options.empty() || (gemm && fixed)) throw std::invalid_argument(usage);
    if (fixed) {
        run_with_fixed_format(Layer(argv[1]), types.at(argv[2]), fast);
        return 0;
    }

    // The first pass grows the scratch memory, so the second is the one marked.
    int pass = 0;
    Stream stream(0, argv[1]);
    stream << (fast ? FastMathHint::Enabled : FastMathHint::Disabled);
    if (gemm) stream << graph::ConvolutionMethod::GEMM;
    add_work(stream, argv[1], types.at(argv[2]), examples::accessor([&](ITensor &tensor) {
                 if (++pass == 1) return zeros()->access_tensor(tensor);
                 mark(true);
                 return true;
             }));
    stream << OutputLayer(examples::accessor([&](ITensor &) {
        if (pass == 2) mark(false);
        return pass < 2;
    }));
    graph::GraphConfig config;
    config.num_threads = 1;
    stream.finalize(graph::Target::NEON, config);
    stream.run();
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
