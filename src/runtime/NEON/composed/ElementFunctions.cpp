#include "arm_compute/runtime/NEON/functions/NEAddMulAdd.h"
#include "arm_compute/runtime/NEON/functions/NEBitwiseAnd.h"
#include "arm_compute/runtime/NEON/functions/NEBitwiseNot.h"
#include "arm_compute/runtime/NEON/functions/NEBitwiseOr.h"
#include "arm_compute/runtime/NEON/functions/NEBitwiseXor.h"
#include "arm_compute/runtime/NEON/functions/NEElementwiseOperations.h"
#include "arm_compute/runtime/NEON/functions/NEElementwiseUnaryLayer.h"
#include "arm_compute/runtime/NEON/functions/NEFill.h"
#include "arm_compute/runtime/NEON/functions/NEFloor.h"
#include "arm_compute/runtime/NEON/functions/NELogical.h"
#include "arm_compute/runtime/NEON/functions/NEPReluLayer.h"
#include "arm_compute/runtime/NEON/functions/NEPixelWiseMultiplication.h"
#include "arm_compute/runtime/NEON/functions/NERange.h"
#include "arm_compute/runtime/NEON/functions/NESelect.h"
#include "src/runtime/NEON/composed/Binding.h"

namespace arm_compute {

template <ElementWiseUnary op>
void NEElementwiseUnaryLayer<op>::configure(const ITensor *input, ITensor *output)
{
    steps_ =
        bind_recipe("NEElementwiseUnaryLayer", recipes::unary(info_of(input), info_of(output), op), {input, output});
}

template <ElementWiseUnary op>
Status NEElementwiseUnaryLayer<op>::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe("NEElementwiseUnaryLayer", recipes::unary(input, output, op));
}

template class NEElementwiseUnaryLayer<ElementWiseUnary::RSQRT>;
template class NEElementwiseUnaryLayer<ElementWiseUnary::EXP>;
template class NEElementwiseUnaryLayer<ElementWiseUnary::NEG>;
template class NEElementwiseUnaryLayer<ElementWiseUnary::LOG>;
template class NEElementwiseUnaryLayer<ElementWiseUnary::ABS>;
template class NEElementwiseUnaryLayer<ElementWiseUnary::ROUND>;
template class NEElementwiseUnaryLayer<ElementWiseUnary::SIN>;

void NEPixelWiseMultiplication::configure(const ITensor *input1, const ITensor *input2, ITensor *output, float scale,
                                          ConvertPolicy overflow_policy, RoundingPolicy,
                                          const ActivationLayerInfo &act_info)
{
    steps_ = bind_recipe(
        "NEPixelWiseMultiplication",
        recipes::multiplication(info_of(input1), info_of(input2), info_of(output), scale, overflow_policy, act_info),
        {input1, input2, output});
}

Status NEPixelWiseMultiplication::validate(const ITensorInfo *input1, const ITensorInfo *input2,
                                           const ITensorInfo *output, float scale, ConvertPolicy overflow_policy,
                                           RoundingPolicy, const ActivationLayerInfo &act_info)
{
    return validate_recipe("NEPixelWiseMultiplication",
                           recipes::multiplication(input1, input2, output, scale, overflow_policy, act_info));
}

void NEPReluLayer::configure(const ITensor *input, const ITensor *alpha, ITensor *output)
{
    steps_ = bind_recipe("NEPReluLayer", recipes::prelu(info_of(input), info_of(alpha), info_of(output)),
                         {input, alpha, output});
}

Status NEPReluLayer::validate(const ITensorInfo *input, const ITensorInfo *alpha, const ITensorInfo *output)
{
    return validate_recipe("NEPReluLayer", recipes::prelu(input, alpha, output));
}

void NEFloor::configure(const ITensor *input, ITensor *output)
{
    steps_ = bind_recipe("NEFloor", recipes::floor(info_of(input), info_of(output)), {input, output});
}

Status NEFloor::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe("NEFloor", recipes::floor(input, output));
}

void NEElementwisePower::configure(ITensor *input1, ITensor *input2, ITensor *output,
                                   const ActivationLayerInfo &act_info)
{
    steps_ =
        bind_recipe("NEElementwisePower", recipes::power(info_of(input1), info_of(input2), info_of(output), act_info),
                    {input1, input2, output});
}

Status NEElementwisePower::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                                    const ActivationLayerInfo &act_info)
{
    return validate_recipe("NEElementwisePower", recipes::power(input1, input2, output, act_info));
}

void NEElementwiseComparison::configure(ITensor *input1, ITensor *input2, ITensor *output, ComparisonOperation op)
{
    steps_ = bind_recipe("NEElementwiseComparison",
                         recipes::comparison(info_of(input1), info_of(input2), info_of(output), op),
                         {input1, input2, output});
}

Status NEElementwiseComparison::validate(const ITensorInfo *input1, const ITensorInfo *input2,
                                         const ITensorInfo *output, ComparisonOperation op)
{
    return validate_recipe("NEElementwiseComparison", recipes::comparison(input1, input2, output, op));
}

template <ComparisonOperation op>
void NEElementwiseComparisonStatic<op>::configure(ITensor *input1, ITensor *input2, ITensor *output)
{
    steps_ = bind_recipe("NEElementwiseComparisonStatic",
                         recipes::comparison(info_of(input1), info_of(input2), info_of(output), op),
                         {input1, input2, output});
}

