#pragma once

#include "src/cpu/Levels.h"
#include "src/cpu/Mapper.h"
#include "src/cpu/operators/Ternary.h"

namespace arm_compute::cpu {

/// Gives real values the nearest levels of a QSYMM16 tensor.
class WideRounding {
public:
    WideRounding(const ITensorInfo &src, const ITensorInfo &dst) : scale_(levels_of(dst).scale)
    {
        const kernels::TernaryKernel &kernel = *ternary_kernel(kernels::Ternary::Quantize);
        mapper_ = {kernel.name,
                   kernel.run,
                   {Converter::reading(src, DataType::F32)},
                   Converter(DataType::S32, DataType::S16, false),
                   1};
    }

    const char *kernel_name() const { return mapper_.name; }

    void run(const View &src, const View &dst) const
    {
        const int32_t zero = 0;
        mapper_.run(dst, {src, constant_view(scale_, DataType::F32), constant_view(zero, DataType::S32)});
    }

private:
    Mapper mapper_;
    float scale_;
};

} // namespace arm_compute::cpu
