// Most kernels for model files exist in a few working types only. Other types are converted on the way in and out.
#pragma once

#include "src/core/kernels/Convert.h"
#include "src/core/kernels/Quantize.h"
#include "src/core/ops/Inputs.h"
#include "src/cpu/Scratch.h"
#include "src/cpu/View.h"

namespace arm_compute::cpu {

/// The floats, the plain integers and the 8-bit asymmetric types.
const std::vector<DataType> &number_types();
/// For a quantized type, the integer that holds it.
DataType plain_type(DataType type);
bool is_plain_integer(DataType type);
/// The one of F32, F64, S32, S64 and U64 that holds the values of `type`. Those of a quantized type are real.
DataType working_type(DataType type);

/// Changes the type of elements, by a chain of kernels. The default changes nothing.
class Converter {
public:
    Converter() = default;
    /// As `ops::Cast` does, between the types whose plain type is a number type.
    Converter(DataType from, DataType to, bool wraps = true);
    /// The same, except that a quantized tensor has its real values, and the other type is then F32.
    static Converter reading(const ITensorInfo &tensor, DataType to);
    static Converter writing(DataType from, const ITensorInfo &tensor);

    /// Whether there is anything to do.
    explicit operator bool() const { return step_count_ > 0 || quantize_; }
    const char *kernel_name() const;
    DataType from() const { return from_; }
    DataType to() const { return to_; }

    /// One block, on the calling thread. There must be something to do.
    void apply(kernels::ConvertArgs block) const;
    /// Between views of one shape with any strides, on the scheduler's threads.
    void run(View source, const View &target) const;

private:
    DataType from_ = DataType::UNKNOWN, to_ = DataType::UNKNOWN;
    std::array<const kernels::ConvertKernel *, 4> steps_{};
    size_t step_count_ = 0;
    bool wraps_ = false;
    const kernels::QuantizeKernel *quantize_ = nullptr;
    kernels::Affine levels_;
};

/// A whole tensor in its working type: a dense stand-in, or the tensor itself if the converter has nothing to do.
class Converted {
public:
    enum Use { Read, Write };

    Converted(const View &tensor, const Converter &converter, Use use);

    const View &view() const { return view_; }
    /// Converts what was written out to the tensor.
    void write_back() const;

private:
    const Converter &converter_;
    Scratch memory_;
    View tensor_, view_;
};

} // namespace arm_compute::cpu
