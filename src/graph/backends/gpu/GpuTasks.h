#pragma once

#include "src/gpu/Operator.h"
#include "src/graph/Backend.h"

namespace arm_compute::graph {

/// Part of a buffer. `buffer()` is null unless a `Mapped` for it lives.
class GpuTensor final : public ITensor {
public:
    GpuTensor(const ITensorInfo &info, cl::Buffer memory, size_t offset)
        : info_(info), memory_(std::move(memory)), offset_(offset)
    {
    }

    ITensorInfo *info() const override { return &info_; }
    ITensorInfo *info() override { return &info_; }
    uint8_t *buffer() const override { return mapping_ ? mapping_->data() : nullptr; }
    gpu::Region region() const { return {memory_(), offset_}; }

    /// Waits for the device, and shows tensors to the host.
    class Mapped {
    public:
        Mapped() = default;
        Mapped(const Mapped &) = delete;
        Mapped &operator=(const Mapped &) = delete;
        ~Mapped();

        /// Does nothing for a tensor that is null or already mapped.
        void add(const ITensor *tensor, cl_map_flags use);

    private:
        std::vector<const GpuTensor *> tensors_;
    };

private:
    mutable TensorInfo info_;
    cl::Buffer memory_;
    size_t offset_;
    mutable std::optional<gpu::Mapping> mapping_;
};

/// `scratch` is read when the task is bound. With `flushes`, the device starts on what has been enqueued so far.
std::unique_ptr<Task> make_gpu_task(std::unique_ptr<gpu::Operator> op, const gpu::Region &scratch, bool flushes);

/// Runs a task of the CPU's back end on GpuTensors.
std::unique_ptr<Task> make_fallback_task(std::unique_ptr<Task> on_cpu);

} // namespace arm_compute::graph
