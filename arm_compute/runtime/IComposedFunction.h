#pragma once

#include "arm_compute/core/Error.h"
#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/runtime/IFunction.h"

#include <memory>

namespace arm_compute {

/// The base of the functions that are one or a few operators with no weights to keep. Each run reads every input anew.
/// `configure` allocates any memory that is needed between the operators.
class IComposedFunction : public IFunction {
public:
    /// Throws if the function has not been configured, or if a tensor has no memory.
    void run() override;

protected:
    std::unique_ptr<IFunction> steps_;
};

} // namespace arm_compute
