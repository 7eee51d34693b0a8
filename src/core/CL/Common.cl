// What every kernel starts with. A work-item handles WIDTH neighbours along dimension 0, of which `count` exist.

// 8-bit results must be the CPU's bit for bit, so nothing is fused unless it asks to be.
#pragma OPENCL FP_CONTRACT OFF

#define UNROLL _Pragma("unroll")
#define ROLLED _Pragma("unroll 1")
#define INLINE static inline __attribute__((always_inline))
#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

#if WIDTH == 1
#define WIDE(name) name
#define READ(pointer) (*(pointer))
#define WRITE(value, pointer) (*(pointer) = (value))
#else
#define WIDE(name) JOIN(name, WIDTH)
#define READ(pointer) WIDE(vload)(0, pointer)
#define WRITE(value, pointer) WIDE(vstore)(value, 0, pointer)
#endif

typedef WIDE(float) floats;
typedef WIDE(int) ints;
typedef WIDE(uint) uints;
typedef WIDE(ushort) ushorts;
#define to_floats WIDE(convert_float)
#define to_ints WIDE(convert_int)
#define as_floats WIDE(as_float)
#define as_ints WIDE(as_int)
#define as_uints WIDE(as_uint)

// As gpu::Format.
#define INTEGER 0
#define IEEE 1
#define BRAIN 2

// A kernel may fix `size` and `format` when it is compiled. If not, they cost one uniform branch for each vector, and
// one program serves every type.
typedef struct {
    __global uchar *data;
    int8 strides; // In bytes.
    int size, format;
    int sign; // The sign bit of a signed integer narrower than 32 bits, or else 0.
    int zero;
    float scale;
} Tensor;

INLINE int dot6(int8 a, int8 b)
{
    return a.s0 * b.s0 + a.s1 * b.s1 + a.s2 * b.s2 + a.s3 * b.s3 + a.s4 * b.s4 + a.s5 * b.s5;
}

// Divides only if something is left for the dimensions above.
INLINE int take_digit(int *index, int extent)
{
    const int above = *index < extent ? 0 : (int)((uint)*index / (uint)extent), digit = *index - above * extent;
    *index = above;
    return digit;
}

// The coordinates of an item. Past the last item, s6 is not 0.
INLINE int8 position(int index, int8 extents)
{
    int8 at = 0;
    at.s0 = take_digit(&index, extents.s0);
    at.s1 = take_digit(&index, extents.s1);
    at.s2 = take_digit(&index, extents.s2);
    at.s3 = take_digit(&index, extents.s3);
    at.s4 = take_digit(&index, extents.s4);
    at.s5 = take_digit(&index, extents.s5);
    at.s6 = index;
    return at;
}

// The first of this work-item's elements.
INLINE int8 vector_position(int8 extents)
{
    extents.s0 = (extents.s0 + WIDTH - 1) / WIDTH;
    int8 at = position(get_global_id(0), extents);
    at.s0 *= WIDTH;
    return at;
}

// The work-items of a group's row are a team, which shares the sequence at `at`. Teams past the last have to reach the
// barriers, so theirs has no elements.
#define JOIN_TEAM                                                                                                      \
    const int member = get_local_id(0), team = get_local_size(0), first = get_local_id(1) * team;                      \
    int8 at = position(get_global_id(1), sequences);                                                                   \
    const int length = at.s6 ? 0 : elements;
#define EACH_ELEMENT for (int i = member; i < length; i += team)
#define EACH_MEMBER for (int i = first; i < first + team; ++i)

// The lanes past `count` repeat the last element.
INLINE ints load_bits(Tensor t, int offset, int count)
{
    const __global uchar *p = t.data + offset;
    if (WIDTH == 1 || (count >= WIDTH && t.strides.s0 == t.size)) {
        if (t.size == 4) return READ((const __global int *)p);
        if (t.size == 2) return to_ints(READ((const __global ushort *)p));
        return to_ints(READ(p));
    }
#define ELEMENT(p) (t.size == 4 ? *(const __global int *)(p) : t.size == 2 ? *(const __global ushort *)(p) : *(p))
    if (t.strides.s0 == 0) return (ints)(ELEMENT(p));
    int lanes[WIDTH];
    ROLLED for (int i = 0; i < WIDTH; ++i) lanes[i] = ELEMENT(p + min(i, count - 1) * t.strides.s0);
    return READ(lanes);
}

