// What the 8-bit matrix products share: seeded F32 matrices, and their product to compare with.
#pragma once

#include "arm_compute/runtime/NEON/functions/NEGEMM.h"
#include "arm_compute/runtime/NEON/functions/NEQuantizationLayer.h"
#include "utils/Utils.h"
#include "utils/command_line/SimpleOption.h"

#include <algorithm>
#include <cmath>

namespace examples {

using namespace arm_compute;

class QuantizedGemm : public utils::Example {
public:
    bool do_setup(int argc, char **argv) override
    {
        const std::string usage = "arguments: [M N K], each from 1 to 8192";
        if (argc == 2 && argv[1] == std::string("--help")) {
            std::cout << usage << '\n';
            return false;
        }
        if (argc != 1 && argc != 4) throw std::runtime_error(usage);
        unsigned int sizes[] = {4, 4, 4};
        for (int i = 1; i < argc; ++i) {
            utils::SimpleOption<unsigned int> size("");
            if (!size.parse(argv[i]) || size.value() < 1 || size.value() > 8192)
                throw std::runtime_error(argv[i] + (" is not a valid size\n" + usage));
            sizes[i - 1] = size.value();
        }
        const auto [m, n, k] = sizes;
        allocate(a_, TensorShape(k, m), DataType::F32);
        allocate(b_, TensorShape(n, k), DataType::F32);
        allocate(exact_, TensorShape(n, m), DataType::F32);
        utils::fill_random_tensor(a_, 0, -0.5, 1);
        utils::fill_random_tensor(b_, 1, -1, 0.5);
        NEGEMM gemm;
        gemm.configure(&a_, &b_, nullptr, &exact_, 1, 0);
        gemm.run();
        return true;
    }

protected:
    static void allocate(Tensor &tensor, const TensorShape &shape, DataType type, const QuantizationInfo &levels = {})
    {
        tensor.allocator()->init(TensorInfo(shape, 1, type, levels));
        tensor.allocator()->allocate();
    }

    /// Spreads the 256 levels over the matrix's values, with one of them at 0.
    static QuantizationInfo levels_for(const Tensor &matrix, DataType type)
    {
        const auto [least, greatest] =
            std::minmax_element(values(matrix), values(matrix) + matrix.info()->tensor_shape().total_size());
        const float low = std::min(*least, 0.F), high = std::max(*greatest, 0.F);
        const float scale = (high - low) / 255;
        return {scale, static_cast<int>(std::lround(-low / scale)) - (type == DataType::QASYMM8 ? 0 : 128)};
    }

    /// An operand of NEGEMMLowpMatrixMultiplyCore, which adds the offset and so needs the zero point negated.
    static Tensor operand(const Tensor &matrix, DataType type)
    {
        const QuantizationInfo levels = levels_for(matrix, type);
        Tensor quantized;
        allocate(quantized, matrix.info()->tensor_shape(), type, levels);
        NEQuantizationLayer quantize;
        quantize.configure(&matrix, &quantized);
        quantize.run();
        quantized.info()->set_quantization_info({levels.uniform().scale, -levels.uniform().offset});
        return quantized;
    }

    /// `step` is that of the result's own levels, if it had any.
    void compare(const Tensor &result, float step) const
    {
        // No factor exceeds 1, and each is off by at most half a step of 1.5 / 255.
        const float bound = static_cast<float>(a_.info()->dimension(0)) * 1.5F / 255 + step;
        float worst = 0;
        for (size_t i = 0; i < exact_.info()->tensor_shape().total_size(); ++i)
            worst = std::max(worst, std::abs(values(result)[i] - values(exact_)[i]));
        std::cout << "The largest difference from F32 is " << worst << "; rounding allows " << bound << '\n';
        if (worst > bound) throw std::runtime_error("the 8-bit product is wrong");
    }

    Tensor a_, b_, exact_;

private:
    static const float *values(const Tensor &matrix) { return reinterpret_cast<const float *>(matrix.buffer()); }
};

} // namespace examples
