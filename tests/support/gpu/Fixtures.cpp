#include "tests/support/gpu/Fixtures.h"

#include "src/cpu/Operator.h"
#include "src/gpu/Operator.h"
#include "tests/support/Elements.h"
#include "tests/support/gpu/Device.h"

#include <cstdio>

namespace arm_compute::test {
namespace {

/// Says at exit what ran where, so that a refusal cannot go unseen.
struct Tally {
    ~Tally()
    {
        for (const auto &[name, counts] : operators)
            std::printf("OpenCL ran %zu of %zu cases of %s\n", counts.first, counts.second, name.c_str());
    }
    std::map<std::string, std::pair<size_t, size_t>> operators;
} tally;

const gpu::Device &fixture_device()
{
    static const gpu::Device device = [] {
        open_test_device();
        const std::string wanted = std::getenv("ARMATURE_TEST_OPENCL");
        for (const gpu::Family family : all_families)
            if (wanted == gpu::defaults_of(family).name) return device_as(family);
        if (wanted != "1") throw std::invalid_argument("ARMATURE_TEST_OPENCL must be 1 or a family, such as Valhall");
        return gpu::Context::ready().traits;
    }();
    return device;
}

class OnOpenCl final : public cpu::Operator {
public:
    explicit OnOpenCl(gpu::Problem problem) : problem_(std::move(problem)) {}

    const char *kernel_name() const override { return "opencl"; }

    /// A CPU operator takes the strides of each run, so this plans in each.
    void run(const cpu::Tensors &tensors, const void *) const override
    {
        gpu::Problem problem = problem_;
        gpu::Step &step = problem.steps[0];
        std::vector<const ITensor *> inputs(step.inputs.size());
        for (size_t i = 0; i < inputs.size(); ++i)
            if (step.inputs[i]) step.inputs[i] = TensorInfo(*(inputs[i] = tensors.input(i))->info());
        step.result = TensorInfo(*tensors.output->info());
        gpu::Plan plan;
        const cpu::ScopedSubstitute uncounted(nullptr);
        gpu::make_plan(problem, fixture_device(), {}, plan).throw_if_error();
        run_plan(std::move(plan), fixture_device(), inputs, *tensors.output);
    }

private:
    gpu::Problem problem_;
};

void replace_with_opencl(const ops::Description &op, const ops::Inputs &inputs, const TensorInfo &output,
                         std::unique_ptr<cpu::Operator> &made)
{
    gpu::Problem problem{{gpu::Step(op, inputs, output)}};
    auto &[on_device, all] = tally.operators[ops::name_of(op)];
    ++all;
    if (!gpu::validate(problem)) return;
    ++on_device;
    made = std::make_unique<OnOpenCl>(std::move(problem));
}

} // namespace

bool fixtures_use_opencl()
{
    return std::getenv("ARMATURE_TEST_OPENCL") != nullptr;
}

std::string mismatch_on_opencl(TestTensor &output, const Expected &expected, const std::function<void()> &compute)
{
    const std::vector<uint8_t> on_cpu = output.bytes();
    const cpu::ScopedSubstitute scope(replace_with_opencl);
    output.erase();
    compute();
    std::string complaint = mismatch(output, expected);
    if (complaint.empty() && epsilon_of(output.type()) == 0 && output.bytes() != on_cpu)
        complaint = "the integers differ from the CPU's";
    return complaint.empty() ? "" : "OpenCL: " + complaint;
}

} // namespace arm_compute::test
