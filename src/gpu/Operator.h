// The GPU back end's interface: a problem in, compiled launches out.
#pragma once

#include "src/gpu/Context.h"
#include "src/gpu/Plan.h"

namespace arm_compute::gpu {

/// Where a tensor's buffer starts.
struct Region {
    cl_mem buffer = nullptr;
    size_t offset = 0;
};

struct Regions {
    std::vector<Region> inputs; ///< Numbered through all the steps. Those that a phase does not read may be null.
    Region output;
    Region scratch; ///< Of `plan().scratch_bytes`, at a multiple of 64.
};

struct Packed {
    cl::Buffer buffer;
    cl::Image2D image;
};

/// A plan with its programs and the memory that it keeps. One thread at a time may use it.
class Operator {
public:
    /// `device` is what the plan was made for.
    Operator(Plan plan, const Device &device);

    const Plan &plan() const { return plan_; }
    /// Whether `prepare` takes all that is needed from this input, so that its memory may then be released.
    bool absorbs(size_t input) const { return plan_.reads(input, Phase::Prepare) && !plan_.reads(input, Phase::Run); }

    /// These two only enqueue, unless the plan has a host step.
    void prepare(const Regions &regions);
    void run(const Regions &regions);

    /// What `prepare` made.
    const std::shared_ptr<const Packed> &packed() const { return packed_; }
    /// Replaces `prepare`, with what an operator of the same `Plan::packing` made of the same inputs.
    void adopt(std::shared_ptr<const Packed> packed) { packed_ = std::move(packed); }

    /// Its programs are not worth saving unless a later operator runs them.
    void mark_as_trial() { is_trial_ = true; }

private:
    struct Compiled {
        std::shared_ptr<Programs::Program> program;
        cl::Kernel kernel;
        std::array<size_t, 3> global, local;
    };

    Compiled compile(const Kernel &kernel, const Device &device) const;
    void enqueue(Phase phase, const Regions &regions, const cl::Buffer &staging);

    Plan plan_;
    std::vector<Compiled> compiled_;
    cl::Buffer constants_;
    std::shared_ptr<const Packed> packed_;
    bool is_trial_ = false;
};

/// Says whether there are kernels for a problem. It needs no device, and its answer holds for all.
Status validate(const Problem &problem);

/// Plans with the best parameters known, and compiles. `tuner` may be null. Throws what `validate` would return.
std::unique_ptr<Operator> create(const Problem &problem, ICLTuner *tuner);

} // namespace arm_compute::gpu
