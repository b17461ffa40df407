#define ORDER(a, b)                                                                                \
    {                                                                                              \
        uchar4 lower = min(p[a], p[b]);                                                            \
        p[b] = max(p[a], p[b]);                                                                    \
        p[a] = lower;                                                                              \
    }

// The median of each channel over 3 by 3 pixels, which wrap around at the edges.
kernel void median(global const uchar4 *image, global uchar4 *filtered) {
    int x = get_global_id(0), y = get_global_id(1);
    int width = get_global_size(0), height = get_global_size(1);
    uchar4 p[9];
    for (int i = 0; i < 9; i++)
        p[i] = image[mad24((y + height + i / 3 - 1) % height, width, (x + width + i % 3 - 1) % width)];
    // Each row, each column, and then the diagonal that holds the median.
    ORDER(0, 1) ORDER(1, 2) ORDER(0, 1) ORDER(3, 4) ORDER(4, 5) ORDER(3, 4) ORDER(6, 7) ORDER(7, 8) ORDER(6, 7)
    ORDER(0, 3) ORDER(3, 6) ORDER(0, 3) ORDER(1, 4) ORDER(4, 7) ORDER(1, 4) ORDER(2, 5) ORDER(5, 8) ORDER(2, 5)
    ORDER(2, 4) ORDER(4, 6) ORDER(2, 4)
    filtered[y * width + x] = p[4];
}
