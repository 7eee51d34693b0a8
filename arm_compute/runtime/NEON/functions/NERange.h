#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// start, start + step and so on, up to but without `end`, in the type of `output`. `configure` computes the sequence,
/// and each run copies it.
class NERange : public IComposedFunction {
public:
    void configure(ITensor *output, float start, float end, float step = 1.f);
    static Status validate(const ITensorInfo *output, float start, float end, float step = 1.f);
};

} // namespace arm_compute
