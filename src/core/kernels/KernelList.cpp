// The kernels that every ISA with a vector layer gets.
#include "src/core/kernels/KernelList.h"

#include "src/core/kernels/Activation.h"
#include "src/core/kernels/Arithmetic.h"
#include "src/core/kernels/BatchNormalization.h"
#include "src/core/kernels/Binary.h"
#include "src/core/kernels/Convert.h"
#include "src/core/kernels/Depthwise.h"
#include "src/core/kernels/Gather.h"
#include "src/core/kernels/Gemm.h"
#include "src/core/kernels/LayerNormalization.h"
#include "src/core/kernels/Lookup.h"
#include "src/core/kernels/OutputStage.h"
#include "src/core/kernels/Pooling.h"
#include "src/core/kernels/Quantize.h"
#include "src/core/kernels/Reduce.h"
#include "src/core/kernels/Resize.h"
#include "src/core/kernels/RowScaling.h"
#include "src/core/kernels/Softmax.h"
#include "src/core/kernels/Ternary.h"
#include "src/core/kernels/Transpose.h"
#include "src/core/kernels/Unary.h"
#include "src/core/kernels/Winograd.h"

namespace arm_compute::kernels::ARMATURE_ISA {

void list_kernels(KernelList &list)
{
    list_activation_kernels(list);
    list_arithmetic_kernels(list);
    list_batch_normalization_kernels(list);
    list_binary_kernels(list);
    list_convert_kernels(list);
    list_depthwise_kernels(list);
    list_gather_kernels(list);
    list_gemm_kernels(list);
    list_integer_arithmetic_kernels(list);
    list_layer_normalization_kernels(list);
    list_lookup_kernels(list);
    list_output_stage_kernels(list);
    list_pooling_kernels(list);
    list_quantize_kernels(list);
    list_reduce_kernels(list);
    list_resize_kernels(list);
    list_row_scaling_kernels(list);
    list_softmax_kernels(list);
    list_ternary_kernels(list);
    list_transpose_kernels(list);
    list_unary_kernels(list);
    list_wide_convert_kernels(list);
    list_winograd_kernels(list);
    list_own_kernels(list);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
