// Pools (channel, x, y, image) into (channel, bin across, bin down, region), operation for operation as the CPU does.

INLINE float quotient(float a, float b)
{
    float lanes[WIDTH];
    WRITE(divide((floats)a, (floats)b), lanes);
    return lanes[0];
}

// A NaN gives 0.
INLINE float inside(float position, int pixels)
{
    return fmin(fmax(position, 0.f), (float)pixels);
}

// One side of a bin.
typedef struct {
    float begin, end, share, stride;
    int taps, pixels;
} Side;

INLINE Side side_of(float low, float high, float scale, int bin, int bins, int pixels, int samples)
{
    const float origin = low * scale, span = (high - low) * scale;
    Side side = {0.f, 0.f, 0.f, 0.f, 0, pixels};
#if ALIGNED
    const float size = quotient(fmax(span, 1.f), bins);
    side.begin = inside(fma((float)bin, size, origin), pixels);
    side.end = inside(fma((float)(bin + 1), size, origin), pixels);
    if (samples == 0) samples = (int)inside(ceil(size), pixels);
    side.taps = 2 * samples;
    side.share = quotient(1.f, samples);
    side.stride = size * side.share;
#else
    const float whole = fmax(round(span), 1.f);
    side.begin = inside(floor(quotient(bin, bins) * whole) + round(origin), pixels);
    side.end = inside(floor(quotient(bin + 1, bins) * whole) + round(origin), pixels);
#endif
    return side;
}

// Gives the tap's pixel. Each sample has two taps.
INLINE int tap_of(Side side, int tap, float *weight)
{
    const float position = fmin(fma((float)(tap / 2) + 0.5f, side.stride, side.begin), (float)(side.pixels - 1));
    const float fraction = position - floor(position);
    *weight = (tap % 2 ? fraction : 1.f - fraction) * side.share;
    return min((int)position + tap % 2, side.pixels - 1);
}

KERNEL
{
    PROLOGUE
    const int8 at = vector_position(extents);
    if (at.s6) return;
    const int count = extents.s0 - at.s0;
#define REGION(i) *(const __global float *)(regions.data + dot6((int8)(i, at.s3, (int2)0, (int4)0), regions.strides))
    const float number = REGION(0);
    const Side across = side_of(REGION(1), REGION(3), scale, at.s1, extents.s1, sizes.x, samples);
    const Side down = side_of(REGION(2), REGION(4), scale, at.s2, extents.s2, sizes.y, samples);

    floats x = 0.f;
    ints q = 0;
    if (number >= 0.f && number < (float)sizes.z && across.begin < across.end && down.begin < down.end) {
        const int corner = at.s0 * src.strides.s0 + (int)number * src.strides.s3;
#if ALIGNED
        x = -0.f;
        for (int ty = 0; ty < down.taps; ++ty) {
            float x_weight, y_weight;
            const int line = corner + tap_of(down, ty, &y_weight) * src.strides.s2;
            floats sum = -0.f;
            for (int tx = 0; tx < across.taps; ++tx) {
                const int pixel = line + tap_of(across, tx, &x_weight) * src.strides.s1;
                sum += load_real(src, pixel, count) * x_weight;
            }
            x += sum * y_weight;
        }
#else
        x = -FLT_MAX;
        for (int row = (int)down.begin; row < (int)down.end; ++row)
            for (int column = (int)across.begin; column < (int)across.end; ++column)
                x = fmax(x, load_real(src, corner + column * src.strides.s1 + row * src.strides.s2, count));
#endif
    }
    FINISH
}
