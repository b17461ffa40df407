// Each object is twelve ints with no padding.
typedef struct { int first[4]; int rest[8]; } arrays_t;
typedef struct { int x, y; } pair_t;
typedef struct { pair_t pairs[3]; int tail[5]; int last; } nested_t;
typedef union { int words[12]; uchar bytes[48]; } overlay_t;
typedef struct { int4 vector; int rest[8]; } vector_t;

// The index is not a constant, so that the object must exist.
#define COPY(space, object) \
    *out = as_int(vload4(get_global_id(0), (space const uchar *)&object)), out += 12;
#define COPY_ALL(space) \
    out += get_global_id(0); \
    COPY(space, zero_arrays) COPY(space, zero_nested) COPY(space, zero_overlay) \
    COPY(space, no_braces) COPY(space, short_lists) COPY(space, flat_nested) \
    COPY(space, short_nested) COPY(space, designated) COPY(space, out_of_order) \
    COPY(space, with_vector) COPY(space, some_braces) COPY(space, sized_by_list)

kernel void in_private(global int *out) {
    arrays_t zero_arrays = {0};
    nested_t zero_nested = {0};
    overlay_t zero_overlay = {0};
    arrays_t no_braces = {1, 2, 3, 4, 5};
    arrays_t short_lists = {{1}, {2, 3}};
    nested_t flat_nested = {1, 2, 3, 4, 5, 6, 7};
    nested_t short_nested = {{{1}, {2, 3}}, {4}, 5};
    nested_t designated = {.last = 1, .pairs[1].y = 2, 3, .tail = {[3] = 4, 5}};
    overlay_t out_of_order = {{[10] = 1, 2, [1] = 3}};
    vector_t with_vector = {(int4)(1), {2}};
    int some_braces[3][4] = {{1}, 2, 3, 4, 5, {6, 7}};
    pair_t sized_by_list[] = {[5] = {1}, [1].y = 2};
    COPY_ALL(private)
}

constant arrays_t zero_arrays = {0};
constant nested_t zero_nested = {0};
constant overlay_t zero_overlay = {0};
constant arrays_t no_braces = {1, 2, 3, 4, 5};
constant arrays_t short_lists = {{1}, {2, 3}};
constant nested_t flat_nested = {1, 2, 3, 4, 5, 6, 7};
constant nested_t short_nested = {{{1}, {2, 3}}, {4}, 5};
constant nested_t designated = {.last = 1, .pairs[1].y = 2, 3, .tail = {[3] = 4, 5}};
constant overlay_t out_of_order = {{[10] = 1, 2, [1] = 3}};
constant vector_t with_vector = {(int4)(1), {2}};
constant int some_braces[3][4] = {{1}, 2, 3, 4, 5, {6, 7}};
constant pair_t sized_by_list[] = {[5] = {1}, [1].y = 2};

kernel void in_constant(global int *out) { COPY_ALL(constant) }
