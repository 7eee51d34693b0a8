// Writes small ONNX models, and runs them.
#pragma once

#include "arm_compute/graph/Model.h"
#include "tests/support/TemporaryFolder.h"

#include <gtest/gtest.h>

namespace arm_compute::test::onnx {

using Floats = std::vector<float>;
using Ints = std::vector<int64_t>;
using Names = std::vector<std::string>;

enum Type { Float = 1, Uint8, Int8, Int32 = 6, Int64, String, Bool, Float16 };

// The fields of a message are joined with +.
std::string field(uint32_t number, int64_t value);
std::string field(uint32_t number, const std::string &bytes);

/// A TensorProto without its name and elements.
std::string tensor_header(Type type, const Ints &shape);
std::string attribute(const std::string &name, const Ints &numbers);
std::string text_attribute(const std::string &name, const std::string &text);

struct Net {
    std::string graph;
    int64_t opset = 17;
    std::string prefix = "t"; ///< Of the names that it gives to tensors.
    size_t tensors = 0;

    /// A size of -1 is the symbol "n".
    std::string input(const std::string &name, const Ints &shape, Type type = Float);
    /// `fields` is a TensorProto without its name.
    std::string initializer(const std::string &fields);
    template <typename T>
    std::string constant(Type type, const Ints &shape, const std::vector<T> &elements)
    {
        return initializer(tensor_header(type, shape) + field(9, bytes_of(elements)));
    }
    std::string floats(const Ints &shape, const Floats &elements) { return constant(Float, shape, elements); }
    std::string scalar(float number) { return floats({}, {number}); }
    std::string list(const Ints &numbers) { return constant(Int64, {int64_t(numbers.size())}, numbers); }
    /// Gives the name of its one output, which is new unless it is given.
    std::string node(const std::string &type, const Names &inputs, const std::string &fields = "",
                     std::string output = "");
    Net &output(const std::string &name, Type type = Float);

    std::string bytes() const;
    graph::Model load() const;
};

graph::Model load_bytes(const std::string &bytes);
/// From -1 to 1.
Floats noise(size_t count, uint64_t seed = 1);
/// What a run executes, apart from reshapes, which move nothing.
Names operations(const graph::Session &session);
void expect_near(const Floats &found, const Floats &expected, double tolerance = 1e-5);

template <typename T = float>
std::vector<T> elements_of(const graph::TensorView &view)
{
    size_t count = 1;
    for (const size_t size : view.shape) count *= size;
    return {static_cast<const T *>(view.data), static_cast<const T *>(view.data) + count};
}

inline Floats run(graph::Session &session, const std::vector<size_t> &shape, const Floats &input)
{
    return elements_of(session.run({{DataType::F32, shape, input.data()}})[0]);
}

} // namespace arm_compute::test::onnx
