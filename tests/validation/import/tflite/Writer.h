// Writes small TFLite files. Its numbers are the format's, and none is taken from the importer.
#pragma once

#include "arm_compute/graph/Model.h"
#include "tests/support/Random.h"
#include "tests/support/TemporaryFolder.h"

#include <cstring>
#include <functional>
#include <numeric>

#include <flatbuffers/flatbuffers.h>
#include <gtest/gtest.h>

namespace arm_compute::test::tflite {

using Ints = std::vector<int32_t>;
using Floats = std::vector<float>;

enum Type { Float32 = 0, Float16 = 1, Int32 = 2, UInt8 = 3, String = 5, Int8 = 9, Resource = 13 };

enum Code {
    Add = 0,
    Conv2D = 3,
    DepthwiseConv2D = 4,
    Dequantize = 6,
    FullyConnected = 9,
    LshProjection = 15,
    Reshape = 22,
    Rnn = 24,
    Svdf = 27,
    Custom = 32,
    SequenceRnn = 35,
    Gather = 36,
    Mean = 40,
    SequenceLstm = 44,
    Neg = 59,
    TransposeConv = 67,
    Unique = 103,
    NonMaxSuppression = 120,
    CallOnce = 129,
    VarHandle = 142,
    ReadVariable = 143,
    AssignVariable = 144,
};

/// Each field is written in four bytes, the first of which is also a narrower field's value.
struct Options {
    uint8_t type = 0;
    Ints fields = {};
};

/// In a shape, -1 is a free size.
struct Tensor {
    std::string name = {};
    Ints shape = {};
    Type type = Float32;
    Floats scales = {};
    int64_t zero_point = 0;
    std::string data = {};
    bool is_variable = false;
};

struct Operator {
    int32_t code;
    Ints inputs, outputs;
    Options options = {};
    std::string custom_name = {}, custom_options = {};
};

struct Subgraph {
    std::vector<Tensor> tensors;
    Ints inputs, outputs;
    std::vector<Operator> operators;

    int32_t add(Tensor tensor)
    {
        tensors.push_back(std::move(tensor));
        return int32_t(tensors.size() - 1);
    }
    int32_t input(Tensor tensor) { return inputs.emplace_back(add(std::move(tensor))); }
    int32_t variable(Ints shape) { return add({"state", std::move(shape), Float32, {}, 0, {}, true}); }

    template <typename T>
    int32_t constant(Tensor tensor, const std::vector<T> &values)
    {
        tensor.data = bytes_of(values);
        return add(std::move(tensor));
    }
    int32_t floats(Ints shape, const Floats &values) { return constant({"", std::move(shape)}, values); }
    int32_t list(const Ints &values) { return constant({"", {int32_t(values.size())}, Int32}, values); }

    int32_t apply(int32_t code, Ints operands, Options options = {}, Tensor result = {})
    {
        operators.push_back({code, std::move(operands), {add(std::move(result))}, std::move(options)});
        return operators.back().outputs[0];
    }
};

inline Floats noise(size_t count, uint64_t seed)
{
    Random random(seed);
    Floats values(count);
    for (float &value : values) value = float(random.real());
    return values;
}

inline int32_t weights(Subgraph &graph, const Ints &shape)
{
    const auto count = size_t(std::accumulate(shape.begin(), shape.end(), 1, std::multiplies<>()));
    return graph.floats(shape, noise(count, graph.tensors.size()));
}

class Writer {
public:
    /// `aliases` names tensors of the first subgraph in a signature.
    std::string write(const std::vector<Subgraph> &subgraphs, const std::map<std::string, int32_t> &aliases = {})
    {
        buffers_ = {table({})};
        std::vector<Offset> graphs, names;
        for (const Subgraph &graph : subgraphs) graphs.push_back(table_of(graph));
        for (const auto &[name, index] : aliases) names.push_back(table({{0, text(name)}}, {{1, index}}));
        const Offset signature = table({{0, list(names)}});
        const Offset model = table(
            {{1, list(codes_)}, {2, list(graphs)}, {4, list(buffers_)}, {7, list(std::vector{signature})}}, {{0, 3}});
        builder_.Finish(model, "TFL3");
        return {reinterpret_cast<const char *>(builder_.GetBufferPointer()), builder_.GetSize()};
    }

private:
    using Offset = flatbuffers::Offset<void>;

