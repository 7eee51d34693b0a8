// Makes (element, item, block) from the same of `src` and the updates, (element, place in the list, block), that go to
// the item. `links` has each item's first place and each place's next, so updates apply in order with no atomics.

// As ops::Scatter::Combine.
enum { Replace, Add, Multiply, Max, Min };

// On the bits of floats, or on integers. `flip` puts unsigned ones in the order of ints.
INLINE ints combined(int how, Tensor t, int flip, ints a, ints b)
{
    if (how == Replace) return b;
    if (t.format == INTEGER) {
        if (how <= Multiply) return how == Add ? plus(a, b) : times(a, b);
        return (how == Max ? max(a ^ flip, b ^ flip) : min(a ^ flip, b ^ flip)) ^ flip;
    }
    const floats x = decode(a, t.size, t.format), y = decode(b, t.size, t.format);
    return encode(how == Add ? x + y : how == Multiply ? x * y : how == Max ? fmax(x, y) : fmin(x, y), t.size, t.format);
}

KERNEL
{
    PROLOGUE
    const int8 at = vector_position(extents);
    if (at.s6) return;
    const int count = extents.s0 - at.s0;
    const __global int *const firsts = (const __global int *)links + ((const __global int *)lists)[at.s2];
    const __global int *const nexts = firsts + extents.s1;
    ints value = load_levels(src, dot6(at, src.strides), count);
    int8 from = at;
    for (from.s1 = firsts[at.s1]; from.s1 >= 0; from.s1 = nexts[from.s1])
        value = combined(how, src, flip, value, load_levels(updates, dot6(from, updates.strides), count));
    store_bits(dst, dot6(at, dst.strides), count, value);
}
