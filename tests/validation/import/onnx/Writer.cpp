#ifdef ARMATURE_HAS_PROTOZERO
#include "tests/validation/import/onnx/Writer.h"

#include "tests/support/Random.h"

#include <protozero/pbf_writer.hpp>

namespace arm_compute::test::onnx {

std::string field(uint32_t number, int64_t value)
{
    std::string encoded;
    protozero::pbf_writer(encoded).add_int64(number, value);
    return encoded;
}

std::string field(uint32_t number, const std::string &bytes)
{
    std::string encoded;
    protozero::pbf_writer(encoded).add_bytes(number, bytes);
    return encoded;
}

std::string tensor_header(Type type, const Ints &shape)
{
    std::string fields;
    for (const int64_t size : shape) fields += field(1, size);
    return fields + field(2, type);
}

std::string attribute(const std::string &name, const Ints &numbers)
{
    std::string fields = field(1, name);
    for (const int64_t number : numbers) fields += field(numbers.size() == 1 ? 3 : 8, number);
    return field(5, fields);
}

std::string text_attribute(const std::string &name, const std::string &text)
{
    return field(5, field(1, name) + field(4, text));
}

std::string Net::input(const std::string &name, const Ints &shape, Type type)
{
    std::string sizes;
    for (const int64_t size : shape) sizes += field(1, size < 0 ? field(2, "n") : field(1, size));
    graph += field(11, field(1, name) + field(2, field(1, field(1, type) + field(2, sizes))));
    return name;
}

std::string Net::initializer(const std::string &fields)
{
    std::string name = prefix + std::to_string(tensors++);
    graph += field(5, field(8, name) + fields);
    return name;
}

std::string Net::node(const std::string &type, const Names &inputs, const std::string &fields, std::string output)
{
    if (output.empty()) output = prefix + std::to_string(tensors++);
    std::string edges;
    for (const std::string &name : inputs) edges += field(1, name);
    graph += field(1, edges + field(2, output) + field(4, type) + fields);
    return output;
}

Net &Net::output(const std::string &name, Type type)
{
    graph += field(12, field(1, name) + field(2, field(1, field(1, type))));
    return *this;
}

std::string Net::bytes() const
{
    return field(1, 8) + field(7, graph) + field(8, field(2, opset));
}

graph::Model Net::load() const
{
    return load_bytes(bytes());
}

graph::Model load_bytes(const std::string &bytes)
{
    return graph::Model(TemporaryFolder().write("model.onnx", bytes));
}

Floats noise(size_t count, uint64_t seed)
{
    Random random(seed);
    Floats numbers(count);
    for (float &number : numbers) number = float(random.real());
    return numbers;
}

Names operations(const graph::Session &session)
{
    Names names;
    for (const graph::StepInfo &step : session.steps())
        if (step.operation != "Reshape") names.push_back(step.operation);
    return names;
}

void expect_near(const Floats &found, const Floats &expected, double tolerance)
{
    ASSERT_EQ(found.size(), expected.size());
    for (size_t i = 0; i < found.size(); ++i) ASSERT_NEAR(found[i], expected[i], tolerance) << "element " << i;
}

} // namespace arm_compute::test::onnx
#endif
