#pragma once

#include "arm_compute/core/types/Operations.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/runtime/IComposedFunction.h"
#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {

/// The larger of input1 and input2. Either input may broadcast in any dimension.
class NEElementwiseMax : public INEFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// The smaller of input1 and input2. Either input may broadcast in any dimension.
class NEElementwiseMin : public INEFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// The square of input1 - input2. Either input may broadcast in any dimension.
class NEElementwiseSquaredDiff : public INEFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// input1 / input2. Either input may broadcast in any dimension.
class NEElementwiseDivision : public INEFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// input1 to the power of input2. Either input may broadcast in any dimension.
class NEElementwisePower : public IComposedFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output,
                   const ActivationLayerInfo &act_info = ActivationLayerInfo());
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = ActivationLayerInfo());
};

/// A U8 mask: 255 where the comparison holds, and 0 elsewhere. Either input may broadcast in any dimension.
class NEElementwiseComparison : public IComposedFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output, ComparisonOperation op);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           ComparisonOperation op);
};

/// NEElementwiseComparison with a fixed operation.
template <ComparisonOperation op>
class NEElementwiseComparisonStatic : public IComposedFunction {
public:
    void configure(ITensor *input1, ITensor *input2, ITensor *output);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output);
};

using NEEqual = NEElementwiseComparisonStatic<ComparisonOperation::Equal>;
using NENotEqual = NEElementwiseComparisonStatic<ComparisonOperation::NotEqual>;
using NEGreater = NEElementwiseComparisonStatic<ComparisonOperation::Greater>;
using NEGreaterEqual = NEElementwiseComparisonStatic<ComparisonOperation::GreaterEqual>;
using NELess = NEElementwiseComparisonStatic<ComparisonOperation::Less>;
using NELessEqual = NEElementwiseComparisonStatic<ComparisonOperation::LessEqual>;

} // namespace arm_compute
