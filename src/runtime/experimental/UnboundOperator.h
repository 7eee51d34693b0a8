// All that an experimental operator needs: its `configure` makes one of these, and its `validate` calls
// `validate_operator`.
#pragma once

#include "arm_compute/runtime/NEON/INEOperator.h"
#include "src/runtime/NEON/BoundOperator.h"

#include <optional>

namespace arm_compute {

/// An operator that finds its tensors in a pack.
class UnboundOperator {
public:
    /// Throws what `validate_operator` would return, and fills in an empty output. oneDNN indexes the workspace without
    /// asking its length, which is `workspace_entries`.
    UnboundOperator(const char *name, const Request &request, const ops::Inputs &inputs, ITensorInfo *output,
                    size_t workspace_entries = 0);

    /// Each run also gives `second` the same pack, and its output goes to ACL_DST_1.
    void add_second_output(std::unique_ptr<UnboundOperator> second);
    /// For a GEMMLowp product or a convolution. The workspace stays as it was.
    void requantize(const QuantizationInfo &a, const QuantizationInfo &b, const QuantizationInfo &output,
                    DataType output_type);

    void run(ITensorPack &pack) const;
    const experimental::MemoryRequirements &workspace() const { return workspace_; }
    const char *kernel_name() const { return op_->kernel_name(); }

private:
    static constexpr size_t max_inputs = 3;

    void require_as_configured(int slot, const ITensor *tensor, const TensorInfo &configured) const;
    /// Null unless the pack has memory that will do.
    void *room_for_weights(ITensorPack &pack) const;

    const char *name_;
    ops::Description description_;
    std::array<std::optional<TensorInfo>, max_inputs> inputs_;
    TensorInfo output_;
    int output_slot_ = ACL_DST;
    std::unique_ptr<cpu::Operator> op_;
    std::unique_ptr<UnboundOperator> second_;
    experimental::MemoryRequirements workspace_;
};

/// Throws if `configure` has not made `op`.
UnboundOperator &configured(const std::unique_ptr<UnboundOperator> &op);

} // namespace arm_compute
