#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// For U8: 1 where both inputs are not 0, and 0 elsewhere. Either input may broadcast in any dimension.
class NELogicalAnd : public IComposedFunction {
public:
    void configure(const ITensor *input1, const ITensor *input2, ITensor *output);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output);
};

/// For U8: 1 where either input is not 0, and 0 elsewhere. Either input may broadcast in any dimension.
class NELogicalOr : public IComposedFunction {
public:
    void configure(const ITensor *input1, const ITensor *input2, ITensor *output);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output);
};

/// For U8: 1 where the input is 0, and 0 elsewhere.
class NELogicalNot : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
