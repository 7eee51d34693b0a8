// A Tensor or CLTensor of real values, in any number of channels and any quantization.
#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "tests/support/Random.h"

#include <cmath>
#include <cstring>
#include <deque>
#include <gtest/gtest.h>

namespace arm_compute::test {

using Reals = std::vector<double>;

template <typename Storage>
class Sample : public Storage {
public:
    using Storage::info;

    /// Gives it padding, memory and any `values`, which then become what its type makes of them.
    void allocate()
    {
        info()->extend_padding(PaddingSize(1, 3, 0, 2));
        this->allocator()->allocate();
        if (!values.empty()) assign(values);
    }

    /// Channels are the fastest dimension.
    void assign(const Reals &reals)
    {
        visit([&](uint8_t *element, size_t i) {
            const double real = reals.at(i);
            switch (info()->data_type()) {
            case DataType::F32: return store(element, float(real));
            case DataType::F16: return store(element, half(float(real)));
            default: break;
            }
            const auto level = int32_t(std::lround(real / step()) + info()->quantization_info().uniform().offset);
            std::memcpy(element, &level, info()->element_size());
        });
        values = read();
    }

    Reals read()
    {
        Reals reals;
        const double zero = info()->quantization_info().uniform().offset;
        visit([&](const uint8_t *element, size_t) {
            switch (info()->data_type()) {
            case DataType::F32: return reals.push_back(load<float>(element));
            case DataType::F16: return reals.push_back(float(load<half>(element)));
            case DataType::QASYMM8: return reals.push_back((*element - zero) * step());
            case DataType::QSYMM16: return reals.push_back(load<int16_t>(element) * step());
            case DataType::S32: return reals.push_back(load<int32_t>(element) * step());
            default: return reals.push_back((load<int8_t>(element) - zero) * step());
            }
        });
        return reals;
    }

    testing::AssertionResult is_near(const Reals &expected, double bound)
    {
        const Reals actual = read();
        if (actual.size() != expected.size())
            return testing::AssertionFailure() << actual.size() << " values, not " << expected.size();
        for (size_t i = 0; i < actual.size(); ++i)
            if (!(std::fabs(actual[i] - expected[i]) <= bound))
                return testing::AssertionFailure()
                       << "value " << i << " is " << actual[i] << ", not within " << bound << " of " << expected[i];
        return testing::AssertionSuccess();
    }

    double step() const { return info()->quantization_info().uniform().scale; }

    Reals values;

private:
    template <typename T>
    static void store(uint8_t *to, T value)
    {
        std::memcpy(to, &value, sizeof value);
    }

    template <typename T>
    static T load(const uint8_t *from)
    {
        T value{};
        std::memcpy(static_cast<void *>(&value), from, sizeof value);
        return value;
    }

    template <typename Visitor>
    void visit(Visitor visitor)
    {
        constexpr bool is_on_device = !std::is_same_v<Storage, Tensor>;
        if constexpr (is_on_device) this->map();
        const size_t channels = info()->num_channels();
        for (size_t i = 0; i < channels * info()->tensor_shape().total_size(); ++i) {
            Coordinates position;
            for (size_t d = 0, rest = i / channels; d < MAX_DIMS; rest /= info()->dimension(d++))
                position.set(d, int(rest % info()->dimension(d)));
            visitor(this->ptr_to_element(position) + i % channels * (info()->element_size() / channels), i);
        }
        if constexpr (is_on_device) this->unmap();
    }
};

/// The tensors of one test. They get memory after `configure`, which is the order that ACL's callers keep.
template <typename Storage>
class Samples {
public:
    Sample<Storage> *empty() { return &all_.emplace_back(); }

    /// With values from -`limit` to `limit`.
    Sample<Storage> *random(const TensorInfo &info, double limit = 1)
    {
        Sample<Storage> *sample = empty();
        sample->allocator()->init(info);
        sample->values.resize(info.num_channels() * info.tensor_shape().total_size());
        for (double &value : sample->values) value = random_.real(-limit, limit);
        return sample;
    }

    /// Leaves out those that are still empty.
    void allocate()
    {
        for (Sample<Storage> &sample : all_)
            if (sample.info()->total_size() > 0) sample.allocate();
    }

private:
    std::deque<Sample<Storage>> all_;
    Random random_{1};
};

/// Whether `status` has these `words`, and `configure` throws the same message.
template <typename Configure>
testing::AssertionResult both_refuse(const char *words, const Status &status, Configure configure)
{
    const std::string message = status.error_description();
    if (message.find(words) == std::string::npos) return testing::AssertionFailure() << "validate says: " << message;
    try {
        configure();
    } catch (const std::exception &error) {
        if (error.what() == message) return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "configure did not throw " << message;
}

} // namespace arm_compute::test
