// Arithmetic on plain integers, as the CPU does it.

// Drops the fraction. It is 0 for a divisor of 0, and wraps around for one of -1.
INLINE ints quotient(ints a, ints b)
{
    const ints safe = b == 0 || b == -1 ? (ints)1 : b;
    return b == safe ? a / safe : times(a, b);
}

INLINE ints floor_quotient(ints a, ints b)
{
    const ints whole = quotient(a, b);
    return b != 0 && times(whole, b) != a && (a ^ b) < 0 ? whole - 1 : whole;
}

INLINE ints saturated_product(ints a, ints b)
{
    const ints high = mul_hi(a, b), low = times(a, b);
    return high == low >> 31 ? low : (high >> 31) ^ INT_MAX;
}

// Numbered as ops::Arithmetic::Kind.
INLINE ints whole_arithmetic(int which, int saturates, ints a, ints b)
{
    const ints difference = as_ints(as_uints(a) - as_uints(b));
    switch (which) {
    case 0: return saturates ? add_sat(a, b) : plus(a, b);
    case 1: return saturates ? sub_sat(a, b) : difference;
    case 2: return saturates ? saturated_product(a, b) : times(a, b);
    case 3: return quotient(a, b);
    case 4: return max(a, b);
    case 5: return min(a, b);
    case 6: return times(difference, difference);
    default: return a < 0 ? times(a, b) : a;
    }
}

// Numbered as ops::UnaryKind.
INLINE ints whole_unary(int which, ints x)
{
    const ints negated = times(x, (ints)(-1));
    switch (which) {
    case 0: return negated;
    case 1: return x < 0 ? negated : x;
    case 2: return min(max(x, (ints)(-1)), (ints)1);
    default: return ~x;
    }
}

// For a table of every 16-bit level, in the order of their bits.
INLINE ints look_up_wide(const __global uchar *table, ints levels)
{
    int lanes[WIDTH];
    WRITE(levels, lanes);
    UNROLL for (int i = 0; i < WIDTH; ++i) lanes[i] = ((const __global short *)table)[lanes[i] & 0xffff];
    return READ(lanes);
}
