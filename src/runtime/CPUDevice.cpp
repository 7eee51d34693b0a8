#include "arm_compute/runtime/CPUDevice.h"

#include "src/common/cpuinfo/CpuInfo.h"
#include "src/cpu/Kernels.h"

#include <cstring>

namespace arm_compute {
namespace {

std::vector<std::string> feature_names(const cpuinfo::CpuIsaInfo &has)
{
    const std::pair<const char *, bool> all[] = {{"neon", has.neon},         {"fma", has.neon_fma},
                                                 {"fp16", has.fp16},         {"dotprod", has.dot},
                                                 {"bf16", has.bf16},         {"i8mm", has.i8mm},
                                                 {"sve", has.sve},           {"sve2", has.sve2},
                                                 {"svebf16", has.svebf16},   {"svei8mm", has.svei8mm},
                                                 {"svef32mm", has.svef32mm}, {"sme", has.sme},
                                                 {"sme2", has.sme2},         {"avx2", has.avx2},
                                                 {"avx512", has.avx512},     {"avx512_vnni", has.avx512_vnni}};
    std::vector<std::string> names;
    for (const auto &[name, is_present] : all)
        if (is_present) names.emplace_back(name);
    return names;
}

std::vector<std::string> kernel_names(const std::string &isa)
{
    const cpu::ScopedIsa scope(isa);
    std::vector<std::string> names;
    for (size_t family = 0; family < size_t(kernels::Family::Count); ++family)
        for (const void *kernel : cpu::usable_kernels(kernels::Family(family))) {
            // The struct of every family starts with its name.
            const char *name = nullptr;
            std::memcpy(static_cast<void *>(&name), kernel, sizeof name);
            if (cpu::is_preferred(kernel)) names.emplace_back(name);
        }
    return names;
}

} // namespace

CPUDeviceInfo cpu_device()
{
    cpu::check_isa().throw_if_error();
    const cpuinfo::CpuInfo &host = cpuinfo::host();
    CPUDeviceInfo info{feature_names(host.isa), {}, host.l1_bytes, host.l2_bytes, host.num_cpus, host.default_threads};
    for (const std::string &isa : cpu::usable_isas()) info.isas.push_back({isa, kernel_names(isa)});
    return info;
}

} // namespace arm_compute
