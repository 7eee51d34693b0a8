// Runs a TFLite or ONNX model on two threads. Each has a session of its own, and they share the packed weights.
#include "arm_compute/core/Utils.h"
#include "arm_compute/graph/Model.h"

#include <functional>
#include <future>
#include <iostream>
#include <numeric>
#include <sstream>

using namespace arm_compute;

namespace {

/// Zeros stand in for real data, and 1 for each size that the model leaves free.
graph::TensorData zeros_for(const graph::ModelPort &port)
{
    graph::TensorData tensor{port.data_type, port.is_boolean, {}, {}};
    for (const int64_t size : port.shape) tensor.shape.push_back(size < 0 ? 1 : size_t(size));
    const size_t element = data_size_from_type(port.data_type);
    tensor.bytes.resize(std::accumulate(tensor.shape.begin(), tensor.shape.end(), element, std::multiplies<>()));
    return tensor;
}

std::string run_once(const graph::Model &model, graph::Session &session)
{
    std::map<std::string, graph::TensorData> tensors;
    std::map<std::string, graph::TensorView> inputs;
    for (const graph::ModelPort &port : model.inputs()) {
        const graph::TensorData &tensor = tensors[port.name] = zeros_for(port);
        inputs[port.name] = {tensor.data_type, tensor.shape, tensor.bytes.data()};
    }
    session.run_named(inputs);

    std::ostringstream report;
    report << "A session packed " << session.new_weights_size() << " bytes of weights\n";
    for (const graph::ModelPort &port : model.outputs()) {
        const graph::TensorView &output = session.output(port.name);
        report << "  " << port.name << ": " << string_from_data_type(output.data_type);
        for (const size_t size : output.shape) report << ' ' << size;
        if (output.data_type == DataType::F32 && output.data)
            report << ", starting with " << *static_cast<const float *>(output.data);
        report << '\n';
    }
    return report.str();
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 2) {
        std::cout << "Usage: model_sessions MODEL.tflite, or MODEL.onnx\n";
        return argc == 1 ? 0 : 1;
    }
    try {
        const graph::Model model(argv[1]);
        graph::Session first(model), second(model);
        auto other = std::async(std::launch::async, [&] { return run_once(model, second); });
        std::cout << run_once(model, first);
        std::cout << other.get() << "Test passed\n";
        return 0;
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << "\nTest FAILED\n";
        return 255;
    }
}
