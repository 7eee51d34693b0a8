// Copies (element, place in the list, block) from (element, item, block), with the positions of cpu::Indexer.
KERNEL
{
    PROLOGUE
    const int8 at = vector_position(extents);
    if (at.s6) return;
    const int count = extents.s0 - at.s0;
    int8 from = at;
    from.s1 = ((const __global int *)positions)[((const __global int *)lists)[at.s2] + at.s1];
    store_bits(dst, dot6(at, dst.strides), count, load_bits(src, dot6(from, src.strides), count));
}
