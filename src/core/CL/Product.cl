// Convolution and matrix product, as implicit GEMM. A work-item makes ROWS pixels by VECTORS * WIDTH columns.
// Each dimension of the output but the first counts either `pixels`, which share weights, or `items`, which need not.
//
// Operands are Single, Half (computed as float), HalfMath, Bytes or Quads (four bytes to a dot product).

#if Single || Half
typedef float Value;
typedef floats Values;
typedef floats Sums;
#define MULTIPLY(a, w, sums) multiply_add((floats)(a), w, sums)
#if Single
#define INPUT(p, k) ((const __global float *)(p))[k]
#define INPUT4(p, k) vload4(0, (const __global float *)(p) + (k))
#define STORED(p, i) ((const __global floats *)(p))[i]
#else
#define INPUT(p, k) vload_half(k, (const __global half *)(p))
#define INPUT4(p, k) vload_half4(0, (const __global half *)(p) + (k))
#define STORED(p, i) WIDE(vload_half)(i, (const __global half *)(p))
#endif
typedef float4 Value4;
#define TEXEL read_imagef

#elif HalfMath
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef half Value;
typedef half4 Value4;
typedef WIDE(half) Values;
typedef Values Sums;
#define MULTIPLY(a, w, sums) fma((Values)(a), w, sums)
#define INPUT(p, k) ((const __global half *)(p))[k]
#define INPUT4(p, k) vload4(0, (const __global half *)(p) + (k))
#define STORED(p, i) ((const __global Values *)(p))[i]
// Mesa's Rusticl aborts on read_imageh.
#define TEXEL(image, sampler, at) convert_half4(read_imagef(image, sampler, at))

#else
// Unsigned, so that sums wrap around. `flip` makes the input's bytes signed; the packed weights already are.
typedef uint Value;
typedef uint4 Value4;
typedef uints Values;
typedef uints Sums;
#if Bytes
#define MULTIPLY(a, w, sums) ((a) * (w) + (sums))
#define INPUT(p, k) ((uint)as_char((uchar)((p)[k] ^ flip)) - (uint)input_zero)
#define INPUT4(p, k) (as_uint4(convert_int4(as_char4(vload4(0, (p) + (k)) ^ (uchar)flip))) - (uint)input_zero)
#define STORED(p, i) (as_uints(to_ints(((const __global WIDE(char) *)(p))[i])) - (uint)weights_zero)
#else
// The host chooses, since compilers built on Clang define the macros of extensions that their device lacks.
#if DOT_EXTENSION == 3
#pragma OPENCL EXTENSION cl_arm_integer_dot_product_accumulate_int8 : enable
#define DOT(a, b, sum) as_uint(arm_dot_acc(as_char4(a), as_char4(b), as_int(sum)))
#elif DOT_EXTENSION == 2
#pragma OPENCL EXTENSION cl_arm_integer_dot_product_int8 : enable
#define DOT(a, b, sum) (as_uint(arm_dot(as_char4(a), as_char4(b))) + (sum))
#elif DOT_EXTENSION == 1 && defined(__opencl_c_integer_dot_product_input_4x8bit_packed)
#define DOT(a, b, sum) (as_uint(dot_4x8packed_ss_int(a, b)) + (sum))
#else
INLINE uint DOT(uint a, uint b, uint sum)
{
    const int4 terms = convert_int4(as_char4(a)) * convert_int4(as_char4(b));
    return as_uint(terms.s0 + terms.s1 + terms.s2 + terms.s3) + sum;
}
#endif
#define ONES 0x01010101u
#define MULTIPLY(a, w, sums)                                                                                           \
    (uint4)(DOT(a, w.s0, sums.s0), DOT(a, w.s1, sums.s1), DOT(a, w.s2, sums.s2), DOT(a, w.s3, sums.s3))
// The bytes past the last channel are 0.
INLINE uint quad(const __global uchar *p, int left, uint flip)
{
    if (left >= 4) return as_uint(vload4(0, p)) ^ flip * ONES;
    return (p[0] ^ flip) | (left > 1 ? (p[1] ^ flip) << 8 : 0) | (left > 2 ? (p[2] ^ flip) << 16 : 0);
}
#define INPUT(p, k) quad((p) + 4 * (k), channels - 4 * (k), flip)
#define INPUT4(p, k) (as_uint4(vload16(0, (p) + 4 * (k))) ^ flip * ONES)
#define STORED(p, i) ((const __global uints *)(p))[i]
#endif
#endif

#define EACH_ROW UNROLL for (int r = 0; r < ROWS; ++r)
#define EACH_VECTOR UNROLL for (int v = 0; v < VECTORS; ++v)

#if IMAGE
__constant sampler_t texels = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;
#define WEIGHTS(step, v) TEXEL(weights, texels, (int2)(panel * VECTORS + (v), first_step + (step)))
#else
#define WEIGHTS(step, v) STORED(weights, (first_step + (step)) * VECTORS + (v))
#endif

// The depth goes in runs: what local memory holds, or what may be summed in F16.
#if LOCAL
#define RUN LOCAL
#define RUN_WEIGHTS(k, v) staged[(((k)-begin) * VECTORS + (v)) * GROUP_COLUMNS + get_local_id(0)]
#else
#define RUN (HalfMath ? 64 : steps)
#define RUN_WEIGHTS(k, v) WEIGHTS(done + (k), v)
#endif

// Zero points would not fit in a quad's bytes, so they are applied to these sums afterwards.
#if Quads
#define SUM_ROW(a) row_sums[r] = DOT(a, ONES, row_sums[r])
#define SUM_COLUMNS(w) column_sums[v] = MULTIPLY(ONES, w, column_sums[v])
#else
#define SUM_ROW(a)
#define SUM_COLUMNS(w)
#endif

