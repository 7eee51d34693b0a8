// A product of two QASYMM8_SIGNED matrices, straight to F32.
#include "arm_compute/runtime/NEON/functions/NEGEMMLowpMatrixMultiplyCore.h"
#include "examples/common/QuantizedGemm.h"

using namespace arm_compute;

namespace {

class GemmS8F32 final : public examples::QuantizedGemm {
public:
    void do_run() override
    {
        const Tensor a = operand(a_, DataType::QASYMM8_SIGNED), b = operand(b_, DataType::QASYMM8_SIGNED);
        Tensor result;
        allocate(result, exact_.info()->tensor_shape(), DataType::F32);
        NEGEMMLowpMatrixMultiplyCore multiply;
        multiply.configure(&a, &b, nullptr, &result);
        multiply.run();
        compare(result, 0);
    }
};

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<GemmS8F32>(argc, argv);
}
