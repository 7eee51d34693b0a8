#pragma once

#include "arm_compute/core/Error.h"
#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/runtime/IFunction.h"

#include <memory>

namespace arm_compute {

class BoundOperator;

/// The base of every CPU function: an operator, the tensors that it was configured with, and its packed weights.
class INEFunction : public IFunction {
public:
    INEFunction();
    INEFunction(INEFunction &&other) noexcept;
    INEFunction &operator=(INEFunction &&other) noexcept;
    ~INEFunction() override;

    /// Throws if the function has not been configured, or if a tensor has no memory.
    void run() override;
    /// Packs constant weights now rather than in the first `run`. They are packed again after any import_memory.
    void prepare() override;

    /// The name of the main kernel that `configure` chose.
    const char *kernel_name() const;

protected:
    std::unique_ptr<BoundOperator> bound_;
};

} // namespace arm_compute
