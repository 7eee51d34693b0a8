#include "src/core/kernels/MapLoops.h"

namespace arm_compute::kernels::ARMATURE_ISA::typed {
namespace {

ARMATURE_INLINE Of<uint8_t> repeat_element(const void *element, size_t size)
{
    const auto repeat_as = [&](auto value) {
        __builtin_memcpy(&value, element, sizeof value);
        return as<uint8_t>(repeat(value));
    };
    if (size == 4) return repeat_as(uint32_t());
    if (size == 8) return repeat_as(uint64_t());
    return size == 2 ? repeat_as(uint16_t()) : repeat_as(uint8_t());
}

} // namespace

ARMATURE_FLATTEN void map_rows(const MapArgs &args, const VectorLoop &loop)
{
    const size_t vectors = args.columns / loop.lanes, done = vectors * loop.lanes, tail = args.columns - done;
    alignas(64) uint8_t spares[MapArgs::max_operands][max_vector_bytes], last[max_vector_bytes] = {};
    for (ptrdiff_t row = 0; row < ptrdiff_t(args.rows); ++row) {
        Cursor at{{}, {}, at_bytes<char>(args.dst, row * args.dst_stride)};
        for (size_t i = 0; i < MapArgs::max_operands && loop.operand_sizes[i] != 0; ++i) {
            const MapArgs::Operand &operand = args.operands[i];
            const char *data = at_bytes<char>(operand.data, row * operand.stride);
            if (operand.repeats) write(spares[i], repeat_element(data, loop.operand_sizes[i]));
            at.operands[i] = operand.repeats ? static_cast<const void *>(spares[i]) : data;
            at.steps[i] = operand.repeats ? 0 : ptrdiff_t(loop.lanes * loop.operand_sizes[i]);
        }
        if (vectors > 0) loop.run(loop.body, at, vectors);
        if (tail == 0) continue;

        for (size_t i = 0; i < MapArgs::max_operands; ++i) {
            if (at.steps[i] == 0) continue;
            const size_t size = loop.operand_sizes[i];
            write(spares[i],
                  read_some<uint8_t>(at_bytes<uint8_t>(at.operands[i], ptrdiff_t(done * size)), tail * size));
            at.operands[i] = spares[i];
        }
        uint8_t *dst = at_bytes<uint8_t>(at.dst, ptrdiff_t(done * loop.dst_size));
        at.dst = last;
        loop.run(loop.body, at, 1);
        write_some(dst, read(last), tail * loop.dst_size);
    }
}

} // namespace arm_compute::kernels::ARMATURE_ISA::typed
