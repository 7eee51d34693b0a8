#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "tests/support/GuardedBuffer.h"
#include "tests/support/Random.h"

#include <memory>
#include <string>
#include <vector>

namespace arm_compute::test {

enum class Gaps {
    None,
    BetweenRows,     ///< Each stride but the first is a few elements longer than it need be.
    BetweenElements, ///< The first is too.
};

/// How a tensor lies in memory.
struct Storage {
    Gaps gaps = Gaps::None;
    Flush flush = Flush::End;

    static Storage any(Random &random);
    /// Any that a micro-kernel takes.
    static Storage with_dense_rows(Random &random);
};

/// A tensor between guard pages, with canaries in its gaps. Floating-point elements start as NaN.
/// An `index` counts elements as if the tensor were dense, and values are real numbers whatever the quantization.
class TestTensor : public Tensor {
public:
    explicit TestTensor(const TensorShape &shape, DataType type = DataType::F32, DataLayout layout = DataLayout::NCHW,
                        Storage storage = {});
    /// Takes all but the strides from `model`.
    explicit TestTensor(const ITensorInfo &model, Storage storage = {});

    const TensorShape &shape() const { return info()->tensor_shape(); }
    DataType type() const { return info()->data_type(); }
    size_t size() const { return offsets_.size(); }
    ptrdiff_t stride(size_t dimension) const { return ptrdiff_t(info()->strides_in_bytes()[dimension]); }

    double get(size_t index) const;
    void set(size_t index, double value);
    std::vector<double> values() const;
    void assign(const std::vector<double> &values);
    void fill(Random &random, double low = -1, double high = 1);
    /// Puts the canary back in every element.
    void erase();

    /// The bytes of the elements, without the gaps.
    std::vector<uint8_t> bytes() const;
    bool gaps_are_intact() const;
    /// The real distance between neighbouring values of a quantized tensor; 0 for any other.
    double step() const;

private:
    struct Scale {
        double factor, zero;
    };
    Scale scale_at(size_t index) const;

    std::vector<size_t> offsets_;
    std::vector<Scale> scales_;
    size_t elements_per_scale_ = 1;
    std::unique_ptr<GuardedBuffer> memory_;
};

/// Such as "(3, 4, 5)".
std::string text_of(const TensorShape &shape);

} // namespace arm_compute::test
