// Each moves all of one buffer to another of the same size.
#define MOVER(name, type, load, store)                                                             \
    kernel void name(global type *to, global const type *from) {                                   \
        size_t at = get_global_id(0);                                                              \
        store(load(at, from), at, to);                                                             \
    }

MOVER(uchar_by_3, uchar, vload3, vstore3)
MOVER(ushort_by_3, ushort, vload3, vstore3)
MOVER(uint_by_3, uint, vload3, vstore3)
MOVER(uchar_by_2, uchar, vload2, vstore2)
MOVER(half_by_1, half, vload_half, vstore_half)
MOVER(half_by_3, half, vload_half3, vstore_half3)
