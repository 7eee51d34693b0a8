#include "arm_compute/core/Version.h"
#include "arm_compute/runtime/CL/CLDevices.h"
#include "arm_compute/runtime/CPUDevice.h"
#include "tools/Commands.h"
#include "tools/Text.h"

#include <iostream>

namespace armature::tool {
namespace {

std::string words_or_none(const std::vector<std::string> &words)
{
    std::string text;
    for (const std::string &word : words) text += (text.empty() ? "" : " ") + word;
    return text.empty() ? "none" : text;
}

void print_cpu(bool lists_kernels)
{
    const arm_compute::CPUDeviceInfo cpu = arm_compute::cpu_device();
    std::cout << "\nCPU\n";
    print_table("ll", {{"Features", words_or_none(cpu.features)},
                       {"Caches", "L1 " + memory_text(cpu.l1_bytes) + ", L2 " + memory_text(cpu.l2_bytes)},
                       {"Threads", std::to_string(cpu.default_threads) + " by default, of " + std::to_string(cpu.cpus) +
                                       " CPUs"}});
    std::cout << "\nKernels, the preferred ISA first\n";
    std::vector<Row> rows;
    for (const auto &isa : cpu.isas) {
        rows.push_back({isa.name, std::to_string(isa.kernels.size()) + " kernels"});
        if (lists_kernels)
            for (const std::string &kernel : isa.kernels) rows.push_back({"", kernel});
    }
    print_table("ll", rows);
}

void print_opencl_devices()
{
    const std::vector<arm_compute::CLDeviceInfo> devices = arm_compute::opencl_devices();
    if (devices.empty()) std::cout << "\nOpenCL devices: none\n";
    for (size_t i = 0; i < devices.size(); ++i) {
        const arm_compute::CLDeviceInfo &device = devices[i];
        std::vector<std::string> features;
        for (const auto &[name, is_present] : {std::pair{"fp16", device.has_fp16},
                                               {"dot_product", device.has_dot_product},
                                               {"images", device.has_images},
                                               {"shared_memory", device.shares_memory},
                                               {"dma_buf", device.imports_dma_buf}})
            if (is_present) features.emplace_back(name);
        std::cout << "\nOpenCL device " << i << ": " << device.name << (device.is_gpu ? "\n" : " (not a GPU)\n");
        print_table("ll", {{"Platform", device.platform + ", driver " + device.driver},
                           {"Tuned as", device.family},
                           {"Compute units", std::to_string(device.compute_units)},
                           {"Memory", std::to_string(device.memory_bytes >> 20) + " MiB"},
                           {"Features", words_or_none(features)}});
    }
}

} // namespace

void info(const Options &options)
{
    std::cout << arm_compute::build_information() << '\n';
    print_cpu(options.kernels);
    print_opencl_devices();
}

} // namespace armature::tool
