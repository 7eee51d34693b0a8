// The F32 products of each vector layer.
#include "src/core/kernels/FloatTile.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

// On Arm a panel is 8 columns or one SVE vector, which are the formats that oneDNN reorders weights to. Five rows are
// the most that leave GCC no spill. On x86 a panel is as wide as the tile, so that the weights are one stream.
#if defined(ARMATURE_ISA_SVE)
constexpr size_t rows = 5, vectors = 4, panel_vectors = 1;
#elif defined(ARMATURE_ISA_NEON)
constexpr size_t rows = 5, vectors = 4, panel_vectors = 2;
#elif defined(ARMATURE_ISA_AVX512)
constexpr size_t rows = 6, vectors = 4, panel_vectors = 4;
#elif defined(ARMATURE_ISA_AVX2)
constexpr size_t rows = 6, vectors = 2, panel_vectors = 2;
#else
constexpr size_t rows = 4, vectors = 2, panel_vectors = 2;
#endif

template <typename Tile>
void offer_tile(KernelList &list, const char *name, float vectors_per_cycle)
{
    const size_t width = lanes<float>();
    offer(list, GemmKernel{name, DataType::F32, DataType::F32, DataType::F32, Tile::max_rows, Tile::max_vectors * width,
                           panel_vectors * width, 1, vectors_per_cycle * float(width), run_gemm<Tile>});
}

} // namespace

void list_gemm_kernels(KernelList &list)
{
    offer_tile<FloatTile<float, rows, vectors, panel_vectors>>(list, ARMATURE_KERNEL_NAME("gemm_f32"), 2.f);
    // One row uses each weight once, and needs more sums in flight to keep up with the loads.
    offer_tile<FloatTile<float, 1, 8, panel_vectors>>(list, ARMATURE_KERNEL_NAME("gemv_f32"), 1.f);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
