#pragma once

#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Gives a U8 for each row of `predictions`, (classes, batches): 1 if fewer than `k` classes beat the one that the U32
/// `targets` names. A float must win by more than its type's epsilon. A run throws if a target is not a class.
class CPPTopKV : public IComposedFunction {
public:
    void configure(const ITensor *predictions, const ITensor *targets, ITensor *output, unsigned int k);
    static Status validate(const ITensorInfo *predictions, const ITensorInfo *targets, const ITensorInfo *output,
                           unsigned int k);
};

} // namespace arm_compute
