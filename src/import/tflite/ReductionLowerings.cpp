// Operators that work along axes.
#include "src/import/tflite/Lowerings.h"

#include <set>

namespace armature::importer::tflite {
namespace {

template <Reduction Kind>
void lower_reduction(const Call &call)
{
    const Value x = call.operand(0);
    std::set<size_t> axes; // An axis may be given twice.
    if (x.rank() > 0)
        for (const int64_t axis : call.integers(1)) axes.insert(x.axis(axis));
    call.set(reduce(Kind, x, {axes.begin(), axes.end()}, call.options(OptionsType::Reducer).flag(0), call.levels()));
}

template <bool Largest>
void lower_arg_extreme(const Call &call)
{
    const Value x = plain(call.input(0));
    const size_t axis = x.axis(integer_of(call.input(1)));
    ops::ArgExtreme op;
    op.largest = Largest, op.type = storage_of(call.output_tensor().type);
    call.set(squeeze(arg_extreme(x, axis, op), {axis}));
}

void lower_top_k(const Call &call)
{
    const Value x = plain(call.input(0));
    ops::TopK op;
    op.k = to_size(integer_of(call.input(1)), "k");
    call.set(top_k(x, x.axis(-1), op), 0);
    op.index_type = DataType::S32;
    call.set(cast(top_k(x, x.axis(-1), op), storage_of(call.output_tensor(1).type)), 1);
}

void lower_cumsum(const Call &call)
{
    enum { Exclusive, Reverse };
    const FlatTable options = call.options(OptionsType::Cumsum);
    const Value x = call.input_tensor(0).is_quantized() ? call.real(0) : call.input(0);
    ops::CumulativeSum op;
    op.exclusive = options.flag(Exclusive), op.reverse = options.flag(Reverse);
    call.set(cumulative_sum(x, x.axis(integer_of(call.input(1))), op));
}

void lower_softmax(const Call &call)
{
    ops::Softmax op;
    op.beta = call.options(OptionsType::Softmax).scalar<float>(0);
    const Value x = call.operand(0);
    call.set(softmax(x, x.axis(-1), op, call.levels()));
}

void lower_log_softmax(const Call &call)
{
    ops::Softmax op;
    op.logarithm = true;
    const Value x = call.real(0);
    call.set(softmax(x, x.axis(-1), op));
}

void lower_l2_normalization(const Call &call)
{
    constexpr double least_norm = 1e-6;
    const Value x = call.real(0), norm = reduce(Reduction::L2, x, {x.axis(-1)}, true);
    call.set_activated(x / arithmetic(Arithmetic::Max, norm, scalar_like(x, least_norm)),
                       call.options(OptionsType::L2Norm), 0);
}

void lower_local_response_normalization(const Call &call)
{
    enum { Radius, Bias, Alpha, Beta };
    const FlatTable options = call.options(OptionsType::LocalResponseNormalization);
    const Value x = call.real(0);
    ops::LocalResponseNormalization op;
    op.before = op.after = std::min(to_size(options.scalar<int32_t>(Radius), "the radius"), x.dimension(-1));
    op.bias = options.scalar<float>(Bias), op.alpha = options.scalar<float>(Alpha),
    op.beta = options.scalar<float>(Beta);
    call.set(local_response_norm(x, x.axis(-1), op));
}

} // namespace

Lowerings reduction_lowerings()
{
    return {
        {"ARG_MAX", {lower_arg_extreme<true>}},
        {"ARG_MIN", {lower_arg_extreme<false>}},
        {"CUMSUM", {lower_cumsum}},
        {"L2_NORMALIZATION", {lower_l2_normalization}},
        {"LOCAL_RESPONSE_NORMALIZATION", {lower_local_response_normalization}},
        {"LOG_SOFTMAX", {lower_log_softmax}},
        {"MEAN", {lower_reduction<Reduction::Mean>}},
        {"REDUCE_ALL", {lower_reduction<Reduction::All>}},
        {"REDUCE_ANY", {lower_reduction<Reduction::Any>}},
        {"REDUCE_MAX", {lower_reduction<Reduction::Max>}},
        {"REDUCE_MIN", {lower_reduction<Reduction::Min>}},
        {"REDUCE_PROD", {lower_reduction<Reduction::Product>}},
        {"SOFTMAX", {lower_softmax}},
        {"SUM", {lower_reduction<Reduction::Sum>}},
        {"TOPK_V2", {lower_top_k}},
    };
}

} // namespace armature::importer::tflite
