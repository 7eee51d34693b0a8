// Sines and powers. OpenCL's own may be 4 and 16 ulps out, and few GPUs have doubles, so to meet the CPU's bound these
// work on pairs of floats, which hold about 44 bits.

// The number high + low, where `high` is the nearest float.
typedef struct {
    floats high, low;
} Pair;

INLINE Pair pair_of(floats high, floats low)
{
    const Pair pair = {high, low};
    return pair;
}
#define constant_pair(high, low) pair_of((floats)(high), (floats)(low))
#define single(value) pair_of((floats)(value), (floats)0)

INLINE Pair exact_sum(floats a, floats b)
{
    const floats sum = a + b, from_b = sum - a;
    return pair_of(sum, (a - (sum - from_b)) + (b - from_b));
}

INLINE Pair pair_sum(Pair a, Pair b)
{
    const Pair sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

INLINE Pair pair_product(Pair a, Pair b)
{
    const floats high = a.high * b.high;
    return exact_sum(high, fma(a.high, b.high, -high) + (a.high * b.low + a.low * b.high));
}

// A step of Horner's method.
INLINE Pair pair_step(Pair coefficient, Pair x, Pair rest)
{
    return pair_sum(coefficient, pair_product(x, rest));
}

// 32 bits of 2 / pi. Bit 32 is the first after the point.
INLINE uints bits_of_two_over_pi(ints first)
{
    const uint words[] = {0, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab};
    uints high = 0, low = 0;
    UNROLL for (int i = 0; i < 7; ++i) {
        high = first >> 5 == i ? (uints)words[i] : high;
        low = first >> 5 == i ? (uints)words[i + 1] : low;
    }
    const uints shift = as_uints(first & 31);
    return high << shift | low >> 1 >> (31u - shift);
}

// Takes the nearest whole number of right angles from an `angle` of 0.5 or more, by Payne and Hanek's method.
INLINE Pair less_right_angles(floats angle, ints *right_angles)
{
    // Earlier bits would only add whole turns. The product has two bits before the point, and 94 after it.
    const ints first = (as_ints(angle) >> 23) - 120;
    const uints digits = (as_uints(angle) & 0x7fffffu) | 0x800000u;
    const uints second = bits_of_two_over_pi(first + 32), third = bits_of_two_over_pi(first + 64);
    const uints low = digits * third, carried = mul_hi(digits, third), middle = digits * second + carried;
    const uints top = digits * bits_of_two_over_pi(first) + mul_hi(digits, second) + (as_uints(middle < carried) & 1u);
    *right_angles = as_ints((top + 0x20000000u) >> 30);

    // The largest pieces come first, so that whatever cancels does so exactly.
    const ints lead = as_ints(top << 2) >> 2;
    Pair rest = exact_sum(to_floats(lead >> 16) * 0x1p-14f, to_floats(lead & 0xffff) * 0x1p-30f);
    rest = pair_sum(rest, single(to_floats(middle >> 16) * 0x1p-46f));
    rest = pair_sum(rest, single(to_floats(middle & 0xffffu) * 0x1p-62f));
    rest = pair_sum(rest, single(to_floats(low) * 0x1p-94f));
    return pair_product(rest, constant_pair(0x1.921fb6p0f, -0x1.777a5cp-25f));
}

// sin(x), or with a `phase` of 1 cos(x).
INLINE floats wave(floats x, int phase)
{
    ints quadrant;
    const floats size = fabs(x);
    const Pair reduced = less_right_angles(size, &quadrant);
    const ints small = size < 0.5f;
    const Pair r = pair_of(small ? size : reduced.high, small ? (floats)0 : reduced.low), square = pair_product(r, r);
    // Oclgrind gets a choice between 0 and an integer vector wrong.
    quadrant = small ? (ints)phase : quadrant + phase;

    // Taylor's series.
    const floats z = square.high;
    Pair sine = single(-1.f / 5040 + z * (1.f / 362880 + z * (-1.f / 39916800 + z * (1 / 6227020800.f))));
    sine = pair_step(constant_pair(0x1.111112p-7f, -0x1.dddddep-32f), square, sine);
    sine = pair_step(constant_pair(-0x1.555556p-3f, 0x1.555556p-28f), square, sine);
    sine = pair_product(r, pair_step(single(1), square, sine));
    Pair cosine = single(-1.f / 720 + z * (1.f / 40320 + z * (-1.f / 3628800 + z * (1.f / 479001600))));
    cosine = pair_step(constant_pair(0x1.555556p-5f, -0x1.555556p-30f), square, cosine);
    cosine = pair_step(single(1), square, pair_step(single(-0.5f), square, cosine));

    // The second half of a turn is negative, and only the sine is odd.
    const floats y = (quadrant & 1) != 0 ? cosine.high : sine.high;
    const uints flip = (as_uints(quadrant) << 30 ^ as_uints(as_ints(x) & (phase - 1))) & 0x80000000u;
    return size < INFINITY ? as_floats(as_uints(y) ^ flip) : (floats)NAN;
}

// Of a positive, finite number.
INLINE Pair pair_log2(floats x)
{
    // x is m 2^exponent, with m within a factor of sqrt(2) from 1.
    const ints subnormal = as_ints(x) < 0x800000;
    const ints bits = as_ints(subnormal ? to_floats(as_ints(x)) : x), exponent = (bits - 0x3f3504f3) >> 23;
    const floats m = as_floats(bits - exponent * 0x800000);

    // log(m) is 2 atanh(s).
    const Pair divisor = exact_sum(m, (floats)1);
    const floats rough = divide(m - 1.f, divisor.high);
    const Pair s = pair_of(rough, (fma(-rough, divisor.high, m - 1.f) - rough * divisor.low) / divisor.high);
    const Pair square = pair_product(s, s);
    const floats z = square.high;
    Pair series = single(1.f / 7 + z * (1.f / 9 + z * (1.f / 11 + z * (1.f / 13 + z * (1.f / 15 + z * (1.f / 17))))));
    series = pair_step(constant_pair(0x1.99999ap-3f, -0x1.99999ap-29f), square, series);
    series = pair_step(constant_pair(0x1.555556p-2f, -0x1.555556p-27f), square, series);
    series = pair_product(s, pair_step(single(1), square, series));
    return pair_step(single(to_floats(subnormal ? exponent - 149 : exponent)), series,
                     constant_pair(0x1.715476p1f, 0x1.4ae0cp-25f));
}

INLINE floats power_of_two(ints exponent)
{
    return as_floats(as_uints(exponent + 127) << 23);
}

// Of a number from -200 to 200.
INLINE floats pair_exp2(Pair t)
{
    const floats whole = rint(t.high);
    const Pair r = pair_product(exact_sum(t.high - whole, t.low), constant_pair(0x1.62e43p-1f, -0x1.05c61p-29f));
    const floats z = r.high, tail = 1.f / 5040 + z * (1.f / 40320 + z * (1.f / 362880 + z * (1.f / 3628800)));
    Pair e = single(1.f / 24 + z * (1.f / 120 + z * (1.f / 720 + z * tail)));
    e = pair_step(constant_pair(0x1.555556p-3f, -0x1.555556p-28f), r, e);
    e = pair_step(single(1), r, pair_step(single(1), r, pair_step(single(0.5f), r, e)));

    const ints n = to_ints(whole);
    const floats normal = e.high * power_of_two(n >> 1) * power_of_two(n - (n >> 1));
    // A subnormal result is counted in its ulps, so that it is rounded only once.
    const floats unit = power_of_two(min(n + 149, (ints)24)), ulps = e.high * unit, nearest = rint(ulps);
    const floats mended = nearest + rint((ulps - nearest) + e.low * unit);
    return ulps < 0x1p23f ? as_floats(to_ints(mended)) : normal;
}

// With the special cases of C's pow.
INLINE floats power(floats x, floats y)
{
    const floats size = fabs(x);
    const ints ordinary = as_ints(size) > 0 && size < INFINITY;
    const Pair logarithm = pair_log2(ordinary ? size : (floats)1);
    const floats rough = y * (ordinary ? logarithm.high : size == 0.f ? (floats)(-INFINITY) : size);
    const ints in_range = fabs(rough) < 200.f;
    floats result = pair_exp2(pair_product(logarithm, single(in_range && size != 1.f ? y : (floats)0)));
    result = in_range ? result : rough > 0.f ? (floats)INFINITY : rough < 0.f ? (floats)0 : (floats)NAN;

    const ints whole = y == rint(y), odd = whole && 0.5f * y != rint(0.5f * y);
    result = as_ints(x) >= 0 ? result : odd ? -result : whole || !ordinary ? result : (floats)NAN;
    return y == 0.f || x == 1.f || (x == -1.f && fabs(y) == INFINITY) ? (floats)1 : result;
}
