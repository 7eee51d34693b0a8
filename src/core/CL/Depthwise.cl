// Depthwise convolution on (channel, x, y, image, filter of the channel). A work-item makes PIXELS of one line, which
// share each load of the weights.

#if QUANTIZED
typedef ints Values;
#define LOAD(t, offset) (load_levels(t, offset, count) - t.zero)
#define MULTIPLY(a, w, sums) plus((a) * (w), sums)
#else
typedef floats Values;
#define LOAD(t, offset) load_real(t, offset, count)
#define MULTIPLY multiply_add
#endif

KERNEL
{
    PROLOGUE
    int8 at = vector_position(extents);
    if (at.s6) return;
    at.s1 *= PIXELS;
    const int count = extents.s0 - at.s0;
    const int2 corner = at.s12 * stride - padding;
    const int first_pixel = at.s0 * src.strides.s0 + at.s3 * src.strides.s3;
    const int first_tap = at.s0 * weights.strides.s0 + at.s4 * weights.strides.s4;

    Values sums[PIXELS];
    UNROLL for (int i = 0; i < PIXELS; ++i) sums[i] = 0;
    for (int ty = 0; ty < taps.y; ++ty) {
        const int y = corner.y + ty * dilation.y;
        if ((uint)y >= (uint)image.y) continue;
        for (int tx = 0; tx < taps.x; ++tx) {
            const Values w = LOAD(weights, first_tap + tx * weights.strides.s1 + ty * weights.strides.s2);
            UNROLL for (int i = 0; i < PIXELS; ++i) {
                const int column = corner.x + i * stride.x + tx * dilation.x;
                if ((uint)column < (uint)image.x)
                    sums[i] = MULTIPLY(LOAD(src, first_pixel + column * src.strides.s1 + y * src.strides.s2), w, sums[i]);
            }
        }
    }

    ROLLED for (const int end = min(at.s1 + PIXELS, width); at.s1 < end; ++at.s1) {
#if QUANTIZED
        floats x = 0;
        ints q = sums[0];
#else
        floats x = sums[0];
        ints q = 0;
#endif
        FINISH
        UNROLL for (int i = 1; i < PIXELS; ++i) sums[i - 1] = sums[i];
    }
}
