// The functions under a scheduler that splits windows itself, as that of OpenVINO's CPU plugin does.
#include "arm_compute/core/CPP/ICPPKernel.h"
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/Scheduler.h"
#include "tests/support/Expected.h"
#include "tests/support/Functions.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

class SplittingScheduler final : public IScheduler {
public:
    void set_num_threads(unsigned int) override {}
    unsigned int num_threads() const override { return 3; }

    void schedule(ICPPKernel *kernel, const Hints &hints) override
    {
        ITensorPack none;
        schedule_op(kernel, hints, kernel->window(), none);
    }

    void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) override
    {
        const size_t dimension = hints.split_dimension();
        const size_t parts = kernel->is_parallelisable() ? std::min<size_t>(window.num_iterations(dimension), 3) : 1;
        for (size_t i = parts; i-- > 0; ++parts_run) {
            const Window part = window.split_window(dimension, i, parts);
            part.validate();
            if (tensors.empty())
                kernel->run(part, {int(i), int(parts), &cpu_info()});
            else
                kernel->run_op(tensors, part, {int(i), int(parts), &cpu_info()});
        }
    }

    size_t parts_run = 0;

private:
    void run_workloads(std::vector<Workload> &workloads) override
    {
        for (Workload &workload : workloads) workload({0, 1, &cpu_info()});
    }
};

class OpenVino : public testing::Test {
protected:
    OpenVino() { Scheduler::set(scheduler); }
    ~OpenVino() override { Scheduler::set(before_); }

private:
    const Scheduler::Type before_ = Scheduler::get_type();

protected:
    const std::shared_ptr<SplittingScheduler> scheduler = std::make_shared<SplittingScheduler>();
};

TEST_F(OpenVino, ItsSchedulerRunsEveryPartOfAVolume)
{
    static_assert(MAX_DIMS == 6);
    Random random(1);
    TestTensor src({32U, 16U, 16U, 8U, 2U}, DataType::F32, DataLayout::NCDHW), dst(*src.info());
    src.fill(random);
    if (const Status status = NEExpLayer::validate(src.info(), dst.info()); !status)
        FAIL() << status.error_description();
    run_once<NEExpLayer>(&src, &dst);
    std::vector<double> expected = src.values();
    for (double &value : expected) value = std::exp(value);
    EXPECT_EQ(mismatch(dst, within(expected, 1e-6)), "");
    EXPECT_EQ(scheduler->parts_run, 3U);
}

} // namespace
} // namespace arm_compute::test
