#include "src/gpu/Store.h"
#include "arm_compute/runtime/CL/Utils.h"
#include "src/gpu/Context.h"
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/gpu/GpuTest.h"

#include <csignal>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arm_compute::test {
namespace {

using gpu::Store;

class GpuStore : public testing::Test {
protected:
    void SetUp() override
    {
        try {
            gpu::Database probe(folder.path("probe"), true);
        } catch (const gpu::SqliteError &error) {
            if (!std::getenv("ARMATURE_TEST_OPENCL")) GTEST_SKIP() << error.what();
        }
    }

    /// A store on the file as it is must warn once, keep working, and change no byte.
    void expect_left_alone(const std::string &cause)
    {
        const std::string before = folder.read("cache");
        const std::string warnings = errors_written_by([&] {
            Store store(path);
            store.program(device, "source");
            store.save_program(device, "new", "binary");
            store.save_tuning(device, "templates", "new", {});
            EXPECT_EQ(store.program(device, "new"), "");
        });
        EXPECT_TRUE(mentions(warnings, cause));
        EXPECT_EQ(std::count(warnings.begin(), warnings.end(), '\n'), 1) << warnings;
        EXPECT_TRUE(folder.read("cache") == before);
    }

    /// Runs `body` in a child process.
    template <typename Body>
    static pid_t in_child(Body body)
    {
        const pid_t child = fork();
        if (child != 0) return child;
        body();
        _exit(0);
    }

