#include "arm_compute/runtime/CL/functions/CLBitwiseAnd.h"
#include "arm_compute/runtime/CL/functions/CLBitwiseNot.h"
#include "arm_compute/runtime/CL/functions/CLBitwiseOr.h"
#include "arm_compute/runtime/CL/functions/CLBitwiseXor.h"
#include "arm_compute/runtime/CL/functions/CLComparison.h"
#include "arm_compute/runtime/CL/functions/CLCopy.h"
#include "arm_compute/runtime/CL/functions/CLElementwiseOperations.h"
#include "arm_compute/runtime/CL/functions/CLElementwiseUnaryLayer.h"
#include "arm_compute/runtime/CL/functions/CLFill.h"
#include "arm_compute/runtime/CL/functions/CLFloor.h"
#include "arm_compute/runtime/CL/functions/CLLogicalAnd.h"
#include "arm_compute/runtime/CL/functions/CLLogicalNot.h"
#include "arm_compute/runtime/CL/functions/CLLogicalOr.h"
#include "arm_compute/runtime/CL/functions/CLPReluLayer.h"
#include "arm_compute/runtime/CL/functions/CLPixelWiseMultiplication.h"
#include "arm_compute/runtime/CL/functions/CLRange.h"
#include "arm_compute/runtime/CL/functions/CLSelect.h"
#include "src/runtime/CL/composed/Binding.h"

namespace arm_compute {

void CLRsqrtLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu(
        "CLRsqrtLayer", recipes::unary(info_of(input), info_of(output), ElementWiseUnary::RSQRT), {input, output});
}

Status CLRsqrtLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLRsqrtLayer", recipes::unary(input, output, ElementWiseUnary::RSQRT));
}

void CLExpLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLExpLayer", recipes::unary(info_of(input), info_of(output), ElementWiseUnary::EXP),
                                {input, output});
}

Status CLExpLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLExpLayer", recipes::unary(input, output, ElementWiseUnary::EXP));
}

void CLNegLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLNegLayer", recipes::unary(info_of(input), info_of(output), ElementWiseUnary::NEG),
                                {input, output});
}

Status CLNegLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLNegLayer", recipes::unary(input, output, ElementWiseUnary::NEG));
}

void CLLogLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLLogLayer", recipes::unary(info_of(input), info_of(output), ElementWiseUnary::LOG),
                                {input, output});
}

Status CLLogLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLLogLayer", recipes::unary(input, output, ElementWiseUnary::LOG));
}

void CLAbsLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLAbsLayer", recipes::unary(info_of(input), info_of(output), ElementWiseUnary::ABS),
                                {input, output});
}

Status CLAbsLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLAbsLayer", recipes::unary(input, output, ElementWiseUnary::ABS));
}

void CLRoundLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu(
        "CLRoundLayer", recipes::unary(info_of(input), info_of(output), ElementWiseUnary::ROUND), {input, output});
}

Status CLRoundLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLRoundLayer", recipes::unary(input, output, ElementWiseUnary::ROUND));
}

void CLSinLayer::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLSinLayer", recipes::unary(info_of(input), info_of(output), ElementWiseUnary::SIN),
                                {input, output});
}

Status CLSinLayer::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLSinLayer", recipes::unary(input, output, ElementWiseUnary::SIN));
}

void CLElementwisePower::configure(ICLTensor *input1, ICLTensor *input2, ICLTensor *output,
                                   const ActivationLayerInfo &act_info)
{
    steps_ = bind_recipe_on_gpu("CLElementwisePower",
                                recipes::power(info_of(input1), info_of(input2), info_of(output), act_info),
                                {input1, input2, output});
}

Status CLElementwisePower::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                                    const ActivationLayerInfo &act_info)
{
    return validate_recipe_on_gpu("CLElementwisePower", recipes::power(input1, input2, output, act_info));
}

void CLPixelWiseMultiplication::configure(const ICLTensor *input1, const ICLTensor *input2, ICLTensor *output,
                                          float scale, ConvertPolicy overflow_policy, RoundingPolicy,
                                          const ActivationLayerInfo &act_info)
{
    steps_ = bind_recipe_on_gpu(
        "CLPixelWiseMultiplication",
        recipes::multiplication(info_of(input1), info_of(input2), info_of(output), scale, overflow_policy, act_info),
        {input1, input2, output});
}

Status CLPixelWiseMultiplication::validate(const ITensorInfo *input1, const ITensorInfo *input2,
                                           const ITensorInfo *output, float scale, ConvertPolicy overflow_policy,
                                           RoundingPolicy, const ActivationLayerInfo &act_info)
{
    return validate_recipe_on_gpu("CLPixelWiseMultiplication",
                                  recipes::multiplication(input1, input2, output, scale, overflow_policy, act_info));
}

void CLPReluLayer::configure(const ICLTensor *input, const ICLTensor *alpha, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLPReluLayer", recipes::prelu(info_of(input), info_of(alpha), info_of(output)),
                                {input, alpha, output});
}

Status CLPReluLayer::validate(const ITensorInfo *input, const ITensorInfo *alpha, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLPReluLayer", recipes::prelu(input, alpha, output));
}

