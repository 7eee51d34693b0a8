#include "src/gpu/Tuner.h"
#include "arm_compute/runtime/CL/CLTuner.h"
#include "arm_compute/runtime/CL/functions/CLGEMM.h"
#include "src/gpu/Trial.h"
#include "tests/support/ProductReferences.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/gpu/BothTargets.h"

namespace arm_compute::test {
namespace {

using gpu::Tuning;

TEST(GpuSearch, FindsTheBestOfEachParameterThatCanBeUsed)
{
    std::vector<size_t> counts;
    for (const CLTunerMode mode : {CLTunerMode::RAPID, CLTunerMode::NORMAL, CLTunerMode::EXHAUSTIVE}) {
        size_t &count = counts.emplace_back();
        // Images would be fastest, but give wrong results.
        const gpu::Measure model = [&](const Tuning &tuning, double) -> std::optional<double> {
            ++count;
            if (tuning.image) return {};
            return 10. - (tuning.rows == 8 && tuning.vectors == 1) -
                   (tuning.group_columns == 16 && tuning.group_rows == 4) - (tuning.local == 16);
        };
        const auto best =
            gpu::search(gpu::defaults_of(gpu::Family::Valhall).product, {}, mode, model, [](double) {}).value();
        const unsigned local = mode == CLTunerMode::RAPID ? 0 : 16;
        if (mode == CLTunerMode::EXHAUSTIVE) {
            EXPECT_EQ(best.tuning, (Tuning{8, 1, 4, 4, local, 0, 1, 0, 0, 16, 4}));
        }
        EXPECT_EQ(best.tuning.local, local);
        EXPECT_EQ(best.tuning.image, 0U);
        EXPECT_EQ(best.tuning.group_columns, 16U);
    }
    EXPECT_TRUE(counts[0] < counts[1] && counts[1] < counts[2]);
    const gpu::Measure nothing_works = [](const Tuning &, double) { return std::optional<double>(); };
    EXPECT_FALSE(gpu::search({}, {}, CLTunerMode::RAPID, nothing_works, [](double) {}));
}

class GpuTuner : public GpuTest {
protected:
    GpuTuner()
    {
        a.fill(random);
        b.fill(random);
    }
    ~GpuTuner() override { set_opencl_cache_path(""); }

    /// Configures a product, checks its result, and gives the name of its kernel.
    std::string kernel_of_product()
    {
        OnDevice left(a), right(b), result(d);
        CLGEMM gemm;
        gemm.configure(&left, &right, nullptr, &result, 1, 0);
        gemm.run();
        EXPECT_EQ(mismatch(result.read_into(d), reference(ops::MatMul{}, a, b, nullptr, d)), "");
        return gemm.kernel_name();
    }

