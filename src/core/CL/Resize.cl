// Resamples the two dimensions that `pick_x` and `pick_y` mark with a 1, and in which `src` has strides of 0.
// The tables are those of cpu::Resampling, and the operations come in the CPU's order, so that 8-bit results agree.
KERNEL
{
    PROLOGUE
    const int8 at = vector_position(extents);
    if (at.s6) return;
    const int count = extents.s0 - at.s0, column = dot6(at, pick_x), line = dot6(at, pick_y);
    const int corner = dot6(at, src.strides) + ((const __global int *)x_firsts)[column] * steps.x +
                       ((const __global int *)y_firsts)[line] * steps.y;
    floats x = -0.f;
    ints q = 0;
#if NEAREST
    q = load_bits(src, corner, count);
#else
    for (int ty = 0; ty < taps.y; ++ty) {
        floats row = -0.f;
        for (int tx = 0; tx < taps.x; ++tx)
            row += load_real(src, corner + tx * steps.x + ty * steps.y, count) *
                   ((const __global float *)x_weights)[tx * outputs.x + column];
        x += row * ((const __global float *)y_weights)[ty * outputs.y + line];
    }
#endif
    FINISH
}
