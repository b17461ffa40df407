// Names that a careless search, a fixed buffer or a file system confuses. Each adds its own bit.
#define ADDS(name, bit)                                                                            \
    kernel void name(global uint *x) { *x += 1u << (bit); }

ADDS(sum_rows, 0)
ADDS(sum, 1)
ADDS(sum_rows_2, 2)
ADDS(Sum, 3)
ADDS(partial_sum, 4)
ADDS(a_name_that_is_longer_than_sixty_four_characters_and_differs_only_at_its_end_1, 5)
ADDS(a_name_that_is_longer_than_sixty_four_characters_and_differs_only_at_its_end_2, 6)
