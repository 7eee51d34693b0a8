#pragma once

#include "arm_compute/core/CL/OpenCL.h"
#include "src/gpu/Store.h"

#include <atomic>
#include <map>

namespace arm_compute::gpu {

/// The programs of one context. Each is compiled once, or loaded from a store.
class Programs {
public:
    struct Program {
        cl::Program built;
        std::string source;
        bool is_stored = false;
        /// Set by the first launch. Some drivers finish compiling only then, so saving waits for it.
        std::atomic<bool> has_run{false};
    };

    Programs(cl::Context context, cl::Device device, Device traits);

    /// Looks in `stores` before it compiles. Throws with the compiler's log.
    std::shared_ptr<Program> get(const std::string &name, const std::string &source,
                                 const std::vector<std::shared_ptr<Store>> &stores);
    /// Saves those that have run and are not in a store yet.
    void save_new(Store &store);
    void save_all(Store &store);

    /// Each under its kernel's name and the digest of its source.
    std::map<std::string, cl::Program> built();
    void clear();

private:
    cl::Program load(const std::string &binary) const;
    cl::Program compile(const std::string &name, const std::string &source) const;
    cl_int build(const cl::Program &program) const;
    void save(Program &program, Store &store) const;

    cl::Context context_;
    cl::Device device_;
    Device traits_;
    std::map<std::string, std::shared_ptr<Program>> programs_;
    std::mutex mutex_;
};

} // namespace arm_compute::gpu
