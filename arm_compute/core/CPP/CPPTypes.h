#pragma once

#include "arm_compute/core/Error.h"

namespace arm_compute {

/// The Arm cores that ACL tells apart. Any other CPU is one of the GENERIC values.
enum class CPUModel {
    GENERIC,
    GENERIC_FP16,
    GENERIC_FP16_DOT,
    A53,
    A55r0,
    A55r1,
    A35,
    A73,
    A76,
    A510,
    X1,
    V1,
    A64FX,
    N1,
};

/// What the hardware has, whatever this build of the library uses. The has_ queries are about Arm's extensions, and
/// are all false on other CPUs.
class CPUInfo final {
public:
    static CPUInfo &get();
    CPUInfo(const CPUInfo &) = delete;
    CPUInfo &operator=(const CPUInfo &) = delete;

    bool has_fp16() const;
    bool has_bf16() const;
    bool has_dotprod() const;
    bool has_i8mm() const;
    bool has_sve() const;
    bool has_sve2() const;
    bool has_svebf16() const;
    bool has_svei8mm() const;
    bool has_svef32mm() const;
    bool has_sme() const;
    bool has_sme2() const;

    CPUModel get_cpu_model(unsigned int cpuid) const;
    /// Of the core that runs the calling thread.
    CPUModel get_cpu_model() const;
    unsigned int get_L1_cache_size() const;
    unsigned int get_L2_cache_size() const;
    unsigned int get_cpu_num() const;
    unsigned int get_cpu_num_excluding_little() const;

private:
    CPUInfo() = default;
    ~CPUInfo() = default;
};

/// The thread that runs a piece of work. No two threads of one job have the same id at the same time.
struct ThreadInfo {
    int thread_id = 0;
    int num_threads = 1;
    const CPUInfo *cpu_info = nullptr;
};

} // namespace arm_compute