INLINE void store_bits(Tensor t, int offset, int count, ints bits)
{
    __global uchar *p = t.data + offset;
    if (WIDTH == 1 || (count >= WIDTH && t.strides.s0 == t.size)) {
        if (t.size == 4) WRITE(bits, (__global int *)p);
        if (t.size == 2) WRITE(WIDE(convert_ushort)(as_uints(bits)), (__global ushort *)p);
        if (t.size == 1) WRITE(WIDE(convert_uchar)(as_uints(bits)), p);
        return;
    }
    int lanes[WIDTH];
    WRITE(bits, lanes);
    ROLLED for (int i = 0; i < min(count, WIDTH); ++i, p += t.strides.s0) {
        if (t.size == 4) *(__global int *)p = lanes[i];
        if (t.size == 2) *(__global ushort *)p = lanes[i];
        if (t.size == 1) *p = lanes[i];
    }
}

INLINE floats decode(ints bits, int size, int format)
{
    if (size == 4) return as_floats(bits);
    if (format == BRAIN) return as_floats(as_uints(bits) << 16);
    const ushorts halves = WIDE(convert_ushort)(bits);
    return WIDE(vload_half)(0, (const half *)&halves);
}

// Rounds to nearest even.
INLINE ints encode(floats x, int size, int format)
{
    if (size == 4) return as_ints(x);
    const uints bits = as_uints(x);
    if (format == BRAIN) return as_ints((x != x ? bits | 0x400000u : bits + 0x7fffu + (bits >> 16 & 1u)) >> 16);
    ushorts halves;
    WIDE(vstore_half)(x, 0, (half *)&halves);
    return to_ints(halves);
}

INLINE ints load_levels(Tensor t, int offset, int count)
{
    return (load_bits(t, offset, count) ^ t.sign) - t.sign;
}

INLINE floats load_real(Tensor t, int offset, int count)
{
    const ints bits = load_bits(t, offset, count);
    if (t.format == INTEGER) return to_floats((bits ^ t.sign) - t.sign - t.zero) * t.scale;
    return decode(bits, t.size, t.format);
}

// Integer arithmetic that wraps around.
INLINE ints plus(ints a, ints b)
{
    return as_ints(as_uints(a) + as_uints(b));
}

INLINE ints times(ints a, ints b)
{
    return as_ints(as_uints(a) * as_uints(b));
}

INLINE floats multiply_add(floats a, floats b, floats c)
{
#pragma OPENCL FP_CONTRACT ON
    return a * b + c;
}

// Correctly rounded, which OpenCL's own division need not be.
INLINE floats divide(floats a, floats b)
{
    const floats rough = a / b;
#if EXACT_DIVISION
    return rough;
#else
    // One step leaves it next to the quotient. The remainders of the two neighbours are exact, and never equal.
    const floats near = rough + fma(-rough, b, a) / b, rest = fma(-near, b, a);
    const floats other = as_floats(as_ints(near) + ((as_ints(rest) ^ as_ints(a)) < 0 ? (ints)(-1) : (ints)1));
    const floats best = fabs(fma(-other, b, a)) < fabs(rest) ? other : near;
    return isnormal(rough) && isnormal(best) ? best : rough;
#endif
}

// Passes a NaN on.
INLINE floats bounded(floats x, float low, float high)
{
    x = x < low ? (floats)low : x;
    return x > high ? (floats)high : x;
}

// The nearest level, with ties to an even number of steps. NaN counts as 0.
INLINE ints nearest_level(floats x, float scale, int zero, int low, int high)
{
    const floats steps = divide(x, (floats)scale);
    return to_ints(rint(bounded(steps != steps ? (floats)0 : steps, low - zero, high - zero))) + zero;
}

// Cuts towards zero and saturates. NaN gives 0.
INLINE ints truncated(floats x)
{
    const ints whole = to_ints(bounded(x != x ? (floats)0 : x, -0x1p31f, 0x1.fffffep30f));
    return x >= 0x1p31f ? (ints)INT_MAX : whole;
}

// Applies a FixedPoint, rounding once with ties upward.
INLINE ints rescale(ints sum, ints multiplier, ints exponent, ints left)
{
    const ints limit = (ints)INT_MAX >> left;
    const ints shifted = as_ints(as_uints(clamp(sum, -limit, limit)) << as_uints(left));
    return ((mul_hi(shifted, multiplier) >> (-2 - exponent)) + 1) >> 1;
}

INLINE ints look_up(const __global uchar *table, ints levels, int sign)
{
    int lanes[WIDTH];
    WRITE(levels, lanes);
    UNROLL for (int i = 0; i < WIDTH; ++i) lanes[i] = table[lanes[i] & 255];
    return (READ(lanes) ^ sign) - sign;
}
