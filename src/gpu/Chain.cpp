#include "src/gpu/Chain.h"

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/gpu/operators/Operators.h"

namespace arm_compute::gpu {
namespace {

std::string numbered(const char *name, size_t index)
{
    return name + std::to_string(index);
}

} // namespace

std::pair<int32_t, int32_t> range_of(DataType type)
{
    const size_t size = data_size_from_type(type);
    if (size >= 4) return {INT32_MIN, INT32_MAX};
    return {-sign_bit(type), (1 << 8 * size) - 1 - sign_bit(type)};
}

Chain::Chain(Planner &planner, const View &result, const View &target)
    : planner_(planner), result_(result), views_{target}
{
}

std::string Chain::declare(const char *type, const std::string &value)
{
    std::string name = numbered("value", variables_++);
    code_ += "\nconst " + std::string(type) + " " + name + " = " + value + ";";
    return name;
}

std::string Chain::load(const char *type, const char *function, const View &operand)
{
    // A work-item reads just the elements that it then writes.
    if (operand.memory == Memory::Input && views_[0].memory == Memory::Output && operand.info &&
        operand.strides == View::of(*operand.info, Memory::Input).strides && views_[0].shape == planner_.output().shape)
        planner_.plan.overwritable.insert(operand.input);
    const std::string name = numbered("tensor", views_.size());
    views_.push_back(operand.broadcast_to(views_[0].shape));
    return declare(type, function + ("(" + name + ", dot6(at, " + name + ".strides), count)"));
}

std::string Chain::real(const View &operand)
{
    if (operand.memory != Memory::Chained) return load("floats", "load_real", operand);
    if (!operand.is_float()) {
        const std::string zero = integer(operand.levels.zero_point);
        return declare("floats", "to_floats(q - " + zero + ") * " + number(operand.levels.scale));
    }
    if (operand.type == DataType::F32) return declare("floats", "x");
    // Rounded as if it had been stored, so that fusing changes no result.
    const std::string form = ", 2, " + std::to_string(int(format_of(operand))) + ")";
    return declare("floats", "decode(encode(x" + form + form);
}

std::string Chain::level(const View &operand)
{
    return operand.memory == Memory::Chained ? declare("ints", "q") : load("ints", "load_levels", operand);
}

std::string Chain::number(float value)
{
    reals_.push_back(value);
    return numbered("real", reals_.size() - 1);
}

std::string Chain::integer(int64_t value)
{
    integers_.push_back(value);
    return numbered("integer", integers_.size() - 1);
}

std::string Chain::call(const char *file, const char *function, std::initializer_list<std::string> arguments)
{
    files_.push_back(file);
    std::string list;
    for (const std::string &argument : arguments) list += (list.empty() ? "" : ", ") + argument;
    return function + ("(" + list + ")");
}

void Chain::set_real(const std::string &floats)
{
    if (result_.is_float()) {
        code_ += "\nx = " + floats + ";";
        return;
    }
    const auto [low, high] = range_of(result_.type);
    std::string text = "nearest_level(" + floats + ", " + number(result_.levels.scale);
    for (const int32_t value : {result_.levels.zero_point, low, high}) text += ", " + integer(value);
    set_level(text + ")");
}

void Chain::set_level(const std::string &ints)
{
    code_ += "\nq = " + ints + ";";
}

void Chain::clamp_levels(int64_t low, int64_t high)
{
    const std::string lowest = integer(low);
    // Oclgrind gets scalar bounds of an integer vector wrong.
    set_level("min(max(q, (ints)" + lowest + "), (ints)" + integer(high) + ")");
}

void Chain::narrow_levels(ConvertPolicy policy)
{
    // Wrapping keeps the low bits, and extends their sign for any step that follows. Both policies share a program.
    const auto [low, high] = range_of(result_.type);
    const bool wraps = policy == ConvertPolicy::WRAP;
    clamp_levels(wraps ? INT32_MIN : low, wraps ? INT32_MAX : high);
    const std::string sign = integer(sign_bit(result_.type));
    const std::string mask = integer(result_.element_size() == 4 ? -1 : high - low);
    set_level("((q & " + mask + ") ^ " + sign + ") - " + sign);
}

void Chain::look_up(const std::vector<int16_t> &table)
{
    set_level(call("Integers", "look_up_wide", {numbered("table", tables_.size()), "q"}));
    tables_.push_back(planner_.constant(DataType::S16, table.data(), table.size()));
}

void Chain::look_up(const cpu::Table &table)
{
    set_level("look_up(" + numbered("table", tables_.size()) + ", q, " + integer(sign_bit(result_.type)) + ")");
    tables_.push_back(planner_.constant(DataType::U8, table.entries().data(), table.entries().size()));
}

void Chain::activate(const ActivationLayerInfo &activation)
{
    if (!result_.is_float()) {
        const cpu::Activator activator(activation, result_.type, {result_.levels.scale, result_.levels.zero_point});
        clamp_levels(int64_t(activator.min()), int64_t(activator.max()));
        if (activator.table()) look_up(*activator.table());
        return;
    }
    static_assert(int(kernels::Curve::Logistic) == 1 && int(kernels::Curve::Gelu) == 12, "Common.cl numbers them");
    // No activation is a clamp too, which saves a program.
    const cpu::Formula formula = cpu::Formula::of(activation);
    const std::string a = number(formula.a), b = number(formula.b);
    set_real(formula.curve == kernels::Curve::Clamp
                 ? "bounded(x, " + b + ", " + a + ")"
                 : "curve(" + integer(int(formula.curve)) + ", x, " + a + ", " + b + ")");
}

Status Chain::add_fused_steps()
{
    for (size_t &step = planner_.steps_done; step < planner_.problem.steps.size(); ++step) {
        result_ = planner_.result(step);
        ARM_COMPUTE_RETURN_ON_ERROR(link_step(step, *this));
    }
    return {};
}

void Chain::attach(Kernel &kernel, Types types) const
{
    for (size_t i = 0; i < views_.size(); ++i) kernel.tensor(numbered("tensor", i), views_[i], types);
    for (size_t i = 0; i < tables_.size(); ++i) kernel.pointer(numbered("table", i), tables_[i]);
    for (size_t i = 0; i < reals_.size(); ++i) kernel.real(numbered("real", i), reals_[i]);
    for (size_t i = 0; i < integers_.size(); ++i) kernel.integer(numbered("integer", i), integers_[i]);
    for (const char *file : files_) kernel.include(file);
    kernel.define("FINISH", code_ + "\nstore_bits(tensor0, dot6(at, tensor0.strides), count, " +
                                (result_.is_float() ? "encode(x, tensor0.size, tensor0.format));" : "q);"));
}

void Chain::launch(Phase phase)
{
    merge_dimensions(views_);
    Kernel kernel("Map", planner_.width());
    kernel.cover(views_[0].shape);
    attach(kernel, Types::Any);
    planner_.add(std::move(kernel), phase);
}

} // namespace arm_compute::gpu