template <ComparisonOperation op>
Status NEElementwiseComparisonStatic<op>::validate(const ITensorInfo *input1, const ITensorInfo *input2,
                                                   const ITensorInfo *output)
{
    return validate_recipe("NEElementwiseComparisonStatic", recipes::comparison(input1, input2, output, op));
}

template class NEElementwiseComparisonStatic<ComparisonOperation::Equal>;
template class NEElementwiseComparisonStatic<ComparisonOperation::NotEqual>;
template class NEElementwiseComparisonStatic<ComparisonOperation::Greater>;
template class NEElementwiseComparisonStatic<ComparisonOperation::GreaterEqual>;
template class NEElementwiseComparisonStatic<ComparisonOperation::Less>;
template class NEElementwiseComparisonStatic<ComparisonOperation::LessEqual>;

void NELogicalAnd::configure(const ITensor *input1, const ITensor *input2, ITensor *output)
{
    steps_ = bind_recipe("NELogicalAnd",
                         recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::And),
                         {input1, input2, output});
}

Status NELogicalAnd::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output)
{
    return validate_recipe("NELogicalAnd", recipes::logic(input1, input2, output, ops::BinaryKind::And));
}

void NELogicalOr::configure(const ITensor *input1, const ITensor *input2, ITensor *output)
{
    steps_ = bind_recipe("NELogicalOr",
                         recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::Or),
                         {input1, input2, output});
}

Status NELogicalOr::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output)
{
    return validate_recipe("NELogicalOr", recipes::logic(input1, input2, output, ops::BinaryKind::Or));
}

void NELogicalNot::configure(const ITensor *input, ITensor *output)
{
    steps_ = bind_recipe("NELogicalNot", recipes::unary(info_of(input), info_of(output), ElementWiseUnary::LOGICAL_NOT),
                         {input, output});
}

Status NELogicalNot::validate(const ITensorInfo *input, const ITensorInfo *output)
{
    return validate_recipe("NELogicalNot", recipes::unary(input, output, ElementWiseUnary::LOGICAL_NOT));
}

void NEBitwiseAnd::configure(const ITensor *input1, const ITensor *input2, ITensor *output)
{
    steps_ = bind_recipe("NEBitwiseAnd",
                         recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::BitAnd),
                         {input1, input2, output});
}

void NEBitwiseOr::configure(const ITensor *input1, const ITensor *input2, ITensor *output)
{
    steps_ = bind_recipe("NEBitwiseOr",
                         recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::BitOr),
                         {input1, input2, output});
}

void NEBitwiseXor::configure(const ITensor *input1, const ITensor *input2, ITensor *output)
{
    steps_ = bind_recipe("NEBitwiseXor",
                         recipes::logic(info_of(input1), info_of(input2), info_of(output), ops::BinaryKind::BitXor),
                         {input1, input2, output});
}

void NEBitwiseNot::configure(const ITensor *input, ITensor *output)
{
    steps_ = bind_recipe("NEBitwiseNot", recipes::bitwise_not(info_of(input), info_of(output)), {input, output});
}

void NESelect::configure(const ITensor *c, const ITensor *x, const ITensor *y, ITensor *output)
{
    steps_ = bind_recipe("NESelect", recipes::select(info_of(c), info_of(x), info_of(y), info_of(output)),
                         {c, x, y, output});
}

Status NESelect::validate(const ITensorInfo *c, const ITensorInfo *x, const ITensorInfo *y, const ITensorInfo *output)
{
    return validate_recipe("NESelect", recipes::select(c, x, y, output));
}

void NEAddMulAdd::configure(ITensor *input1, ITensor *input2, ITensor *bn_mul, ITensor *bn_add, ITensor *add_output,
                            ITensor *final_output, ConvertPolicy /*policy*/, const ActivationLayerInfo &act_info)
{
    steps_ = bind_recipe("NEAddMulAdd",
                         recipes::add_mul_add(info_of(input1), info_of(input2), info_of(bn_mul), info_of(bn_add),
                                              info_of(add_output), info_of(final_output), act_info),
                         {input1, input2, bn_mul, bn_add, add_output, final_output});
}

Status NEAddMulAdd::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *bn_mul,
                             const ITensorInfo *bn_add, const ITensorInfo *add_output, const ITensorInfo *final_output,
                             ConvertPolicy /*policy*/, const ActivationLayerInfo &act_info)
{
    return validate_recipe("NEAddMulAdd",
                           recipes::add_mul_add(input1, input2, bn_mul, bn_add, add_output, final_output, act_info));
}

void NEFill::configure(ITensor *tensor, PixelValue constant_value)
{
    steps_ = bind_recipe("NEFill", recipes::fill(info_of(tensor), constant_value), {tensor});
}

void NERange::configure(ITensor *output, float start, float end, float step)
{
    steps_ = bind_recipe("NERange", recipes::range(info_of(output), start, end, step), {output});
}

Status NERange::validate(const ITensorInfo *output, float start, float end, float step)
{
    return validate_recipe("NERange", recipes::range(output, start, end, step));
}

} // namespace arm_compute
