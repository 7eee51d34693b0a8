// Runs a chain of element-wise steps, which load all their operands themselves.
KERNEL
{
    PROLOGUE
    const int8 at = vector_position(extents);
    if (at.s6) return;
    const int count = extents.s0 - at.s0;
    floats x = 0;
    ints q = 0;
    FINISH
}