#define STEP(k, input)                                                                                                 \
    {                                                                                                                  \
        Values w[VECTORS];                                                                                             \
        EACH_VECTOR { w[v] = RUN_WEIGHTS(k, v); SUM_COLUMNS(w[v]); }                                                   \
        EACH_ROW {                                                                                                     \
            const Value a = input;                                                                                     \
            SUM_ROW(a);                                                                                                \
            EACH_VECTOR sums[r][v] = MULTIPLY(a, w[v], sums[r][v]);                                                    \
        }                                                                                                              \
    }

INLINE int4 next_pixel(int4 at, int8 pixels)
{
    if (++at.s1 < pixels.s1) return at;
    at.s1 = 0;
    if (++at.s2 < pixels.s2) return at;
    at.s2 = 0;
    ++at.s3;
    return at;
}

KERNEL
{
    PROLOGUE
    const int rows = pixels.s1 * pixels.s2 * pixels.s3, panels = (columns + VECTORS * WIDTH - 1) / (VECTORS * WIDTH);
    const bool idle = get_global_id(0) >= panels || get_global_id(1) * ROWS >= rows;
#if LOCAL
    // Idle work-items have to reach the barriers, so they repeat the work of others.
    __local Values staged[LOCAL * VECTORS * GROUP_COLUMNS];
#else
    if (idle) return;
#endif
    const int panel = min((int)get_global_id(0), panels - 1), first_row = min((int)get_global_id(1) * ROWS, rows - 1);
    const int8 item = position(get_global_id(2), items);
    const int4 first_pixel = position(first_row, pixels).lo;

    const int steps = Quads ? (channels + 3) / 4 : channels, whole_steps = Quads ? channels / 4 : channels;
    const int depth = steps * taps.x * taps.y, matrix = dot6(item, matrix_strides);
    const int first_step = (IMAGE ? matrix : matrix * panels + panel) * depth;

    // Where each window starts. Rows past the last repeat it.
    int2 corners[ROWS];
    int images[ROWS];
    int4 pixel = first_pixel;
    EACH_ROW {
        corners[r] = pixel.s12 * stride - padding;
        images[r] = dot6(item, src.strides) + pixel.s3 * src.strides.s3;
        if (first_row + r + 1 < rows) pixel = next_pixel(pixel, pixels);
    }

    Sums sums[ROWS][VECTORS];
    EACH_ROW EACH_VECTOR sums[r][v] = 0;
#if HalfMath
    floats totals[ROWS][VECTORS];
    EACH_ROW EACH_VECTOR totals[r][v] = 0;
#else
#define totals sums
#endif
#if Quads
    uint row_sums[ROWS];
    uints column_sums[VECTORS];
    EACH_ROW row_sums[r] = 0;
    EACH_VECTOR column_sums[v] = 0;
#endif

    int2 tap = 0;
    for (int done = 0; done < depth; done += steps) {
        // A tap outside the image reads `outside`, a pixel of real zeros, so the loops below test nothing.
        const __global uchar *inputs[ROWS];
        EACH_ROW {
            const int x = corners[r].x + tap.x * dilation.x, y = corners[r].y + tap.y * dilation.y;
            const bool inside = (uint)x < (uint)image.x && (uint)y < (uint)image.y;
            inputs[r] = inside ? src.data + (images[r] + x * src.strides.s1 + y * src.strides.s2) : outside;
        }
        if (++tap.x == taps.x) tap = (int2)(0, tap.y + 1);

        for (int begin = 0; begin < steps; begin += RUN) {
            const int end = min(begin + RUN, steps);
#if LOCAL
            barrier(CLK_LOCAL_MEM_FENCE);
            for (int k = begin + get_local_id(1); k < end; k += get_local_size(1))
                EACH_VECTOR RUN_WEIGHTS(k, v) = WEIGHTS(done + k, v);
            barrier(CLK_LOCAL_MEM_FENCE);
#endif
            int k = begin;
#if DEPTH == 4
            for (; k + 4 <= min(end, whole_steps); k += 4) {
                Value4 fours[ROWS];
                EACH_ROW fours[r] = INPUT4(inputs[r], k);
                STEP(k, fours[r].s0)
                STEP(k + 1, fours[r].s1)
                STEP(k + 2, fours[r].s2)
                STEP(k + 3, fours[r].s3)
            }
#endif
            ROLLED for (; k < end; ++k) STEP(k, INPUT(inputs[r], k))
#if HalfMath
            EACH_ROW EACH_VECTOR {
                totals[r][v] += to_floats(sums[r][v]);
                sums[r][v] = 0;
            }
#endif
        }
    }
    if (idle) return;

#if Quads
    const uint terms = channels * taps.x * taps.y;
    EACH_ROW EACH_VECTOR sums[r][v] -= (uint)weights_zero * (row_sums[r] - terms * (uint)input_zero) +
                                       (uint)input_zero * column_sums[v];
#endif

    // Moving the rows up keeps them in registers with only one copy of the chain for each vector.
    pixel = first_pixel;
    ROLLED for (int left = min(ROWS, rows - first_row); left > 0; --left) {
        EACH_VECTOR {
            int8 at = item + (int8)(pixel, (int4)0);
            at.s0 = (panel * VECTORS + v) * WIDTH;
            const int count = columns - at.s0;
#if Bytes || Quads
            floats x = 0;
            ints q = as_ints(totals[0][v]);
#else
            floats x = totals[0][v];
            ints q = 0;
#endif
            if (count > 0) {
                FINISH
            }
        }
        EACH_ROW EACH_VECTOR totals[r][v] = totals[min(r + 1, ROWS - 1)][v];
        pixel = next_pixel(pixel, pixels);
    }
}
