// A product of two QASYMM8 matrices, summed in S32 and scaled back to QASYMM8.
#include "arm_compute/core/utils/quantization/AsymmHelpers.h"
#include "arm_compute/runtime/NEON/functions/NEDequantizationLayer.h"
#include "arm_compute/runtime/NEON/functions/NEGEMMLowpMatrixMultiplyCore.h"
#include "arm_compute/runtime/NEON/functions/NEGEMMLowpOutputStage.h"
#include "examples/common/QuantizedGemm.h"

using namespace arm_compute;

namespace {

class GemmQasymm8 final : public examples::QuantizedGemm {
public:
    void do_run() override
    {
        const Tensor a = operand(a_, DataType::QASYMM8), b = operand(b_, DataType::QASYMM8);
        const QuantizationInfo levels = levels_for(exact_, DataType::QASYMM8);
        Tensor sums, product, result;
        allocate(sums, exact_.info()->tensor_shape(), DataType::S32);
        allocate(product, exact_.info()->tensor_shape(), DataType::QASYMM8, levels);
        allocate(result, exact_.info()->tensor_shape(), DataType::F32);

        GEMMLowpOutputStageInfo stage;
        stage.type = GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT;
        stage.output_data_type = DataType::QASYMM8;
        stage.gemmlowp_offset = levels.uniform().offset;
        const auto scale = [](const Tensor &tensor) { return tensor.info()->quantization_info().uniform().scale; };
        quantization::calculate_quantized_multiplier(scale(a) * scale(b) / scale(product), &stage.gemmlowp_multiplier,
                                                     &stage.gemmlowp_shift)
            .throw_if_error();

        NEGEMMLowpMatrixMultiplyCore multiply;
        NEGEMMLowpOutputStage requantize;
        NEDequantizationLayer dequantize;
        multiply.configure(&a, &b, nullptr, &sums);
        requantize.configure(&sums, nullptr, &product, stage);
        dequantize.configure(&product, &result);
        multiply.run();
        requantize.run();
        dequantize.run();
        compare(result, scale(product));
    }
};

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<GemmQasymm8>(argc, argv);
}
