#include "tests/validation/elements/Fixtures.h"

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/cpu/Operator.h"

#include <cfloat>
#include <cstring>

namespace arm_compute::test::elements {

TestTensor any_tensor(const TensorShape &shape, DataType type, Random &random, double reach)
{
    return TestTensor(any_info(shape, type, random, reach), Storage::any(random));
}

TestTensor tensor_of(DataType type, const std::vector<double> &values)
{
    TestTensor tensor(TensorShape(values.size()), type);
    tensor.assign(values);
    return tensor;
}

TensorShape shrunk(TensorShape shape, Random &random)
{
    for (size_t d = 0; d < shape.num_dimensions(); ++d)
        if (random.one_in(3)) shape.set(d, 1);
    return shape;
}

double broadcast_at(const TestTensor &tensor, size_t index, const TensorShape &shape)
{
    return tensor.get(index_of(position_of(index, shape), tensor.shape()));
}

int64_t wrapped(uint64_t value, DataType type)
{
    return data_size_from_type(type) == sizeof value ? int64_t(value) : int64_t(load_element(&value, type));
}

std::vector<int64_t> integers_of(const TestTensor &tensor)
{
    const std::vector<uint8_t> bytes = tensor.bytes();
    const size_t size = tensor.info()->element_size();
    std::vector<int64_t> values;
    for (size_t i = 0; i < bytes.size(); i += size) {
        uint64_t bits = 0;
        std::memcpy(&bits, &bytes[i], size);
        values.push_back(wrapped(bits, tensor.type()));
    }
    return values;
}

void fill_integers(TestTensor &tensor, Random &random)
{
    const size_t size = tensor.info()->element_size();
    const uint64_t sign = uint64_t(1) << (8 * size - 1);
    for (size_t i = 0; i < tensor.size(); ++i) {
        const uint64_t any = uint64_t(random.between(0, INT32_MAX)) * 0x9e3779b97f4a7c15;
        const uint64_t bits = random.pick<uint64_t>(
            {any, random.between(0, 70), uint64_t(random.between(0, 6)) - 3, sign - random.between(0, 1)});
        const Position at = position_of(i, tensor.shape());
        std::memcpy(tensor.ptr_to_element(Coordinates(at[0], at[1], at[2], at[3], at[4], at[5])), &bits, size);
    }
}

Status status_of(const ops::Description &op, const std::vector<TensorInfo> &inputs)
{
    ops::Inputs infos;
    for (const TensorInfo &input : inputs) infos.push_back(&input);
    TensorInfo empty, resolved;
    std::unique_ptr<cpu::Operator> made;
    return cpu::create(op, infos, &empty, resolved, made);
}

void run(const ops::Description &op, const Operands &inputs, TestTensor &output)
{
    ops::Inputs infos;
    for (const TestTensor *input : inputs) infos.push_back(input->info());
    TensorInfo resolved;
    std::unique_ptr<cpu::Operator> made;
    cpu::create(op, infos, output.info(), resolved, made).throw_if_error();
    const std::vector<const ITensor *> tensors(inputs.begin(), inputs.end());
    made->run({tensors.data(), tensors.size(), &output}, nullptr);
}

std::string mismatch_of(const ops::Description &op, const Operands &inputs, TestTensor &output,
                        const Expected &expected)
{
    return mismatch_anywhere(output, expected, [&] { run(op, inputs, output); });
}

std::string mismatch_of(const ops::Description &op, const Operands &inputs, TestTensor &output,
                        const std::vector<int64_t> &expected)
{
    std::vector<double> rounded;
    for (const int64_t value : expected)
        rounded.push_back(output.type() == DataType::U64 ? double(uint64_t(value)) : double(value));
    const std::string complaint = mismatch_of(op, inputs, output, within(rounded));
    return complaint.empty() && integers_of(output) != expected ? "the low bits of an integer differ" : complaint;
}

Approximate near(double value, DataType type, double ulps, double floor)
{
    uint64_t element = 0;
    store_element(&element, type, value);
    const double held = load_element(&element, type);
    if (!std::isfinite(held) || !std::isfinite(value)) return {held};
    const double power = value == 0 ? 0 : std::ldexp(1., std::ilogb(value));
    if (type == DataType::F64) return {value, ulps * std::max(power, DBL_MIN) * DBL_EPSILON};
#ifdef __arm__
    floor = std::max<double>(floor, FLT_MIN); // The vector unit has no subnormal numbers.
#endif
    const double error = ulps * std::max({power * FLT_EPSILON, 0x1p-149, floor});
    if (type == DataType::F32) return {value, error};
    return {value, error + std::max(power, type == DataType::F16 ? 0x1p-14 : 0x1p-126) * epsilon_of(type) / 2};
}

} // namespace arm_compute::test::elements
