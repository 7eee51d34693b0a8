// A process opens its driver once, so each of these runs in a new one.
#include "tests/support/TemporaryFolder.h"
#include "tests/validation/gpu/GpuTest.h"
#include "tests/validation/graph/Net.h"

#include <cstdio>

namespace arm_compute::test {
namespace {

class GpuDriverDeathTest : public testing::Test {
protected:
    void SetUp() override
    {
        // They need a C compiler and the ICD loader, and cannot run under emulation.
        if (!std::getenv("ARMATURE_TEST_OPENCL")) GTEST_SKIP() << "ARMATURE_TEST_OPENCL is not set";
        testing::FLAGS_gtest_death_test_style = "threadsafe";
    }

    /// Builds a library of C source and makes it the driver. What it does not define is the real driver's.
    static void use_mock_driver(const TemporaryFolder &folder, const std::string &source)
    {
        const std::string file =
            folder.write("mock.c", "#define CL_TARGET_OPENCL_VERSION 120\n#include <CL/cl_ext.h>\n" + source);
        const std::string library = folder.path("libmock.so");
        const std::string command = "cc -shared -fPIC -o " + library + " " + file + " -Wl,--no-as-needed -lOpenCL";
        if (std::system(command.c_str()) != 0) std::_Exit(2);
        setenv("ARM_COMPUTE_OPENCL_LIBRARY", library.c_str(), 1);
    }

    /// Writes why a graph does not finalize.
    static void ask_for_opencl()
    {
        Net net;
        net.stream << InputLayer(floats(TensorShape(2U)), nullptr) << relu() << net.output();
        std::fputs(error_of([&] { net.stream.finalize(Target::CL, {}); }).c_str(), stderr);
    }

    template <typename Body>
    [[noreturn]] static void with_mock(const std::string &source, Body body)
    {
        {
            const TemporaryFolder folder;
            use_mock_driver(folder, source);
            body();
        }
        std::_Exit(0);
    }
};

TEST_F(GpuDriverDeathTest, NoDriver)
{
    const auto without_driver = [] {
        setenv("ARM_COMPUTE_OPENCL_LIBRARY", "libabsent.so", 1);
        ask_for_opencl();
        cl_uint count = 0;
        cl_int error = CL_SUCCESS;
        const bool calls_fail = clGetPlatformIDs(0, nullptr, &count) == CL_PLATFORM_NOT_FOUND_KHR &&
                                !clCreateContext(nullptr, 0, nullptr, nullptr, nullptr, &error) && error != CL_SUCCESS;
        std::_Exit(calls_fail && !opencl_is_available() && !graph::is_target_supported(Target::CL) ? 0 : 1);
    };
    EXPECT_EXIT(without_driver(), testing::ExitedWithCode(0), "no OpenCL driver: could not open libabsent.so");
}

TEST_F(GpuDriverDeathTest, NoPlatformOrNoDevice)
{
    EXPECT_EXIT(with_mock("cl_int clGetPlatformIDs(cl_uint a, cl_platform_id *b, cl_uint *c) { return -1001; }",
                          ask_for_opencl),
                testing::ExitedWithCode(0), "lists no platform");
    EXPECT_EXIT(with_mock("cl_int clGetDeviceIDs(cl_platform_id a, cl_device_type b, cl_uint c, cl_device_id *d, "
                          "cl_uint *e) { return CL_DEVICE_NOT_FOUND; }",
                          ask_for_opencl),
                testing::ExitedWithCode(0), "there is no OpenCL device");
}

// No driver at hand has the extension, so this one maps the descriptor itself.
constexpr const char *importing_driver = R"(
#include <dlfcn.h>
#include <string.h>
#include <sys/mman.h>
#define REAL(f) ((__typeof__(&f))dlsym(dlopen("libOpenCL.so.1", RTLD_LAZY), #f))
cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *needed) {
    if (name != CL_DEVICE_EXTENSIONS) return REAL(clGetDeviceInfo)(device, name, size, value, needed);
    if (value) strcpy(value, "cl_arm_import_memory");
    if (needed) *needed = sizeof "cl_arm_import_memory";
    return CL_SUCCESS;
}
cl_mem clImportMemoryARM(cl_context context, cl_mem_flags flags, const cl_import_properties_arm *properties,
                         void *memory, size_t size, cl_int *error) {
    if (properties[0] != CL_IMPORT_TYPE_ARM || properties[1] != CL_IMPORT_TYPE_DMA_BUF_ARM || properties[2]) return 0;
    void *data = mmap(0, size, PROT_READ | PROT_WRITE, MAP_SHARED, *(int *)memory, 0);
    return REAL(clCreateBuffer)(context, flags | CL_MEM_USE_HOST_PTR, size, data, error);
}
void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { return 0; }
)";

TEST_F(GpuDriverDeathTest, ImportsADmaBuf)
{
    const auto import = [] {
        open_test_device();
        std::FILE *file = std::tmpfile();
        std::fputs("shared bytes", file);
        std::fflush(file);
        CLTensor tensor;
        tensor.allocator()->init(TensorInfo(TensorShape(12U), 1, DataType::U8));
        tensor.allocator()->import_dma_buf(fileno(file)).throw_if_error();
        tensor.map();
        std::fwrite(tensor.buffer(), 1, 12, stderr);
    };
    EXPECT_EXIT(with_mock(importing_driver, import), testing::ExitedWithCode(0), "shared bytes");
}

} // namespace
} // namespace arm_compute::test
