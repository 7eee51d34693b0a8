// Folds the dimensions that `reduced` spans into one REAL, one integer or, with RANKS, the place of the extreme element.
// WIDTH is 1.

// As ops::Reduce::Kind. Any and All arrive as Max and Min.
enum { Sum, Mean, Max, Min, Product, L1, L2, SumSquares };

#if RANKS
// A rank, and a place that is counted so that the winner of equals has the larger.
typedef int2 Value;
#define START ((int2)INT_MIN)
#define FOLD(a, b) (b.x > a.x || (b.x == a.x && b.y > a.y) ? b : a)
#define TERM(offset, i) (int2)(rank_of(src, offset) ^ flip, last ? i : ~i)

// NaN ranks highest, and the two zeros alike.
INLINE int rank_of(Tensor t, int offset)
{
    if (t.format == INTEGER) return load_levels(t, offset, 1);
    const int bits = as_int(load_real(t, offset, 1)), size = bits & INT_MAX;
    return size > 0x7f800000 ? INT_MAX : bits < 0 ? -size : size;
}

#elif REAL
typedef float Value;
#define START (kind == Max ? -INFINITY : kind == Min ? INFINITY : kind == Product ? 1.f : 0.f)
#define FOLD(a, b) fold(kind, a, b)
#define TERM(offset, i) term_of(kind, load_real(src, offset, 1))

// Passes a NaN on.
INLINE float fold(int kind, float a, float b)
{
    if (kind == Max) return b > a || b != b ? b : a;
    if (kind == Min) return b < a || b != b ? b : a;
    return kind == Product ? a * b : a + b;
}

INLINE float term_of(int kind, float x)
{
    return kind == L1 ? fabs(x) : kind > L1 ? x * x : x;
}

#elif PLAIN
// Sums and products wrap around, but a mean needs the whole sum.
typedef long Value;
#define START (kind == Max ? INT_MIN : kind == Min ? INT_MAX : kind == Product)
#define FOLD(a, b) fold(kind, a, b)
#define TERM(offset, i) term_of(kind, load_levels(src, offset, 1))

INLINE long fold(int kind, long a, long b)
{
    if (kind == Max) return max(a, b);
    if (kind == Min) return min(a, b);
    return kind == Product ? times((int)a, (int)b) : a + b;
}

INLINE long term_of(int kind, int x)
{
    return kind == L1 && x < 0 ? -(long)x : kind > L1 ? times(x, x) : x;
}

#else
typedef int Value;
#define START (kind == Max ? INT_MIN : kind == Min ? INT_MAX : 0)
#define FOLD(a, b) (kind == Max ? max(a, b) : kind == Min ? min(a, b) : a + b)
#define TERM(offset, i) load_levels(src, offset, 1)
#endif

// Summing in pieces bounds the rounding error of a long sum.
#define PIECE 256

KERNEL
{
    PROLOGUE
    JOIN_TEAM
    __local Value parts[GROUP];
    const int from = dot6(at, src.strides);
    Value total = START;
    for (int i = member; i < length;) {
        Value piece = START;
        for (int left = PIECE; left > 0 && i < length; --left, i += team) {
            const Value term = TERM(from + dot6(position(i, reduced), reduced_strides), i);
            piece = FOLD(piece, term);
        }
        total = FOLD(total, piece);
    }
    parts[first + member] = total;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (member > 0 || length == 0) return;
    for (int i = first + 1; i < first + team; ++i) total = FOLD(total, parts[i]);

    const int count = 1;
    floats x = 0;
    ints q = 0;
#if RANKS
    q = last ? total.y : ~total.y;
#elif REAL
    x = kind == Mean ? divide(total, length) : kind == L2 ? sqrt(total) : total;
#elif PLAIN
    q = (int)(kind == Mean ? total / length : total);
#else
    q = total;
#endif
    FINISH
}
