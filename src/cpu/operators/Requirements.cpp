#include "src/cpu/operators/Requirements.h"

#include "arm_compute/core/utils/DataTypeUtils.h"

#include <algorithm>

namespace arm_compute::cpu {

Status refuse_type(const ITensorInfo &input, std::vector<DataType> supported)
{
    std::sort(supported.begin(), supported.end());
    supported.erase(std::unique(supported.begin(), supported.end()), supported.end());
    std::string names;
    for (const DataType type : supported) names += (names.empty() ? "" : " or ") + ops::Text(type).value;
    return ops::refuse({"input has type ", input.data_type(), ", but must be ", names});
}

Status require_same_encoding(const ops::Inputs &inputs, const ITensorInfo &output)
{
    for (const ITensorInfo *input : inputs) {
        ARMATURE_REQUIRE(!is_data_type_quantized(output.data_type()) ||
                             input->quantization_info() == output.quantization_info(),
                         "output is quantized differently from an input, but must have the same scale and offset");
    }
    return {};
}

Status require_movable(const ops::Inputs &inputs, const ITensorInfo &output)
{
    const size_t scales = output.quantization_info().scale().size();
    ARMATURE_REQUIRE(!is_data_type_quantized(output.data_type()) || scales <= 1, "input has ", scales,
                     " quantization scales, but must have one");
    return require_same_encoding(inputs, output);
}

} // namespace arm_compute::cpu
