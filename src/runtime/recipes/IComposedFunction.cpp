#include "arm_compute/runtime/IComposedFunction.h"

#include "src/core/ops/Inputs.h"

namespace arm_compute {

void IComposedFunction::run()
{
    if (!steps_) throw_error(ops::refuse({"the function has not been configured; call configure first"}));
    steps_->run();
}

} // namespace arm_compute
