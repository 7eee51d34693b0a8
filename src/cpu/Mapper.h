#pragma once

#include "src/core/kernels/Map.h"
#include "src/cpu/Converter.h"

namespace arm_compute::cpu {

/// Runs an element-wise kernel on tensors that broadcast, converting their types a block at a time.
struct Mapper {
    const char *name = nullptr;
    void (*kernel)(const kernels::MapArgs &args) = nullptr;
    std::array<Converter, kernels::MapArgs::max_operands> operands{};
    Converter result{};
    double cycles_per_element = 0.5;
    float a = 0.f, b = 0.f;

    /// On the scheduler's threads.
    void run(const View &output, std::initializer_list<View> inputs) const;
};

/// A view of one value.
template <typename T>
View constant_view(const T &value, DataType type)
{
    return View::dense(const_cast<T *>(&value), type, {1, 1, 1, 1, 1, 1});
}

} // namespace arm_compute::cpu
