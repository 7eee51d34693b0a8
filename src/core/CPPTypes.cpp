#include "arm_compute/core/CPP/CPPTypes.h"

#include "src/common/Affinity.h"
#include "src/common/cpuinfo/CpuInfo.h"
#include "src/common/cpuinfo/CpuModel.h"

namespace arm_compute {

using cpuinfo::host;

CPUInfo &CPUInfo::get()
{
    static CPUInfo info;
    return info;
}

bool CPUInfo::has_fp16() const
{
    return host().isa.fp16;
}
bool CPUInfo::has_bf16() const
{
    return host().isa.bf16;
}
bool CPUInfo::has_dotprod() const
{
    return host().isa.dot;
}
bool CPUInfo::has_i8mm() const
{
    return host().isa.i8mm;
}
bool CPUInfo::has_sve() const
{
    return host().isa.sve;
}
bool CPUInfo::has_sve2() const
{
    return host().isa.sve2;
}
bool CPUInfo::has_svebf16() const
{
    return host().isa.svebf16;
}
bool CPUInfo::has_svei8mm() const
{
    return host().isa.svei8mm;
}
bool CPUInfo::has_svef32mm() const
{
    return host().isa.svef32mm;
}
bool CPUInfo::has_sme() const
{
    return host().isa.sme;
}
bool CPUInfo::has_sme2() const
{
    return host().isa.sme2;
}

CPUModel CPUInfo::get_cpu_model(unsigned int cpuid) const
{
    return cpuinfo::model_from_midr(cpuid < host().midrs.size() ? host().midrs[cpuid] : 0, host().isa);
}

CPUModel CPUInfo::get_cpu_model() const
{
    return get_cpu_model(static_cast<unsigned int>(current_cpu()));
}
unsigned int CPUInfo::get_L1_cache_size() const
{
    return static_cast<unsigned int>(host().l1_bytes);
}
unsigned int CPUInfo::get_L2_cache_size() const
{
    return static_cast<unsigned int>(host().l2_bytes);
}
unsigned int CPUInfo::get_cpu_num() const
{
    return host().num_cpus;
}
unsigned int CPUInfo::get_cpu_num_excluding_little() const
{
    return host().num_big_cpus;
}

} // namespace arm_compute
