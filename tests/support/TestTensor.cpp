#include "tests/support/TestTensor.h"

#include "arm_compute/core/TensorInfo.h"
#include "tests/support/Elements.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace arm_compute::test {
namespace {

TensorInfo dense_info(const TensorShape &shape, DataType type, DataLayout layout)
{
    TensorInfo info(shape, 1, type);
    info.set_data_layout(layout);
    return info;
}

} // namespace

Storage Storage::any(Random &random)
{
    return {
        random.pick({Gaps::None, Gaps::None, Gaps::None, Gaps::BetweenRows, Gaps::BetweenRows, Gaps::BetweenElements}),
        random.pick({Flush::End, Flush::End, Flush::Start})};
}

Storage Storage::with_dense_rows(Random &random)
{
    return {random.pick({Gaps::None, Gaps::BetweenRows}), random.pick({Flush::End, Flush::End, Flush::Start})};
}

TestTensor::TestTensor(const TensorShape &shape, DataType type, DataLayout layout, Storage storage)
    : TestTensor(dense_info(shape, type, layout), storage)
{
}

TestTensor::TestTensor(const ITensorInfo &model, Storage storage) : offsets_{0}
{
    const TensorShape &shape = model.tensor_shape();
    const size_t element = model.element_size();
    Strides strides;
    size_t stride = storage.gaps == Gaps::BetweenElements ? 2 * element : element;
    for (size_t d = 0; d < shape.num_dimensions(); ++d) {
        strides.set(d, stride);
        const size_t inner = offsets_.size();
        for (size_t i = 1; i < shape[d]; ++i)
            for (size_t j = 0; j < inner; ++j) offsets_.push_back(i * stride + offsets_[j]);
        stride = stride * shape[d] + (storage.gaps == Gaps::None ? 0 : (2 * d + 1) * element);
    }
    memory_ = std::make_unique<GuardedBuffer>(offsets_.back() + element, storage.flush);

    TensorInfo strided(model);
    strided.init(shape, 1, model.data_type(), strides, 0, memory_->size());
    allocator()->init(strided);
    allocator()->import_memory(memory_->data()).throw_if_error();

    const QuantizationInfo &quantization = model.quantization_info();
    const double zero = quantization.offset().empty() ? 0 : quantization.offset()[0];
    for (const float factor : quantization.scale()) scales_.push_back({factor, zero});
    // Per-channel scales follow the slowest dimension that has as many items as there are scales.
    for (size_t d = 0, inner = 1; d < shape.num_dimensions(); inner *= shape[d++])
        if (shape[d] == scales_.size()) elements_per_scale_ = inner;
}

TestTensor::Scale TestTensor::scale_at(size_t index) const
{
    return scales_.empty() ? Scale{1, 0} : scales_[index / elements_per_scale_ % scales_.size()];
}

double TestTensor::step() const
{
    return scales_.empty() ? 0 : scales_[0].factor;
}

double TestTensor::get(size_t index) const
{
    const Scale scale = scale_at(index);
    return (load_element(memory_->data() + offsets_.at(index), type()) - scale.zero) * scale.factor;
}

void TestTensor::set(size_t index, double value)
{
    const Scale scale = scale_at(index);
    const double stored = scales_.empty() ? value : value / scale.factor + scale.zero;
    store_element(memory_->data() + offsets_.at(index), type(), stored);
}

std::vector<double> TestTensor::values() const
{
    std::vector<double> result(size());
    for (size_t i = 0; i < size(); ++i) result[i] = get(i);
    return result;
}

void TestTensor::assign(const std::vector<double> &values)
{
    if (values.size() != size())
        throw std::invalid_argument(std::to_string(values.size()) + " values for a tensor of " + text_of(shape()));
    for (size_t i = 0; i < size(); ++i) set(i, values[i]);
}

void TestTensor::fill(Random &random, double low, double high)
{
    for (size_t i = 0; i < size(); ++i) set(i, random.real(low, high));
}

void TestTensor::erase()
{
    const size_t element = info()->element_size();
    for (const size_t offset : offsets_) std::memset(memory_->data() + offset, GuardedBuffer::canary, element);
}

std::vector<uint8_t> TestTensor::bytes() const
{
    const size_t element = info()->element_size();
    std::vector<uint8_t> result(size() * element);
    for (size_t i = 0; i < size(); ++i) std::memcpy(&result[i * element], memory_->data() + offsets_[i], element);
    return result;
}

bool TestTensor::gaps_are_intact() const
{
    const size_t element = info()->element_size();
    const uint8_t *data = memory_->data();
    const auto intact = [](uint8_t byte) { return byte == GuardedBuffer::canary; };
    for (size_t i = 1; i < size(); ++i)
        if (!std::all_of(data + offsets_[i - 1] + element, data + offsets_[i], intact)) return false;
    return memory_->slack_is_intact();
}

std::string text_of(const TensorShape &shape)
{
    std::string text = "(";
    for (size_t d = 0; d < shape.num_dimensions(); ++d) text += (d == 0 ? "" : ", ") + std::to_string(shape[d]);
    return text + ")";
}

} // namespace arm_compute::test
