#include "src/core/kernels/Quantize.h"

#include "src/core/kernels/Rows.h"
#include "src/core/kernels/Values.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <typename From, typename To>
ARMATURE_FLATTEN void recode(const QuantizeArgs &given)
{
    const QuantizeArgs args = given;
    for_each_row<From, To>(args, [&](const From *src, To *dst) {
        for_each_vector<float>(args.columns, [&](size_t i, auto part) {
            const Floats value = load_value(src + i, part, args.src_levels);
            if constexpr (Element<To>::is_integer)
                store_level(dst + i, value, part, args.dst_levels);
            else
                store(dst + i, args.column_scales ? mul(value, load(args.column_scales + i, part)) : value, part);
        });
    });
}

template <typename From>
void offer_quantizers(KernelList &list, DataType from)
{
    const char *name = ARMATURE_KERNEL_NAME("quantize");
    offer(list, QuantizeKernel{name, from, DataType::QASYMM8, recode<From, uint8_t>});
    offer(list, QuantizeKernel{name, from, DataType::QASYMM8_SIGNED, recode<From, int8_t>});
    offer(list, QuantizeKernel{name, from, DataType::QASYMM16, recode<From, uint16_t>});
}

template <typename From>
void offer_dequantizers(KernelList &list, DataType from)
{
    const char *name = ARMATURE_KERNEL_NAME("dequantize");
    offer(list, QuantizeKernel{name, from, DataType::F32, recode<From, float>});
    offer(list, QuantizeKernel{name, from, DataType::F16, recode<From, Float16>});
}

} // namespace

void list_quantize_kernels(KernelList &list)
{
    offer_quantizers<float>(list, DataType::F32);
    offer_quantizers<Float16>(list, DataType::F16);
    offer_quantizers<uint8_t>(list, DataType::QASYMM8);
    offer_quantizers<int8_t>(list, DataType::QASYMM8_SIGNED);
    offer_dequantizers<uint8_t>(list, DataType::QASYMM8);
    offer_dequantizers<int8_t>(list, DataType::QASYMM8_SIGNED);
    offer_dequantizers<int8_t>(list, DataType::QSYMM8);
    offer_dequantizers<int8_t>(list, DataType::QSYMM8_PER_CHANNEL);
    offer_dequantizers<int16_t>(list, DataType::QSYMM16);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