void CLFloor::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLFloor", recipes::floor(info_of(input), info_of(output)), {input, output});
}

Status CLFloor::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLFloor", recipes::floor(input, output));
}

void CLComparison::configure(ICLTensor *input1, ICLTensor *input2, ICLTensor *output, ComparisonOperation operation)
{
    steps_ = bind_recipe_on_gpu("CLComparison",
                                recipes::comparison(info_of(input1), info_of(input2), info_of(output), operation),
                                {input1, input2, output});
}

Status CLComparison::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                              ComparisonOperation operation)
{
    return validate_recipe_on_gpu("CLComparison", recipes::comparison(input1, input2, output, operation));
}

template <ComparisonOperation COP>
void CLComparisonStatic<COP>::configure(ICLTensor *input1, ICLTensor *input2, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLComparisonStatic",
                                recipes::comparison(info_of(input1), info_of(input2), info_of(output), COP),
                                {input1, input2, output});
}

template <ComparisonOperation COP>
Status CLComparisonStatic<COP>::validate(const ITensorInfo *input1, const ITensorInfo *input2,
                                         const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLComparisonStatic", recipes::comparison(input1, input2, output, COP));
}

template class CLComparisonStatic<ComparisonOperation::Equal>;
template class CLComparisonStatic<ComparisonOperation::NotEqual>;
template class CLComparisonStatic<ComparisonOperation::Greater>;
template class CLComparisonStatic<ComparisonOperation::GreaterEqual>;
template class CLComparisonStatic<ComparisonOperation::Less>;
template class CLComparisonStatic<ComparisonOperation::LessEqual>;

void CLLogicalAnd::configure(ICLTensor *input1, ICLTensor *input2, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLLogicalAnd",
                                recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::And),
                                {input1, input2, output});
}

Status CLLogicalAnd::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLLogicalAnd", recipes::logic(input1, input2, output, ops::BinaryKind::And));
}

void CLLogicalOr::configure(ICLTensor *input1, ICLTensor *input2, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLLogicalOr",
                                recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::Or),
                                {input1, input2, output});
}

Status CLLogicalOr::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLLogicalOr", recipes::logic(input1, input2, output, ops::BinaryKind::Or));
}

void CLLogicalNot::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLLogicalNot",
                                recipes::unary(info_of(input), info_of(output), ElementWiseUnary::LOGICAL_NOT),
                                {input, output});
}

Status CLLogicalNot::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLLogicalNot", recipes::unary(input, output, ElementWiseUnary::LOGICAL_NOT));
}

void CLBitwiseAnd::configure(const ICLTensor *input1, const ICLTensor *input2, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu(
        "CLBitwiseAnd", recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::BitAnd),
        {input1, input2, output});
}

void CLBitwiseOr::configure(const ICLTensor *input1, const ICLTensor *input2, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu(
        "CLBitwiseOr", recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::BitOr),
        {input1, input2, output});
}

void CLBitwiseXor::configure(const ICLTensor *input1, const ICLTensor *input2, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu(
        "CLBitwiseXor", recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::BitXor),
        {input1, input2, output});
}

void CLBitwiseNot::configure(const ICLTensor *input, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLBitwiseNot", recipes::bitwise_not(info_of(input), info_of(output)), {input, output});
}

void CLSelect::configure(const ICLTensor *c, const ICLTensor *x, const ICLTensor *y, ICLTensor *output)
{
    steps_ = bind_recipe_on_gpu("CLSelect", recipes::select(info_of(c), info_of(x), info_of(y), info_of(output)),
                                {c, x, y, output});
}

Status CLSelect::validate(const ITensorInfo *c, const ITensorInfo *x, const ITensorInfo *y, const ITensorInfo *output)
{
    return validate_recipe_on_gpu("CLSelect", recipes::select(c, x, y, output));
}

void CLCopy::configure(ICLTensor *input, ICLTensor *output, Window *dst_window)
{
    steps_ = bind_recipe_on_gpu("CLCopy", recipes::copy(info_of(input), info_of(output), dst_window), {input, output});
}

Status CLCopy::validate(const ITensorInfo *input, const ITensorInfo *output, Window *dst_window)
{
    return validate_recipe_on_gpu("CLCopy", recipes::copy(input, output, dst_window));
}

void CLFill::configure(ICLTensor *tensor, const PixelValue &constant_value, Window *window)
{
    steps_ = bind_recipe_on_gpu("CLFill", recipes::fill(info_of(tensor), constant_value, window), {tensor});
}

Status CLFill::validate(const ITensorInfo *tensor, const PixelValue &constant_value, Window *window)
{
    return validate_recipe_on_gpu("CLFill", recipes::fill(tensor, constant_value, window));
}

void CLRange::configure(ICLTensor *output, float start, float end, float step)
{
    steps_ = bind_recipe_on_gpu("CLRange", recipes::range(info_of(output), start, end, step), {output});
}

Status CLRange::validate(const ITensorInfo *output, float start, float end, float step)
{
    return validate_recipe_on_gpu("CLRange", recipes::range(output, start, end, step));
}

} // namespace arm_compute
