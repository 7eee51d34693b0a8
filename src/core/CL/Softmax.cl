// Softmax along dimension 0. WIDTH is 1.

// Within 2e-5 for x >= 1, by the same operations as the CPU's.
INLINE float repeatable_log(float x)
{
    const int n = (as_int(x) - as_int(0.70710678f)) >> 23;
    const float fraction = as_float(as_int(x) - (n << 23));
    const float s = divide(fraction - 1, fraction + 1), square = s * s;
    return n * 0.69314718f + s * (2.f + square * (0x1.555556p-1f + square * 0.4f));
}

KERNEL
{
    PROLOGUE
    JOIN_TEAM
    __local float peaks[GROUP];
    const int from = dot6(at, src.strides), to = dot6(at, dst.strides);
#if QUANTIZED
    __local int4 parts[GROUP];
#define VALUE(i) (load_levels(src, from + (i)*src.strides.s0, 1) * sign)
#else
    __local float parts[GROUP];
#define VALUE(i) (load_real(src, from + (i)*src.strides.s0, 1) * sign)
#endif

    // Exponents are measured from the largest, so none is positive.
    const float sign = beta < 0 ? -1 : 1, slope = -fabs(beta);
    float peak = -INFINITY;
    EACH_ELEMENT peak = fmax(peak, VALUE(i));
    peaks[first + member] = peak;
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH_MEMBER peak = fmax(peak, peaks[i]);

#if QUANTIZED
    // Integers sum to the same in any order. Ten bits at a time, the longest sequence cannot overflow them.
#define TERM(distance) (((const __global int *)exponentials)[(int)(distance)])
    int4 digits = 0;
    EACH_ELEMENT digits += (int4)TERM(peak - VALUE(i)) >> (int4)(20, 10, 0, 0) & (int4)(-1, 1023, 1023, 0);
    parts[first + member] = digits;
    barrier(CLK_LOCAL_MEM_FENCE);
    digits = 0;
    EACH_MEMBER digits += parts[i];
    const float sum = digits.x * 0x1p-10f + (digits.y * 0x1p-20f + digits.z * 0x1p-30f);
    const float last = logarithm ? repeatable_log(sum) : divide(0x1p-30f, sum);
    EACH_ELEMENT {
        const float distance = peak - VALUE(i), x = logarithm ? distance * slope - last : TERM(distance) * last;
        store_bits(dst, to + i * dst.strides.s0, 1, nearest_level(x, dst.scale, dst.zero, -dst.sign, 255 - dst.sign));
    }
#else
#define TERM(exponent) ((exponent) < -87.f ? 0.f : exp(exponent))
    float sum = 0;
    EACH_ELEMENT {
        const float exponent = (peak - VALUE(i)) * slope;
        sum += TERM(exponent);
    }
    parts[first + member] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    sum = 0;
    EACH_MEMBER sum += parts[i];
    const float last = logarithm ? log(sum) : 1 / sum;
    EACH_ELEMENT {
        const float exponent = (peak - VALUE(i)) * slope, x = logarithm ? exponent - last : TERM(exponent) * last;
        store_bits(dst, to + i * dst.strides.s0, 1, encode(x, dst.size, dst.format));
    }
#endif
}
