#pragma once

#include "arm_compute/runtime/CL/ICLComposedFunction.h"

namespace arm_compute {

/// 1 / sqrt(x) for each element x.
class CLRsqrtLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

/// exp(x) for each element x.
class CLExpLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

/// -x for each element x.
class CLNegLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

/// The natural logarithm of each element.
class CLLogLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

/// |x| for each element x.
class CLAbsLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

/// The nearest integer, with ties to even, of each element.
class CLRoundLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

/// sin(x) for each element x.
class CLSinLayer : public ICLComposedFunction {
public:
    void configure(const ICLTensor *input, ICLTensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
    ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT
};

} // namespace arm_compute