    Random random{1};
    TestTensor a{TensorShape(9U, 1U)}, b{TensorShape(70U, 9U)}, d{TensorShape(70U, 1U)};
    TemporaryFolder folder;
};

TEST_F(GpuTuner, TunesOnceAndKeepsTheResult)
{
    set_opencl_cache_path(folder.path("cache"));
    std::string tuned, id;
    {
        CLTuner tuner(true, {CLTunerMode::RAPID});
        CLScheduler::get().default_init(&tuner);
        const std::string progress = errors_written_by([&] { tuned = kernel_of_product(); });
        EXPECT_TRUE(mentions(progress, "Tuning [####################] gemm_f32_m1_n70_k9: "));
        EXPECT_TRUE(mentions(progress, " 0 failed"));
        ASSERT_EQ(tuner.tuning_params_table().size(), 1U);
        id = tuner.tuning_params_table().begin()->first;
    }
    EXPECT_EQ(kernel_of_product(), tuned) << "without a tuner";
    CLTuner second(true, {CLTunerMode::RAPID});
    CLScheduler::get().set_tuner(&second);
    EXPECT_EQ(errors_written_by([&] { kernel_of_product(); }), "");
    EXPECT_EQ(second.tuning_params_table().count(id), 1U);
}

TEST_F(GpuTuner, TakesTheKernelThatAFileNames)
{
    const auto load = [&](const std::string &kernel) {
        CLTuner tuner(false);
        tuner.load_from_file(folder.write("tuner.csv", "lws\ngemm_f32_m1_n70_k9@" + kernel + ";2;1;1\n"));
        CLScheduler::get().set_tuner(&tuner);
        return kernel_of_product();
    };
    EXPECT_EQ(load("rows1-vectors3-width4-depth1-local0-image0-dot0-winograd0-baked0"), "opencl_product_f32_1x12");
    EXPECT_TRUE(
        mentions(errors_written_by([&] { load("rows1-vectors3-width5-depth1-local0-image0-dot0-winograd0-baked0"); }),
                 "does not suit"));
    EXPECT_TRUE(mentions(errors_written_by([&] { load("rows1"); }), "names no kernel"));
}

TEST_F(GpuTuner, AGraphWritesItsFileAndReadsIt)
{
    const auto kernel_of_layer = [&](bool tunes) {
        const Build build = [&](Net &net) {
            net.config.use_tuner = tunes, net.config.tuner_mode = CLTunerMode::RAPID;
            net.config.tuner_file = folder.path("tuner.csv");
            net.stream << InputLayer(floats(TensorShape(9U)), net.random())
                       << FullyConnectedLayer(70, net.random(), net.random());
        };
        return run_on_both(build, 2e-5).at(0).kernel;
    };
    errors_written_by([&] { kernel_of_layer(true); });
    EXPECT_TRUE(mentions(folder.read("tuner.csv"), "lws\ngemm_f32_m1_n70_k9@rows1-"));
    folder.write("tuner.csv",
                 "gemm_f32_m1_n70_k9@rows1-vectors3-width4-depth1-local0-image0-dot0-winograd0-baked0;2;1;1");
    EXPECT_EQ(kernel_of_layer(false), "opencl_product_f32_1x12");
}

TEST_F(GpuTuner, ACandidateWithAWrongResultIsNotTimed)
{
    const gpu::Device &device = gpu::Context::get().traits;
    gpu::Problem problem{{gpu::Step(ops::MatMul{}, {a.info(), b.info()}, *d.info())}};
    gpu::Trial trial(problem);
    gpu::Plan plan;
    ASSERT_TRUE(gpu::make_plan(problem, device, {}, plan));
    EXPECT_TRUE(trial.time(plan, 0));
    plan.launches.pop_back();
    EXPECT_FALSE(trial.time(plan, 0)) << "it writes nothing, after one that was right";
    std::get<ops::MatMul>(problem.steps[0].op).alpha = 1.001f;
    ASSERT_TRUE(gpu::make_plan(problem, device, {}, plan));
    EXPECT_FALSE(trial.time(plan, 0));
}

std::string saved_again(const std::string &text)
{
    const TemporaryFolder folder;
    CLTuner tuner;
    tuner.load_from_file(folder.write("in.csv", text));
    return tuner.save_to_file(folder.path("out.csv")) ? folder.read("out.csv") : "nothing";
}

TEST(GpuTunerFile, KeepsTheComputeLibrarysRows)
{
    const std::string plain = "lws\ngemm_native_f32_G610_MP4;4;8;1\npool_nhwc_G610_MP4;0;0;0\n";
    EXPECT_EQ(saved_again(plain), plain);
    EXPECT_EQ(saved_again("lws wbsm\na;1;2;3;-2\n"), "lws wbsm\na;1;2;3;-2\n");
    EXPECT_EQ(saved_again("a;1;2;3"), "lws\na;1;2;3\n");
    EXPECT_EQ(saved_again(""), "nothing");
}

TEST(GpuTunerFile, ReadsItAsEditorsAndSpreadsheetsSaveIt)
{
    for (const char *text :
         {"\xEF\xBB\xBFlws\r\na;1;2;3\r\n\r\nb;4;5;6\r\n", "lws\ra;1;2;3\rb;4;5;6", "lws,,,\na,1,2,3\nb\t4\t5\t6\n",
          "sep=;\n# by hand\nlws\na;1.0;2.00;3\n#b;7;8;9\nb;4;5;6\n", "lws;;;\na; 1; 2; 3 \n;;;\nb;4;5;6;\n",
          "\"lws\"\n\"a\";\"1\";\"2\";\"3\"\n\"b\";\"4\";\"5\";\"6\"\n"})
        EXPECT_EQ(saved_again(text), "lws\na;1;2;3\nb;4;5;6\n") << text;
}

TEST(GpuTunerFile, ABadRowIsNamedAndNothingIsTaken)
{
    const TemporaryFolder folder;
    CLTuner tuner;
    for (const char *row : {"b;1;2", "b 1 2 3", "b;1;2;x", "b;1;2;-3", "b;1;2;3.5", "b;1;2;.0", "b;1;2;99999999999",
                            ";1;2;3", "b;1;2;3;4;5"}) {
        const std::string path = folder.write("tuner.csv", std::string("lws\r\na;1;2;3\r\n") + row);
        EXPECT_EQ(unless_refused(std::string("line 3: \"") + row, [&] { tuner.load_from_file(path); }), "");
    }
    EXPECT_TRUE(tuner.tuning_params_table().empty());
    EXPECT_EQ(unless_refused("cannot be read", [&] { tuner.load_from_file(folder.path("absent")); }), "");
    EXPECT_EQ(unless_refused("cannot be read", [&] { tuner.load_from_file(folder.path()); }), "");
    EXPECT_EQ(unless_refused("16 MiB", [&] { tuner.load_from_file(folder.write("big", std::string(17 << 20, '\n'))); }),
              "");
    EXPECT_EQ(unless_refused("semicolon", [&] { tuner.add_tuning_params("a;b", {}); }), "");
    tuner.add_tuning_params("a", {});
    EXPECT_EQ(unless_refused("cannot be written", [&] { tuner.save_to_file(folder.path("absent/file")); }), "");
}

} // namespace
} // namespace arm_compute::test
