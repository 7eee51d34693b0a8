// Rearranges weights as Product.cl reads them: for each matrix, panel and step of the depth, `panel_columns` values.
// A value is one weight, or `bundle` bytes of consecutive channels. WIDTH is 4.
KERNEL
{
    PROLOGUE
    // Step of a run, panel, run of a tap, tap and matrix.
    const int8 item = position(get_global_id(0), extents);
    const int tap_step = item.s2 * extents.s0 + item.s0;
    if (item.s6 || tap_step >= tap_steps) return;
    const int matrix = dot6(position(item.s4, matrices), matrix_strides);
    const int steps = tap_steps * extents.s3, step = item.s3 * tap_steps + tap_step;

    int offsets[4];
    const int channel = tap_step * bundle, present = min(bundle, channels - channel);
    for (int j = 0; j < present; ++j)
        offsets[j] = matrix + dot6(position(item.s3 * channels + channel + j, depth_extents), weights.strides);

    for (int i = 0; i < panel_columns; i += 4) {
        const int column = item.s1 * panel_columns + i;
        uints values = 0;
        for (int j = 0; j < present && column < columns; ++j)
            values |= as_uints(load_bits(weights, offsets[j] + column * weights.strides.s0, columns - column) ^ flip)
                      << 8 * j;
#if IMAGE
        write_imagef(packed, (int2)(column / 4, item.s4 * steps + step), decode(as_ints(values), weights.size, IEEE));
#else
        const int first = ((item.s4 * extents.s1 + item.s1) * steps + step) * panel_columns;
        store_bits(packed, (first + i) * packed.size, 4, as_ints(values));
#endif
    }
}
