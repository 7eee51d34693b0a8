#include "tests/support/Types.h"

#include "arm_compute/core/utils/DataTypeUtils.h"

namespace arm_compute::test {

TensorInfo any_info(const TensorShape &shape, DataType type, Random &random, double reach, DataLayout layout)
{
    TensorInfo info(shape, 1, type);
    info.set_data_layout(layout);
    if (is_data_type_quantized_asymmetric_char(type)) {
        const int offset = int(random.between(88, 168)) - (type == DataType::QASYMM8 ? 0 : 128);
        info.set_quantization_info({float(reach * random.real(0.75, 1.5) / 128), offset});
    }
    return info;
}

Expected held_by(const TestTensor &output, Expected expected)
{
    const double lowest =
        (output.type() == DataType::QASYMM8 ? 0 : -128) - output.info()->quantization_info().uniform().offset;
    for (Approximate &each : expected) {
        if (output.type() == DataType::F16) each.tolerance += 0x1p-25;
        if (!is_data_type_quantized_asymmetric_char(output.type())) continue;
        if (!std::isfinite(each.tolerance)) each.tolerance = 0;
        if (std::isnan(each.value)) each.value = 0;
        each = each.clamped(lowest * output.step(), (lowest + 255) * output.step());
    }
    return expected;
}

Expected exactly(const TestTensor &output, const std::vector<double> &values)
{
    TestTensor rounded(*output.info());
    rounded.assign(values);
    Expected expected = within(rounded.values());
    for (Approximate &each : expected) each.exactly = each.value;
    return expected;
}

} // namespace arm_compute::test
