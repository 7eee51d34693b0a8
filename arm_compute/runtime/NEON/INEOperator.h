#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/TensorInfo.h"
#include "arm_compute/runtime/IOperator.h"

#include <memory>

namespace arm_compute {

class UnboundOperator;

namespace experimental {

/// The base of every CPU operator. It remembers no tensor's address or values, so any number of threads may run it at
/// once. The inputs of `configure` go in the pack's slots from ACL_SRC_0 on, and the output in ACL_DST.
class INEOperator : public IOperator {
public:
    INEOperator();
    INEOperator(INEOperator &&other) noexcept;
    INEOperator &operator=(INEOperator &&other) noexcept;
    ~INEOperator() override;

    /// Throws if the operator has not been configured, or if a tensor is missing or has another shape or type.
    /// Weights that are not in a fixed format are packed anew in each run.
    void run(ITensorPack &tensors) override;
    /// There is nothing to prepare.
    void prepare(ITensorPack & /*constants*/) override {}
    /// The first entry is where weights are packed, and the others are empty. Memory that the pack does not provide
    /// comes from the calling thread's own store.
    MemoryRequirements workspace() const override;

    /// The name of the main kernel that `configure` chose.
    const char *kernel_name() const;

protected:
    std::unique_ptr<UnboundOperator> unbound_;
};

} // namespace experimental
} // namespace arm_compute
