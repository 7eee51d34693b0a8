// The conversions that need lanes of 64 bits.
#include "src/core/kernels/Convert.h"
#include "src/core/kernels/MapLoops.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace typed {
namespace {

template <typename To>
ARMATURE_INLINE Of<To> saturate_doubles(Of<double> x)
{
    constexpr double too_large = std::is_signed_v<To> ? 0x1p63 : 0x1p64;
    const Of<double> bounded = greatest<double>(x, repeat<double>(double(lowest<To>)));
    const Of<To> whole = convert_to<To>(select(less(bounded, repeat(too_large)), bounded, repeat<double>(0)));
    return select(at_most(repeat(too_large), x), repeat<To>(highest<To>), whole);
}

template <typename From, typename To>
ARMATURE_INLINE void convert_wide_vector(To *dst, const From *src, [[maybe_unused]] bool wraps)
{
    if constexpr (is_real<From> && is_real<To>) {
        write_as<double>(dst, read_as<double>(src));
    } else if constexpr (is_real<From>) {
        write(dst, saturate_doubles<To>(read(src)));
    } else if constexpr (is_real<To>) {
        write(dst, convert_to<To>(read(src)));
    } else if constexpr (sizeof(From) == 4) {
        write(dst, read_as<To>(src));
    } else {
        Of<From> x = read(src);
        if (!wraps && std::is_signed_v<From>) x = greatest<From>(x, repeat<From>(From(lowest<To>)));
        if (!wraps && !std::is_same_v<To, uint64_t>) x = least<From>(x, repeat<From>(From(highest<To>)));
        write_as<From>(dst, x);
    }
}

template <typename From, typename To>
void convert_wide(const ConvertArgs &args)
{
    map<int64_t, To, From>({{{args.src, args.src_stride}}, args.dst, args.dst_stride, args.rows, args.columns},
                           [wraps = args.wraps](To *dst, const From *src) { convert_wide_vector(dst, src, wraps); });
}

template <typename A, typename B>
ARMATURE_INLINE void offer_wide(KernelList &list, DataType a, DataType b)
{
    offer(list, ConvertKernel{ARMATURE_KERNEL_NAME("convert"), a, b, convert_wide<A, B>});
    offer(list, ConvertKernel{ARMATURE_KERNEL_NAME("convert"), b, a, convert_wide<B, A>});
}

} // namespace
} // namespace typed

void list_wide_convert_kernels(KernelList &list)
{
    using typed::offer_wide;
    offer_wide<int64_t, int32_t>(list, DataType::S64, DataType::S32);
    offer_wide<int64_t, uint32_t>(list, DataType::S64, DataType::U32);
    offer_wide<int64_t, uint64_t>(list, DataType::S64, DataType::U64);
    offer_wide<double, float>(list, DataType::F64, DataType::F32);
    offer_wide<double, int64_t>(list, DataType::F64, DataType::S64);
    offer_wide<double, uint64_t>(list, DataType::F64, DataType::U64);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