    TemporaryFolder folder;
    std::string path = folder.path("cache");
    gpu::Device device{"Mali-G610 r0p0", "3.0, OpenCL 3.0 v1.g13p0"};
};

TEST_F(GpuStore, KeysByDeviceDriverAndSource)
{
    const std::string binary("\0\xff';--", 6), deep = folder.path("new/folder/it's");
    gpu::Tuning tuning;
    tuning.rows = 5;
    Store(deep).save_program(device, "source", binary);
    Store(deep).save_tuning(device, "templates", "problem", {tuning, 2, 0.25});

    Store store(deep);
    EXPECT_EQ(store.program(device, "source"), binary);
    EXPECT_EQ(store.tuning(device, "templates", "problem").value().tuning, tuning);
    EXPECT_EQ(store.program(device, "other source"), "");
    EXPECT_FALSE(store.tuning(device, "other templates", "problem"));
    for (const gpu::Device &other : {gpu::Device{"Mali-G52", device.driver}, gpu::Device{device.name, "newer"}}) {
        EXPECT_EQ(store.program(other, "source"), "");
        EXPECT_FALSE(store.tuning(other, "templates", "problem"));
    }
}

TEST_F(GpuStore, LeavesAFileOfAnotherKindAlone)
{
    for (const std::string &bytes : {std::string("\n"), std::string("lws\n"), std::string(9000, '\x7f')}) {
        folder.write("cache", bytes);
        expect_left_alone("not a database");
    }
    unlink(path.c_str());
    gpu::Database(path, true).run("CREATE TABLE addresses (name)");
    expect_left_alone("not a cache of this library");
}

TEST_F(GpuStore, LeavesACorruptFileAlone)
{
    Store(path).save_program(device, "source", std::string(20000, 'x'));
    const std::string whole = folder.read("cache");
    folder.write("cache", whole.substr(0, whole.size() / 2));
    expect_left_alone("malformed");
    // The page of the tunings, which reading a program never touches.
    folder.write("cache", std::string(whole).replace(3 * 4096, 100, 100, '\xff'));
    expect_left_alone("malformed");
    folder.write("cache", std::string(whole).replace(whole.rfind("xxxx"), 1, "y"));
    expect_left_alone("damaged");
}

TEST_F(GpuStore, LeavesANewerFileAlone)
{
    Store(path).save_program(device, "source", "binary");
    gpu::Database(path, true).run("PRAGMA user_version = 2");
    expect_left_alone("format version 2");
}

TEST_F(GpuStore, ReadsAReadOnlyFile)
{
    Store(path).save_program(device, "source", "binary");
    chmod(path.c_str(), 0444);
    expect_left_alone("read-only");
    errors_written_by([&] { EXPECT_EQ(Store(path).program(device, "source"), "binary"); });
}

TEST_F(GpuStore, AFileThatKeepsNothingIsNotNamedAsTheCache)
{
    const auto named = [&] {
        std::string name;
        set_opencl_cache_path(path);
        errors_written_by([&] { name = opencl_cache_path(); });
        set_opencl_cache_path("");
        return name;
    };
    EXPECT_EQ(named(), path);
    chmod(path.c_str(), 0444);
    EXPECT_EQ(named(), "");
    chmod(path.c_str(), 0644);
    folder.write("cache", folder.read("cache").replace(3 * 4096, 100, 100, '\xff'));
    EXPECT_EQ(named(), "");
}

TEST_F(GpuStore, ForkedProcessesShareIt)
{
    constexpr int processes = 3, entries = 10;
    std::vector<pid_t> children;
    for (int process = 0; process < processes; ++process)
        children.push_back(in_child([&] {
            Store store(path);
            for (int i = 0; i < entries; ++i)
                store.save_program(device, std::to_string(process * entries + i), "binary");
        }));
    for (const pid_t child : children) waitpid(child, nullptr, 0);
    Store store(path);
    for (int i = 0; i < processes * entries; ++i) EXPECT_EQ(store.program(device, std::to_string(i)), "binary") << i;
}

TEST_F(GpuStore, AForkThatIsKilledLosesNoFinishedEntry)
{
    int ends[2];
    ASSERT_EQ(pipe(ends), 0);
    const pid_t child = in_child([&] {
        Store store(path);
        for (int i = 0; i < 1000; ++i) {
            store.save_tuning(device, "templates", std::to_string(i), {});
            if (write(ends[1], "+", 1) != 1) return;
            store.save_program(device, std::to_string(i), std::string(1 << 20, 'x'));
        }
    });
    close(ends[1]);
    int finished = 0;
    for (char mark = 0; read(ends[0], &mark, 1) == 1;)
        if (++finished == 5) kill(child, SIGKILL);
    close(ends[0]);
    waitpid(child, nullptr, 0);

    ASSERT_GE(finished, 5);
    EXPECT_EQ(errors_written_by([&] {
                  Store store(path);
                  for (int i = 0; i < finished; ++i) EXPECT_TRUE(store.tuning(device, "templates", std::to_string(i)));
                  store.save_program(device, "later", "binary");
                  EXPECT_EQ(store.program(device, "later"), "binary");
              }),
              "");
}

using GpuPrograms = GpuTest;

TEST_F(GpuPrograms, ComeFromTheStoreOnceTheyHaveRun)
{
    const TemporaryFolder folder;
    gpu::Context &gpu = gpu::Context::get();
    const std::string source = "kernel void answer(global int *x) { *x = 42; }";
    // Gives whether the program was loaded.
    const auto start_afresh = [&] {
        CLKernelLibrary::get().clear_programs_cache();
        const auto program = gpu.program("answer", source);
        const bool was_stored = program->is_stored;
        const cl::Buffer buffer = gpu.allocate(4);
        cl::Kernel kernel(program->built, "answer");
        kernel.setArg(0, buffer);
        gpu.queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1);
        program->has_run = true;
        EXPECT_EQ(*reinterpret_cast<const int *>(gpu::Mapping(buffer(), 0, 4).data()), 42);
        return was_stored;
    };
    set_opencl_cache_path(folder.path("cache"));
    EXPECT_FALSE(start_afresh());
    EXPECT_TRUE(start_afresh());

    // As if the driver had changed without saying so.
    gpu.store().save_program(gpu.traits, source, "not a program that this driver knows");
    EXPECT_FALSE(start_afresh());
    EXPECT_TRUE(start_afresh());

    save_program_cache_to_file(folder.path("shipped"));
    set_opencl_cache_path(folder.write("cache", "corrupt"));
    EXPECT_TRUE(mentions(errors_written_by([&] { EXPECT_FALSE(start_afresh()); }), "left as it is"));
    restore_program_cache_from_file(folder.path("shipped"));
    EXPECT_TRUE(start_afresh());
    set_opencl_cache_path("");
}

} // namespace
} // namespace arm_compute::test
