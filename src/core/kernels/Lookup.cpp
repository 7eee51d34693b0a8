#include "src/core/kernels/Lookup.h"

#include "src/core/kernels/Rows.h"
#include "src/core/simd/Elements.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

ARMATURE_FLATTEN void look_up_rows(const LookupArgs &given)
{
    const LookupArgs args = given;
    // No store can change a local copy, so it may stay in registers.
    uint8_t table[256];
    __builtin_memcpy(table, args.table, sizeof table);
    for_each_row<int8_t, int8_t>(args, [&](const int8_t *src, int8_t *dst) {
        for_each_byte_vector(args.columns, [&](size_t i, size_t count) {
            store_bytes(dst + i, look_up(table, load_bytes(src + i, count)), count);
        });
    });
}

} // namespace

void list_lookup_kernels(KernelList &list)
{
    offer(list, LookupKernel{ARMATURE_KERNEL_NAME("lookup_8bit"), look_up_rows});
}

} // namespace arm_compute::kernels::ARMATURE_ISA
