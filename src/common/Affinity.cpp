#include "src/common/Affinity.h"

#include <algorithm>
#include <numeric>

#include <pthread.h>
#include <sched.h>

namespace arm_compute {

namespace {

CpuList every_cpu()
{
    CpuList cpus(std::max(std::thread::hardware_concurrency(), 1U));
    std::iota(cpus.begin(), cpus.end(), 0);
    return cpus;
}

} // namespace

#ifdef __linux__

int current_cpu()
{
    return sched_getcpu();
}

CpuList allowed_cpus()
{
    cpu_set_t set;
    if (sched_getaffinity(0, sizeof(set), &set) != 0) return every_cpu();
    CpuList cpus;
    for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &set)) cpus.push_back(cpu);
    }
    return cpus;
}

bool set_allowed_cpus(std::thread::native_handle_type thread, const CpuList &cpus)
{
    cpu_set_t set;
    CPU_ZERO(&set);
    for (const int cpu : cpus) CPU_SET(cpu, &set);
#ifdef __ANDROID__
    return sched_setaffinity(pthread_gettid_np(thread), sizeof(set), &set) == 0;
#else
    return pthread_setaffinity_np(thread, sizeof(set), &set) == 0;
#endif
}

void leave_current_cpu(unsigned choice)
{
    cpu_set_t allowed;
    const int here = current_cpu();
    if (here < 0 || sched_getaffinity(0, sizeof(allowed), &allowed) != 0 || CPU_COUNT(&allowed) < 2) return;
    int target = here;
    for (unsigned steps = choice % static_cast<unsigned>(CPU_COUNT(&allowed) - 1) + 1; steps > 0;) {
        target = (target + 1) % CPU_SETSIZE;
        if (CPU_ISSET(target, &allowed)) --steps;
    }
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(target, &only);
    sched_setaffinity(0, sizeof(only), &only);
    sched_setaffinity(0, sizeof(allowed), &allowed);
}

#else

int current_cpu()
{
    return -1;
}
CpuList allowed_cpus()
{
    return every_cpu();
}
bool set_allowed_cpus(std::thread::native_handle_type /*thread*/, const CpuList & /*cpus*/)
{
    return false;
}
void leave_current_cpu(unsigned /*choice*/) {}

#endif

} // namespace arm_compute
