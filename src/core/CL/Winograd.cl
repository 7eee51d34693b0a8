// Any of Winograd's three transforms, MATRIX * tile * transposed MATRIX, from FROM x FROM values to TO x TO. `src` is
// (channel, tile x, tile y, image, column, line). A work-item makes one line of a tile, which needs few registers.

__constant float transform[TO][FROM] = MATRIX;

KERNEL
{
    PROLOGUE
    const int8 tile = vector_position(extents);
    if (tile.s6) return;
    // Lines are the fastest of the tile's coordinates, so that neighbours find their input in the cache.
    const int count = extents.s0 - tile.s0, line = tile.s1;
    const int8 origin = (int8)(tile.s0, tile.s2, tile.s3, tile.s4, (int4)0);
#if WINDOWED
    const int2 corner = origin.s12 * step - padding;
    const int first = dot6(origin, src.strides) - padding.x * src.strides.s4 - padding.y * src.strides.s5;
#define INSIDE(axis, i) ((uint)(corner.axis + (i)) < (uint)image.axis)
#else
    const int first = dot6(origin, src.strides);
#define INSIDE(axis, i) true
#endif

    floats mixed[FROM];
    UNROLL for (int j = 0; j < FROM; ++j) mixed[j] = 0;
    ROLLED for (int i = 0; i < FROM; ++i) {
        const float factor = transform[line][i];
        if (factor == 0 || !INSIDE(y, i)) continue;
        UNROLL for (int j = 0; j < FROM; ++j)
            if (INSIDE(x, j))
                mixed[j] = multiply_add(load_real(src, first + j * src.strides.s4 + i * src.strides.s5, count),
                                        (floats)factor, mixed[j]);
    }

    floats results[TO];
    UNROLL for (int i = 0; i < TO; ++i) {
        results[i] = 0;
        UNROLL for (int j = 0; j < FROM; ++j)
            if (transform[i][j] != 0) results[i] = multiply_add(mixed[j], (floats)transform[i][j], results[i]);
    }

    ROLLED for (int column = 0; column < TO; ++column) {
        int8 at = origin;
#if TO < FROM
        // The last transform gives pixels.
        at.s12 = origin.s12 * TO + (int2)(column, line);
        if (at.s1 >= size.x || at.s2 >= size.y) return;
#else
        at.s45 = (int2)(column, line);
#endif
        floats x = results[0];
        ints q = 0;
        FINISH
        UNROLL for (int i = 1; i < TO; ++i) results[i - 1] = results[i];
    }
}
