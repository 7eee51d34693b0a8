#pragma once

#include "arm_compute/core/Error.h"
#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/runtime/IFunction.h"

#include <memory>

namespace arm_compute {

/// The base of the functions that are one or a few operators. Each run reads every input anew, except for weights that
/// the function says it packs. `configure` allocates any memory that is needed between the operators.
class IComposedFunction : public IFunction {
public:
    /// Throws if the function has not been configured, or if a tensor has no memory.
    void run() override;
    /// Packs any constant weights now rather than in the first `run`.
    void prepare() override;

protected:
    std::unique_ptr<IFunction> steps_;
};

} // namespace arm_compute
