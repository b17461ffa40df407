/* Each work-item stores what the work-item functions tell it, for three dimensions from FIRST on.
 * `shape` is the global size and then the offset, as the host enqueued them. */
#define STORE(function, value) out[((function) * 3 + slot) * items + item] = (value);

#if __OPENCL_C_VERSION__ >= 200
#define STORE_NEWER(d)                                                                             \
    STORE(8, get_enqueued_local_size(d))                                                           \
    STORE(9, get_global_linear_id())                                                               \
    STORE(10, get_local_linear_id())
#else
#define STORE_NEWER(d)
#endif

#define STORE_DIMENSION(index, d)                                                                  \
    {                                                                                              \
        const uint slot = (index);                                                                 \
        STORE(0, get_work_dim())                                                                   \
        STORE(1, get_global_size(d))                                                               \
        STORE(2, get_global_id(d))                                                                 \
        STORE(3, get_local_size(d))                                                                \
        STORE(4, get_local_id(d))                                                                  \
        STORE(5, get_num_groups(d))                                                                \
        STORE(6, get_group_id(d))                                                                  \
        STORE(7, get_global_offset(d))                                                             \
        STORE_NEWER(d)                                                                             \
    }

#define KERNEL(name, FIRST)                                                                        \
    kernel void name(global ulong *out, global uint *visits, global const ulong *shape,            \
                     uint first) {                                                                 \
        ulong x = get_global_id(0) - shape[3];                                                     \
        ulong y = get_global_id(1) - shape[4];                                                     \
        ulong z = get_global_id(2) - shape[5];                                                     \
        ulong items = shape[0] * shape[1] * shape[2];                                              \
        bool inside = x < shape[0] && y < shape[1] && z < shape[2];                                \
        ulong item = inside ? (z * shape[1] + y) * shape[0] + x : items;                           \
        atomic_inc(&visits[item]);                                                                 \
        if (inside) {                                                                              \
            STORE_DIMENSION(0, FIRST)                                                              \
            STORE_DIMENSION(1, FIRST + 1)                                                          \
            STORE_DIMENSION(2, FIRST + 2)                                                          \
        }                                                                                          \
    }

/* Compilers treat a constant dimension apart from one known only at run time. */
KERNEL(constant_from_0, 0)
KERNEL(constant_from_3, 3)
KERNEL(variable, first)
