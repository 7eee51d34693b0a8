// Generates the end of a kernel: element-wise steps on values that stay in registers, and the store.
#pragma once

#include "src/cpu/Activator.h"
#include "src/gpu/Plan.h"

namespace arm_compute::gpu {

/// The template runs the code as FINISH, with `at` and `count` naming the elements. A value of a float type is in
/// `floats x`, and one of an integer type in `ints q`. Functions here that return text give an OpenCL expression.
class Chain {
public:
    /// The current step gives elements like those of `result`; the last one stores them in `target`.
    Chain(Planner &planner, const View &result, const View &target);
    Chain(Planner &planner, const View &target) : Chain(planner, target, target) {}
    /// For the kernel that finishes the problem's first step.
    explicit Chain(Planner &planner) : Chain(planner, planner.result(), planner.output()) {}

    /// The real numbers that an operand stands for. It broadcasts to the shape of the target.
    std::string real(const View &operand);
    /// The integers that it holds; for a float type, its bits.
    std::string level(const View &operand);
    std::string number(float value);
    std::string integer(int64_t value);
    /// A call to a `function` of a `file` in src/core/CL that only some kernels have.
    std::string call(const char *file, const char *function, std::initializer_list<std::string> arguments);

    /// An integer result gets the nearest level.
    void set_real(const std::string &floats);
    void set_level(const std::string &ints);
    void clamp_levels(int64_t low, int64_t high);
    /// Brings an int into the range of the result's type.
    void narrow_levels(ConvertPolicy policy);
    void look_up(const cpu::Table &table);
    /// With an entry for each 16-bit level.
    void look_up(const std::vector<int16_t> &table);
    /// Applies a fused activation, which keeps the result's quantization.
    void activate(const ActivationLayerInfo &activation);

    const View &result() const { return result_; }
    Planner &planner() const { return planner_; }

    /// Goes on with the problem's other steps.
    Status add_fused_steps();

    /// The target and then the operands, all of one shape. A kernel rearranges them to suit its coordinates.
    std::vector<View> &views() { return views_; }
    void attach(Kernel &kernel, Types types) const;
    /// Runs the chain as a kernel of its own.
    void launch(Phase phase = Phase::Run);

private:
    std::string load(const char *type, const char *function, const View &operand);
    std::string declare(const char *type, const std::string &value);

    Planner &planner_;
    View result_;
    std::vector<View> views_, tables_;
    std::vector<float> reals_;
    std::vector<int64_t> integers_;
    std::vector<const char *> files_;
    std::string code_;
    size_t variables_ = 0;
};

/// The range of an integer type of up to 32 bits, within that of an int.
std::pair<int32_t, int32_t> range_of(DataType type);

} // namespace arm_compute::gpu
