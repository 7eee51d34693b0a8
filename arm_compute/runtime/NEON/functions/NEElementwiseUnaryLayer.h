#pragma once

#include "arm_compute/core/types/Operations.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// A function of each element. ROUND takes ties to even.
template <ElementWiseUnary op>
class NEElementwiseUnaryLayer : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

using NERsqrtLayer = NEElementwiseUnaryLayer<ElementWiseUnary::RSQRT>;
using NEExpLayer = NEElementwiseUnaryLayer<ElementWiseUnary::EXP>;
using NENegLayer = NEElementwiseUnaryLayer<ElementWiseUnary::NEG>;
using NELogLayer = NEElementwiseUnaryLayer<ElementWiseUnary::LOG>;
using NEAbsLayer = NEElementwiseUnaryLayer<ElementWiseUnary::ABS>;
using NERoundLayer = NEElementwiseUnaryLayer<ElementWiseUnary::ROUND>;
using NESinLayer = NEElementwiseUnaryLayer<ElementWiseUnary::SIN>;

} // namespace arm_compute
