#include "src/cpu/Levels.h"

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Walk.h"

#include <cmath>

namespace arm_compute::cpu {

Status check_levels(const char *name, const ITensorInfo &tensor)
{
    if (!is_data_type_quantized(tensor.data_type())) return {};
    const QuantizationInfo &quantization = tensor.quantization_info();
    ARMATURE_REQUIRE(quantization.scale().size() == 1, name, " has ", quantization.scale().size(),
                     " quantization scales, but must have one");
    const kernels::Affine levels = levels_of(tensor);
    ARMATURE_REQUIRE(std::isnormal(levels.scale) && levels.scale > 0, name, " has the quantization scale ",
                     levels.scale, ", but it must be positive and finite");
    const int32_t limit = tensor.element_size() == 1 ? UINT8_MAX : UINT16_MAX;
    ARMATURE_REQUIRE(levels.zero_point >= -limit && levels.zero_point <= limit, name, " has the quantization offset ",
                     levels.zero_point, ", but it must be from ", -limit, " to ", limit);
    return {};
}

Status require_fixed_levels(std::initializer_list<const char *> names, const ops::Inputs &inputs,
                            const ITensorInfo &output)
{
    for (size_t i = 0; i <= names.size(); ++i) {
        const char *name = i < names.size() ? names.begin()[i] : "the output";
        const ITensorInfo &tensor = i < names.size() ? *inputs[i] : output;
        ARM_COMPUTE_RETURN_ON_ERROR(check_levels(name, tensor));
        ARMATURE_REQUIRE(!is_data_type_quantized(tensor.data_type()) || !tensor.quantization_info().is_dynamic(), name,
                         " has a dynamic quantization, but this operator needs a fixed one");
    }
    return {};
}

kernels::Affine levels_of(const ITensorInfo &tensor)
{
    if (!is_data_type_quantized(tensor.data_type())) return {};
    const UniformQuantizationInfo uniform = tensor.quantization_info().uniform();
    return {uniform.scale, is_data_type_quantized_symmetric(tensor.data_type()) ? 0 : uniform.offset};
}

const kernels::QuantizeKernel *quantize_kernel(DataType from, DataType to)
{
    return find_kernel<kernels::QuantizeKernel>(
        [&](const auto &kernel) { return kernel.from == from && kernel.to == to; });
}

void recode(const kernels::QuantizeKernel &kernel, const View &source, kernels::Affine from, const View &target,
            kernels::Affine to)
{
    Walk({target, source}).with_dense_rows().run(kernel.name, 1, [&](const Walk::Block &block) {
        const Walk::Plane &dst = block.planes[0], &src = block.planes[1];
        kernel.run({src.data, dst.data, src.row_stride, dst.row_stride, block.rows, block.columns, from, to});
    });
}

} // namespace arm_compute::cpu
