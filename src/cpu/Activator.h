#pragma once

#include "arm_compute/core/Types.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/common/FunctionRef.h"
#include "src/core/kernels/Activation.h"
#include "src/core/kernels/Lookup.h"

#include <array>
#include <optional>

namespace arm_compute::cpu {

/// An activation as the kernels know it. One that is not enabled is the identity.
struct Formula {
    kernels::Curve curve;
    float a, b;

    static Formula of(const ActivationLayerInfo &activation);
    /// Null if there is none for `type`.
    const kernels::ActivationKernel *kernel(DataType type) const;
    double cycles_per_element() const;
    double operator()(double x) const;
};

/// A formula from one 8-bit quantization to another. It is worked out in doubles, so no ISA has a say in it.
class Table {
public:
    Table(FunctionRef<double(double)> formula, DataType type, UniformQuantizationInfo from, UniformQuantizationInfo to);

    const char *kernel_name() const { return kernel_->name; }
    /// By the byte that holds the input's level.
    const std::array<uint8_t, 256> &entries() const { return entries_; }
    /// Takes all but the table from `args`.
    void apply(kernels::LookupArgs args) const;

    static constexpr double cycles_per_element = 0.75;

private:
    const kernels::LookupKernel *kernel_;
    std::array<uint8_t, 256> entries_{};
};

/// An activation fused into another operator. Kernels clamp to `min()` and `max()` in registers, which is all that
/// the ReLUs need; `finish` applies any other function to a block while it is still in cache.
class Activator {
public:
    /// `type` is that of the values, which keep their `quantization`: F32, F16, QASYMM8 or QASYMM8_SIGNED.
    Activator(const ActivationLayerInfo &activation, DataType type, UniformQuantizationInfo quantization = {});

    /// For floats, infinite where there is no bound. For a quantized type, levels within its range.
    float min() const { return min_; }
    float max() const { return max_; }

    /// For 8 bits, what follows the clamp, if anything does.
    const std::optional<Table> &table() const { return table_; }

    /// Works in place, and does nothing if clamping was enough.
    void finish(void *block, size_t rows, size_t columns, ptrdiff_t row_stride) const;

    /// Roughly what `finish` costs.
    double cycles_per_element() const;

private:
    Formula formula_;
    const kernels::ActivationKernel *kernel_ = nullptr;
    std::optional<Table> table_;
    float min_, max_;
};

} // namespace arm_compute::cpu
