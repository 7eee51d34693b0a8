// Pooling on (channel, x, y, z, batch). For each x, y and z, a span gives the first pixel, the number of pixels, the
// divisor, and a term of an index: into `means` for 8 bits, and that of the first pixel for INDICES.
KERNEL
{
    PROLOGUE
    const int8 at = vector_position(extents);
    if (at.s6) return;
    const int count = extents.s0 - at.s0;
    const __global int4 *const span = (const __global int4 *)spans;
    const int4 across = span[at.s1], down = span[extents.s1 + at.s2], deep = span[extents.s1 + extents.s2 + at.s3];
    const int corner = dot6((int8)(at.s0, across.x, down.x, deep.x, at.s4, (int3)0), src.strides);
    const int index = across.w + down.w + deep.w;

    floats x = maximum ? lowest : 0.f;
    ints q = INDICES ? index : maximum ? -src.sign : 0;
    for (int plane = 0; plane < deep.y; ++plane)
        for (int row = 0; row < down.y; ++row)
            for (int column = 0; column < across.y; ++column) {
                const int offset = corner + column * steps.s1 + row * steps.s2 + plane * steps.s3;
#if QUANTIZED
                const ints levels = load_levels(src, offset, count);
                q = maximum ? max(q, levels) : q + (levels - src.zero);
#elif INDICES
                const floats values = load_real(src, offset, count);
                const int here = index + column * index_steps.s1 + row * index_steps.s2 + plane * index_steps.s3;
                q = x < values ? (ints)here : q;
                x = x < values ? values : x;
#else
                const floats values = load_real(src, offset, count);
                x = maximum ? fmax(x, values) : x + (squares ? values * values : values);
#endif
            }

#if QUANTIZED
    if (!maximum) {
        const int4 mean = ((const __global int4 *)means)[index];
        const ints low = -src.sign;
        q = clamp(rescale(q, (ints)mean.x, (ints)mean.y, (ints)mean.z) + zero, low, low + 255);
    } else if (across.y > 0 && down.y > 0 && deep.y > 0) {
        q = look_up(table, q, src.sign);
    }
#elif INDICES
    int channels[WIDTH];
    UNROLL for (int i = 0; i < WIDTH; ++i) channels[i] = min(at.s0 + i, extents.s0 - 1) * index_steps.s0;
    q += READ(channels);
#else
    const int divisor = across.z * down.z * deep.z;
    if (!maximum && divisor > 0) x = divide(x, (floats)divisor);
    if (squares) x = sqrt(x);
#endif
    FINISH
}
