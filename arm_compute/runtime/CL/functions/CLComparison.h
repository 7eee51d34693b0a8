#pragma once

#include "arm_compute/core/types/Operations.h"
#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// A U8 mask: 255 where the comparison holds, and 0 elsewhere. Either input may broadcast in any dimension.
class CLComparison : public ICLComposedFunction {
public:
    void configure(ICLTensor *input1, ICLTensor *input2, ICLTensor *output, ComparisonOperation operation);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           ComparisonOperation operation);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

/// CLComparison with a fixed operation.
template <ComparisonOperation COP>
class CLComparisonStatic : public ICLComposedFunction {
public:
    static constexpr ComparisonOperation operation = COP;

    void configure(ICLTensor *input1, ICLTensor *input2, ICLTensor *output);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

using CLEqual = CLComparisonStatic<ComparisonOperation::Equal>;
using CLNotEqual = CLComparisonStatic<ComparisonOperation::NotEqual>;
using CLGreater = CLComparisonStatic<ComparisonOperation::Greater>;
using CLGreaterEqual = CLComparisonStatic<ComparisonOperation::GreaterEqual>;
using CLLess = CLComparisonStatic<ComparisonOperation::Less>;
using CLLessEqual = CLComparisonStatic<ComparisonOperation::LessEqual>;

} // namespace arm_compute
