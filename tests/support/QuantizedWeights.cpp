#include "tests/support/QuantizedWeights.h"

#include <cfloat>

namespace arm_compute::test {
namespace {

using Form = QuantizedWeights::Form;

bool has_nibbles(const Form &form)
{
    return form.type == DataType::QSYMM4_PER_BLOCK;
}

std::vector<float> any_scales(const Form &form, Random &random)
{
    std::vector<float> scales(form.type == DataType::QSYMM8 ? 1 : form.blocks * form.columns);
    for (float &scale : scales)
        scale = float(random.real(0.5, 1) / (has_nibbles(form) ? 8 : 128) * (random.one_in(4) ? -1 : 1));
    return scales;
}

TensorShape shape_of(const Form &form)
{
    const size_t length = has_nibbles(form) ? form.depth / 2 : form.depth;
    return form.starts_with_depth ? TensorShape(length, form.columns) : TensorShape(form.columns, length);
}

} // namespace

QuantizedWeights::QuantizedWeights(const Form &wanted, Random &random, Storage storage, std::optional<int> level)
    : form(wanted), scales(any_scales(form, random)),
      tensor(TensorInfo(shape_of(form), 1, form.type, QuantizationInfo(scales)), storage)
{
    const ptrdiff_t along = tensor.stride(form.starts_with_depth ? 0 : 1);
    const ptrdiff_t across = tensor.stride(form.starts_with_depth ? 1 : 0);
    const int half_range = has_nibbles(form) ? 8 : 128;
    for (size_t column = 0; column < form.columns; ++column)
        for (size_t k = 0; k < form.depth; ++k) {
            const int value = level ? *level : int(random.between(0, 2 * half_range - 1)) - half_range;
            values.push_back(value * double(scales[values.size() / (form.depth / form.blocks) % scales.size()]));
            uint8_t &byte = tensor.buffer()[column * across + (has_nibbles(form) ? k / 2 : k) * along];
            byte = uint8_t(has_nibbles(form) && k % 2 == 1 ? (byte & 15) + 16 * value : value);
        }
}

Expected QuantizedWeights::times(const std::vector<double> &rows) const
{
    Expected result;
    for (size_t row = 0; row < rows.size(); row += form.depth)
        for (size_t column = 0; column < values.size(); column += form.depth) {
            // Integers are exact, so only what each group of 32 adds up to is rounded.
            Sum sum;
            for (size_t group = 0; group < form.depth; group += 32) {
                double part = 0;
                for (size_t k = group; k < std::min(group + 32, form.depth); ++k)
                    part += rows[row + k] * values[column + k];
                sum.add(part);
            }
            result.push_back(sum.result(FLT_EPSILON));
        }
    return result;
}

QuantizedRow::QuantizedRow(const std::vector<double> &row)
{
    float range = 0;
    for (const double x : row) range = std::max(range, std::fabs(float(x)));
    scale = range / 127;
    for (const double x : row) levels.push_back(range == 0 ? 0 : std::nearbyint(float(x) * (127 / range)));
}

} // namespace arm_compute::test
