#pragma once

#include "arm_compute/core/CL/CLKernelLibrary.h"
#include "arm_compute/core/CL/ICLTensor.h"
#include "arm_compute/core/Error.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/runtime/IFunction.h"

#include <memory>

namespace arm_compute {

class CLBoundOperator;

/// The base of every OpenCL function: its kernels, the tensors that it was configured with, and its packed weights.
/// Each does what the NE function of the same name does. `configure` compiles, and `validate` needs no device.
class ICLFunction : public IFunction {
public:
    ICLFunction();
    ICLFunction(ICLFunction &&other) noexcept;
    ICLFunction &operator=(ICLFunction &&other) noexcept;
    ~ICLFunction() override;

    /// Enqueues the work and returns. Throws if the function has not been configured, or if a tensor has no memory or
    /// is mapped.
    void run() override;
    /// Packs constant weights now rather than in the first `run`.
    void prepare() override;
    /// The name of the main kernel that `configure` chose.
    const char *kernel_name() const;

protected:
    static void require_current(const CLCompileContext &compile_context);

    std::unique_ptr<CLBoundOperator> bound_;
};

/// Gives a function the form of `configure` that takes a CLCompileContext before the other arguments.
#define ARM_COMPUTE_CL_CONFIGURE_IN_CONTEXT                                                                            \
    template <typename... Arguments>                                                                                   \
    void configure(const CLCompileContext &compile_context, Arguments &&...arguments)                                  \
    {                                                                                                                  \
        require_current(compile_context);                                                                              \
        configure(std::forward<Arguments>(arguments)...);                                                              \
    }

} // namespace arm_compute
