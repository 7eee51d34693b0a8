#include "src/runtime/NEON/WeightFormats.h"

#include "src/cpu/MatrixQueries.h"
#include "src/cpu/Reduced.h"

namespace arm_compute {

Status choose_weight_format(const char *function, WeightFormat asked, DataType type, bool fast_math, bool wide_sums,
                            WeightFormat &chosen)
{
    if (asked != WeightFormat::UNSPECIFIED) {
        ARM_COMPUTE_RETURN_ON_ERROR(cpu::require_fixed_formats());
        ARMATURE_REQUIRE(type != DataType::F16 || !wide_sums, function,
                         ": there is no fixed weight format for F16 that is summed in F32");
        const WeightFormat best = cpu::fixed_weight_format(type, fast_math);
        ARMATURE_REQUIRE(is_fixed_format(best), function, ": there is no fixed weight format for ", type);
        if (asked == WeightFormat::ANY) asked = best;
        ARMATURE_REQUIRE(asked == best || asked == cpu::fixed_weight_format(type, false), function,
                         ": this CPU has no kernel for the weight format asked for; ask for ANY");
    }
    chosen = asked;
    return {};
}

} // namespace arm_compute
