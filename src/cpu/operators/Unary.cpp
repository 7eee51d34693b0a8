#include "src/core/kernels/Unary.h"
#include "src/cpu/Levels.h"
#include "src/cpu/operators/Mapping.h"
#include "src/cpu/operators/TableLookup.h"
#include "src/cpu/operators/Unary.h"

#include <algorithm>
#include <cmath>

namespace arm_compute::cpu {

double unary_value(const ops::Unary &op, double x)
{
    using Kind = ops::Unary::Kind;
    switch (op.kind) {
    case Kind::Negate: return -x;
    case Kind::Abs: return std::abs(x);
    case Kind::Sign: return int(x > 0) - int(x < 0);
    case Kind::Round: return std::nearbyint(x);
    case Kind::Floor: return std::floor(x);
    case Kind::Ceil: return std::ceil(x);
    case Kind::Sqrt: return std::sqrt(x);
    case Kind::Rsqrt: return 1 / std::sqrt(x);
    case Kind::Reciprocal: return 1 / x;
    case Kind::Exp: return std::exp(x);
    case Kind::Log: return std::log(x);
    case Kind::Erf: return std::erf(x);
    case Kind::Sin: return std::sin(x);
    case Kind::Cos: return std::cos(x);
    case Kind::Tan: return std::tan(x);
    case Kind::Asin: return std::asin(x);
    case Kind::Acos: return std::acos(x);
    case Kind::Atan: return std::atan(x);
    case Kind::Sinh: return std::sinh(x);
    case Kind::Cosh: return std::cosh(x);
    case Kind::Asinh: return std::asinh(x);
    case Kind::Acosh: return std::acosh(x);
    case Kind::Atanh: return std::atanh(x);
    case Kind::HardSigmoid: return std::clamp(std::fma(op.a, x, op.b), 0., 1.);
    case Kind::Selu: return op.b * (x > 0 ? x : op.a * std::expm1(x));
    case Kind::Celu: return x > 0 ? x : op.a * std::expm1(x / op.a);
    case Kind::ThresholdedRelu: return x > op.a ? x : 0;
    case Kind::Shrink: return x < -op.a ? x + op.b : x > op.a ? x - op.b : 0;
    case Kind::Softsign: return x / (1 + std::abs(x));
    case Kind::Mish: return x * std::tanh(std::log1p(std::exp(x)));
    case Kind::GeluTanh: return x * (1 + std::tanh(0.7978845608028654 * (x + 0.044715 * x * x * x))) / 2;
    case Kind::BitNot:
    case Kind::IsNan:
    case Kind::IsInf:
    case Kind::IsZero:
    case Kind::NonZero: break; // These give no real number.
    }
    return x;
}

namespace {

double unary_cycles(ops::Unary::Kind kind)
{
    using Kind = ops::Unary::Kind;
    if (kind >= Kind::Sin && kind <= Kind::Atanh) return 12;
    return kind >= Kind::Sqrt && kind <= Kind::GeluTanh ? 3 : 0.5;
}

} // namespace

Status make(const ops::Unary &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    const ITensorInfo &src = *inputs[ops::Unary::Src];
    const kernels::UnaryKernel *kernel = nullptr;
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_working_kernel(src, kernel, [&](const auto &candidate) { return candidate.kind == op.kind; }));
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input"}, inputs, output));
    if (is_data_type_quantized(output.data_type())) {
        result = table_lookup(Table([&](double x) { return unary_value(op, x); }, src.data_type(),
                                    src.quantization_info().uniform(), output.quantization_info().uniform()));
        return {};
    }
    result = mapping({kernel->name,
                      kernel->run,
                      {Converter::reading(src, kernel->type)},
                      op.gives_booleans() ? Converter() : Converter::writing(kernel->type, output),
                      unary_cycles(op.kind),
                      op.a,
                      op.b},
                     {ops::Unary::Src});
    return {};
}

} // namespace arm_compute::cpu
