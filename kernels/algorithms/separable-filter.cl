#define WIDE 8
#define HIGH 4
#define RADIUS 1

constant float weights[] = {1, 2, 1};

float pixel(global const uchar *image, int2 size, int x, int y) {
    return image[clamp(y, 0, size.y - 1) * size.x + clamp(x, 0, size.x - 1)];
}

// A group slides down a strip of the image, and keeps the rows that the next step needs.
kernel void blur(global const uchar *image, int2 size, global ushort *blurred) {
    local float window[HIGH + 2 * RADIUS][WIDE + 2 * RADIUS], columns[HIGH][WIDE + 2 * RADIUS];
    int lx = get_local_id(0), ly = get_local_id(1), x = get_global_id(0);
    int left = get_group_id(0) * WIDE - RADIUS;
    int row = ly;
    do {
        int column = lx;
        do {
            window[row][column] = pixel(image, size, left + column, row - RADIUS);
            column += WIDE;
        } while (column < WIDE + 2 * RADIUS);
        row += HIGH;
    } while (row < HIGH + 2 * RADIUS);
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int top = 0; top < size.y; top += HIGH) {
        int column = lx;
        do {
            float sum = 0;
            for (int i = 0; i <= 2 * RADIUS; i++)
                sum = mad(window[ly + i][column], weights[i], sum);
            columns[ly][column] = sum;
            column += WIDE;
        } while (column < WIDE + 2 * RADIUS);
        barrier(CLK_LOCAL_MEM_FENCE);

        if (x < size.x && top + ly < size.y) {
            float sum = 0;
            for (int i = 0; i <= 2 * RADIUS; i++)
                sum = mad(columns[ly][lx + i], weights[i], sum);
            blurred[(top + ly) * size.x + x] = convert_ushort_sat_rte(sum);
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int i = ly * WIDE + lx; i < 2 * RADIUS * (WIDE + 2 * RADIUS); i += WIDE * HIGH) {
            int kept = i / (WIDE + 2 * RADIUS), at = i % (WIDE + 2 * RADIUS);
            window[kept][at] = window[kept + HIGH][at];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        column = lx;
        do {
            window[ly + 2 * RADIUS][column] =
                pixel(image, size, left + column, top + ly + HIGH + RADIUS);
            column += WIDE;
        } while (column < WIDE + 2 * RADIUS);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