    template <typename T>
    Offset list(const std::vector<T> &elements)
    {
        return builder_.CreateVector(elements).Union();
    }
    Offset text(const std::string &letters) { return builder_.CreateString(letters).Union(); }

    Offset table(const std::map<int, Offset> &offsets, const std::map<int, int32_t> &scalars = {})
    {
        const auto slot = [](int field) { return flatbuffers::FieldIndexToOffset(flatbuffers::voffset_t(field)); };
        const flatbuffers::uoffset_t start = builder_.StartTable();
        for (const auto &[field, offset] : offsets) builder_.AddOffset(slot(field), offset);
        for (const auto &[field, number] : scalars) builder_.AddElement<int32_t>(slot(field), number);
        return {builder_.EndTable(start)};
    }

    Offset table_of(const Tensor &tensor)
    {
        if (!tensor.data.empty()) buffers_.push_back(table({{0, text(tensor.data)}}));
        Ints sizes = tensor.shape;
        std::replace(sizes.begin(), sizes.end(), -1, 1);
        const std::vector<int64_t> zero_points(tensor.scales.size(), tensor.zero_point);
        const Offset levels = table({{2, list(tensor.scales)}, {3, list(zero_points)}});
        const int32_t buffer = tensor.data.empty() ? 0 : int32_t(buffers_.size() - 1);
        return table({{0, list(sizes)}, {3, text(tensor.name)}, {4, levels}, {7, list(tensor.shape)}},
                     {{1, tensor.type}, {2, buffer}, {5, tensor.is_variable}});
    }

    Offset table_of(const Operator &op)
    {
        codes_.push_back(table({{1, text(op.custom_name)}}, {{0, std::min(op.code, 127)}, {3, op.code}}));
        std::map<int, int32_t> fields;
        for (size_t i = 0; i < op.options.fields.size(); ++i) fields[int(i)] = op.options.fields[i];
        return table(
            {{1, list(op.inputs)}, {2, list(op.outputs)}, {4, table({}, fields)}, {5, text(op.custom_options)}},
            {{0, int32_t(codes_.size() - 1)}, {3, op.options.type}});
    }

    Offset table_of(const Subgraph &graph)
    {
        std::vector<Offset> tensors, operators;
        for (const Tensor &tensor : graph.tensors) tensors.push_back(table_of(tensor));
        for (const Operator &op : graph.operators) operators.push_back(table_of(op));
        return table({{0, list(tensors)}, {1, list(graph.inputs)}, {2, list(graph.outputs)}, {3, list(operators)}});
    }

    flatbuffers::FlatBufferBuilder builder_;
    std::vector<Offset> buffers_, codes_;
};

/// The mapping outlives the file's name.
inline graph::Model load(const std::string &bytes)
{
    const TemporaryFolder folder;
    return graph::Model(folder.write("model.tflite", bytes));
}

inline graph::Model load(const Subgraph &graph)
{
    return load(Writer().write({graph}));
}

inline graph::TensorView view(std::vector<size_t> shape, const Floats &values)
{
    return {DataType::F32, std::move(shape), values.data()};
}

template <typename T = float>
std::vector<T> values_of(const graph::TensorView &tensor)
{
    const auto *first = static_cast<const T *>(tensor.data);
    return {first, first + std::accumulate(tensor.shape.begin(), tensor.shape.end(), size_t(1), std::multiplies<>())};
}

/// For a model of one input and one output.
inline Floats run(graph::Session &session, std::vector<size_t> shape, const Floats &values)
{
    return values_of(session.run({view(std::move(shape), values)})[0]);
}

inline void expect_near(const Floats &found, const Floats &expected, float tolerance)
{
    ASSERT_EQ(found.size(), expected.size());
    for (size_t i = 0; i < found.size(); ++i) ASSERT_NEAR(found[i], expected[i], tolerance) << "element " << i;
}

} // namespace arm_compute::test::tflite
