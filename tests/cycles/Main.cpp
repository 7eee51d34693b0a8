// Runs one layer or network between the markers of scripts/arm_cycles.
#include "examples/networks/Networks.h"

#include <sys/prctl.h>

#include <cstdio>
#include <cstring>
#include <map>
#include <stdexcept>

namespace {

using namespace arm_compute;
using namespace arm_compute::graph::frontend;

const char *const usage = "usage: arm_compute_cycles WORK f32|f16|bf16|u8|s8 [fast]\n"
                          "WORK is resnet50, mobilenet_v1, mobilenet_v2, conv:SIDE:INPUTS:OUTPUTS:KERNEL:STRIDE,\n"
                          "dw:SIDE:CHANNELS:KERNEL:STRIDE, fc:INPUTS:OUTPUTS or gemm:M:N:K";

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
    const ActivationLayerInfo relu(ActivationLayerInfo::ActivationFunction::RELU);
    unsigned side = 0, rows = 1, inputs = 0, outputs = 0, kernel = 0, stride = 0;
    const auto window = [&] { return PadStrideInfo(stride, stride, kernel / 2, kernel / 2); };
    if (std::sscanf(work.c_str(), "conv:%u:%u:%u:%u:%u", &side, &inputs, &outputs, &kernel, &stride) == 5) {
        start({inputs, side, side});
        stream << ConvolutionLayer(kernel, kernel, outputs, zeros(), zeros(), window(), 1, scale, scale)
               << ActivationLayer(relu);
    } else if (std::sscanf(work.c_str(), "dw:%u:%u:%u:%u", &side, &inputs, &kernel, &stride) == 4) {
        start({inputs, side, side});
        stream << DepthwiseConvolutionLayer(kernel, kernel, zeros(), zeros(), window(), 1, scale, scale)
               << ActivationLayer(relu);
    } else if (std::sscanf(work.c_str(), "fc:%u:%u", &inputs, &outputs) == 2 ||
               std::sscanf(work.c_str(), "gemm:%u:%u:%u", &rows, &outputs, &inputs) == 3) {
        start({inputs, rows});
        stream << FullyConnectedLayer(outputs, zeros(), zeros(), FullyConnectedLayerInfo(), scale, scale);
    } else {
        throw std::invalid_argument(usage);
    }
}

} // namespace

int main(int argc, char **argv)
try {
    const std::map<std::string, DataType> types{{"f32", DataType::F32},
                                                {"f16", DataType::F16},
                                                {"bf16", DataType::BFLOAT16},
                                                {"u8", DataType::QASYMM8},
                                                {"s8", DataType::QASYMM8_SIGNED}};
    const bool fast = argc == 4 && std::strcmp(argv[3], "fast") == 0;
    if ((argc != 3 && !fast) || types.count(argv[2]) == 0) throw std::invalid_argument(usage);

    // The first pass grows the scratch memory, so the second is the one marked.
    int pass = 0;
    Stream stream(0, argv[1]);
    stream << (fast ? FastMathHint::Enabled : FastMathHint::Disabled);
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
