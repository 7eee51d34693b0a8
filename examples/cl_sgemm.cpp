// A matrix product on an OpenCL device. The steps are in common/Sgemm.h.
#include "arm_compute/runtime/CL/CLScheduler.h"
#include "arm_compute/runtime/CL/CLTensor.h"
#include "arm_compute/runtime/CL/functions/CLGEMM.h"
#include "examples/common/Sgemm.h"

using namespace arm_compute;

namespace {

void finish()
{
    CLScheduler::get().sync();
}

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<examples::Sgemm<CLTensor, CLGEMM, finish>>(argc, argv);
}
