// Normalizes along dimension 0, and leaves the scale and the shift to the chain. WIDTH is 1.

#define VALUE(i) load_real(src, from + (i)*src.strides.s0, 1)
#define MEAN(name, parts, term)                                                                                        \
    float name = 0;                                                                                                    \
    EACH_ELEMENT name += term;                                                                                         \
    parts[first + member] = name;                                                                                      \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                                      \
    name = 0;                                                                                                          \
    EACH_MEMBER name += parts[i];                                                                                      \
    name = divide(name, elements);

KERNEL
{
    PROLOGUE
    JOIN_TEAM
    __local float sums[GROUP], squares[GROUP];
    const int from = dot6(at, src.strides), count = 1;
    // A pass for the variance alone spares it the cancellation that a large mean would cause.
    MEAN(mean, sums, VALUE(i))
    MEAN(variance, squares, (VALUE(i) - mean) * (VALUE(i) - mean))
    const float factor = divide(1, sqrt(variance + epsilon));
    EACH_ELEMENT {
        at.s0 = i;
        floats x = (VALUE(i) - mean) * factor;
        ints q = 0;
        FINISH
    }
}
