#include "src/gpu/Devices.h"

#include "src/core/CL/Driver.h"
#include "src/gpu/Errors.h"

#include <algorithm>
#include <cctype>

namespace arm_compute::gpu {
namespace {

bool mentions(const std::string &text, const std::string &part)
{
    const auto alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    return std::search(text.begin(), text.end(), part.begin(), part.end(), alike) != text.end();
}

bool has_type(const cl::Device &device, cl_device_type type)
{
    return (device.getInfo<CL_DEVICE_TYPE>() & type) != 0;
}

cl::Platform platform_of(const cl::Device &device)
{
    cl_platform_id platform = nullptr;
    device.getInfo(CL_DEVICE_PLATFORM, &platform);
    return cl::Platform(platform);
}

} // namespace

Family family_of(const std::string &device_name, size_t cpu_lanes)
{
    if (cpu_lanes > 0) return cpu_lanes >= 16 ? Family::Cpu512 : cpu_lanes >= 8 ? Family::Cpu256 : Family::Cpu128;
    if (mentions(device_name, "Mali-T")) return Family::Midgard;
    if (const size_t mark = device_name.find("Mali-G"); mark != std::string::npos) {
        const unsigned long model = std::strtoul(device_name.c_str() + mark + 6, nullptr, 10);
        for (const unsigned long bifrost : {31UL, 51UL, 52UL, 71UL, 72UL, 76UL})
            if (model == bifrost) return Family::Bifrost;
    }
    if (mentions(device_name, "Mali") || mentions(device_name, "Immortalis")) return Family::Valhall;
    // Mesa calls an Adreno 630 "FD630".
    if (mentions(device_name, "Adreno") || device_name.rfind("FD", 0) == 0) return Family::Adreno;
    return Family::Desktop;
}

std::vector<cl::Device> all_devices()
{
    if (!opencl_is_available()) return {};
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    std::vector<cl::Device> devices;
    for (const cl::Platform &platform : platforms) {
        // An installed driver whose hardware is missing answers with an error.
        cl_uint count = 0;
        if (clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS || count == 0) continue;
        std::vector<cl::Device> own;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &own);
        devices.insert(devices.end(), own.begin(), own.end());
    }
    std::stable_partition(devices.begin(), devices.end(),
                          [](const cl::Device &device) { return has_type(device, CL_DEVICE_TYPE_GPU); });
    return devices;
}

cl::Device find_device(const std::string &wanted)
{
    if (!opencl_is_available()) fail({driver_failure()});
    const std::vector<cl::Device> devices = all_devices();
    if (devices.empty())
        fail({"there is no OpenCL device: the driver lists none. Check the permissions of /dev/mali0 or /dev/dri, "
              "and for Mesa set RUSTICL_ENABLE=panfrost"});
    if (wanted.empty()) return devices.front();

    // A short number is a place in the list, and a longer one a model, as in "610".
    const bool is_place = wanted.size() <= 2 && wanted.find_first_not_of("0123456789") == std::string::npos;
    std::string list;
    for (size_t i = 0; i < devices.size(); ++i) {
        const std::string name = devices[i].getInfo<CL_DEVICE_NAME>() + " (" + platform_name(devices[i]) + ")";
        if (is_place ? std::stoul(wanted) == i : mentions(name, wanted)) return devices[i];
        list += (i == 0 ? "" : "; ") + std::to_string(i) + ": " + name;
    }
    fail({"there is no OpenCL device \"", wanted, "\". The devices are ", list});
}

std::string platform_name(const cl::Device &device)
{
    return platform_of(device).getInfo<CL_PLATFORM_NAME>();
}

Device describe_device(const cl::Device &device)
{
    const std::string extensions = " " + device.getInfo<CL_DEVICE_EXTENSIONS>() + " ";
    const auto has = [&](const std::string &name) { return extensions.find(" " + name + " ") != std::string::npos; };
    const bool is_cpu = has_type(device, CL_DEVICE_TYPE_CPU) && !has_type(device, CL_DEVICE_TYPE_GPU);

    Device found;
    found.name = device.getInfo<CL_DEVICE_NAME>();
    found.driver = device.getInfo<CL_DRIVER_VERSION>() + ", " + platform_of(device).getInfo<CL_PLATFORM_VERSION>();
    found.family = family_of(found.name, is_cpu ? device.getInfo<CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>() : 0);
    found.compute_units = device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>();
    const std::vector<size_t> sides = device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>();
    found.max_group = std::min({device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(), sides.at(0), sides.at(1)});
    found.local_bytes = size_t(device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>());
    found.max_allocation = size_t(std::min<cl_ulong>(device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(), SIZE_MAX));
    if (device.getInfo<CL_DEVICE_IMAGE_SUPPORT>()) {
        found.image_width = device.getInfo<CL_DEVICE_IMAGE2D_MAX_WIDTH>();
        found.image_height = device.getInfo<CL_DEVICE_IMAGE2D_MAX_HEIGHT>();
    }
    cl_bool unified = CL_FALSE;
    clGetDeviceInfo(device(), CL_DEVICE_HOST_UNIFIED_MEMORY, sizeof unified, &unified, nullptr);
    found.shares_memory = unified;
    found.half_math = has("cl_khr_fp16");
    if (has("cl_khr_integer_dot_product")) found.dot_extension = DotExtension::Khronos;
    if (has("cl_arm_integer_dot_product_int8")) found.dot_extension = DotExtension::Arm;
    if (has("cl_arm_integer_dot_product_accumulate_int8")) found.dot_extension = DotExtension::ArmAccumulating;
    found.dot_product = found.dot_extension != DotExtension::None;
    found.exact_division = (device.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
    found.imports_dma_buf = has("cl_arm_import_memory") || has("cl_arm_import_memory_dma_buf");
    return found;
}

} // namespace arm_compute::gpu
