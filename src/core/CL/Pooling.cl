// Pooling on (channel, x, y, image). For each x and each y, a span gives the first pixel, the number of pixels, the
// divisor, and a term of an index: into `means` for 8 bits, and into the window for INDICES.
KERNEL
{
    PROLOGUE
    const int8 at = vector_position(extents);
    if (at.s6) return;
    const int count = extents.s0 - at.s0;
    const int4 across = ((const __global int4 *)spans)[at.s1], down = ((const __global int4 *)spans)[extents.s1 + at.s2];
    const int corner = dot6((int8)(at.s0, across.x, down.x, at.s3, (int4)0), src.strides);

    floats x = maximum ? lowest : 0.f;
    ints q = INDICES ? across.w + down.w : maximum ? -src.sign : 0;
    for (int row = 0; row < down.y; ++row)
        for (int column = 0; column < across.y; ++column) {
            const int offset = corner + column * steps.x + row * steps.y;
#if QUANTIZED
            const ints levels = load_levels(src, offset, count);
            q = maximum ? max(q, levels) : q + (levels - src.zero);
#elif INDICES
            const floats values = load_real(src, offset, count);
            q = x < values ? (ints)(across.w + column + down.w + row * window_width) : q;
            x = x < values ? values : x;
#else
            const floats values = load_real(src, offset, count);
            x = maximum ? fmax(x, values) : x + (squares ? values * values : values);
#endif
        }

#if QUANTIZED
    if (!maximum) {
        const int4 mean = ((const __global int4 *)means)[across.w + down.w];
        const ints low = -src.sign;
        q = clamp(rescale(q, (ints)mean.x, (ints)mean.y, (ints)mean.z) + zero, low, low + 255);
    } else if (across.y > 0 && down.y > 0) {
        q = look_up(table, q, src.sign);
    }
#else
    const int divisor = across.z * down.z;
    if (!maximum && divisor > 0) x = divide(x, (floats)divisor);
    if (squares) x = sqrt(x);
#endif
    FINISH
}
