// The functions of one float that chains call. Every kernel has them after Common.cl.

// factor / (1 + exp(-x)), which is 0 far below zero even if the factor is infinite.
INLINE floats scaled_logistic(floats factor, floats x)
{
    const floats small = exp(-fabs(x));
    return (x < 0.f ? (small == 0.f ? (floats)0 : factor * small) : factor) / (1.f + small);
}

// The activations but the clamp, numbered as kernels::Curve.
INLINE floats curve(int which, floats x, float a, float b)
{
    switch (which) {
    case 1: return scaled_logistic((floats)1, x);
    // A device need not reach 1 by itself.
    case 2: return a * (fabs(b * x) > 9.1f ? sign(b * x) : tanh(b * x));
    case 3: return x < 0.f ? a * x : x;
    case 4: return bounded(x, 0, INFINITY) + log1p(exp(-fabs(x)));
    case 5: return x < 0.f ? a * expm1(x) : x;
    case 6: return fabs(x);
    case 7: return x * x;
    case 8: return sqrt(x);
    case 9: return multiply_add((floats)a, x, (floats)b);
    case 10: return bounded(x, -3, INFINITY) * bounded((x + 3.f) * (1.f / 6), 0, 1);
    case 11: return scaled_logistic(x, a * x);
    default: return bounded(x, -15, INFINITY) * (0.5f * erfc(x * -M_SQRT1_2_F));
    }
}

// tanh(log(1 + e)) is n / (n + 2).
INLINE floats mish(floats x)
{
    const floats e = exp(bounded(x, -INFINITY, 20)), n = e * (e + 2.f);
    return bounded(x, -100, INFINITY) * (n / (n + 2.f));
}

// Numbered as ops::UnaryKind.
INLINE floats unary(int which, floats x, float a, float b)
{
    switch (which) {
    case 0: return -x;
    case 1: return fabs(x);
    case 2: return x != x ? x : sign(x);
    case 3: return rint(x);
    case 4: return floor(x);
    case 5: return ceil(x);
    case 6: return sqrt(x);
    case 7: return divide((floats)1, sqrt(x));
    case 8: return divide((floats)1, x);
    case 9: return exp(x);
    case 10: return log(x);
    case 11: return erf(x);
    case 23: return bounded(multiply_add((floats)a, x, (floats)b), 0, 1);
    case 24: return b * (x < 0.f ? a * expm1(x) : x);
    case 25: return x < 0.f ? a * expm1(divide(x, (floats)a)) : x;
    case 26: return x <= a ? (floats)0 : x;
    case 27: return x < -a ? x + b : x <= a ? (floats)0 : x - b;
    case 28: return divide(bounded(x, -0x1p30f, 0x1p30f), 1.f + bounded(fabs(x), 0, 0x1p30f));
    case 29: return mish(x);
    // (1 + tanh(u)) / 2 is the logistic of 2 u.
    default: return scaled_logistic(x, x * multiply_add(x * x, (floats)0.071354814f, (floats)1.5957692f));
    }
}
