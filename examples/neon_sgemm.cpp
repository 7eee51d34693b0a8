// A matrix product on the CPU. The steps are in common/Sgemm.h.
#include "arm_compute/runtime/NEON/functions/NEGEMM.h"
#include "examples/common/Sgemm.h"

using namespace arm_compute;

namespace {

void finish() {}

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<examples::Sgemm<Tensor, NEGEMM, finish>>(argc, argv);
}
