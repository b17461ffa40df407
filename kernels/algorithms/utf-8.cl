// Each work-item adds up the code points in its piece, and stops with -1 at a broken one.
kernel void decode(global const char *text, int piece, global int *sums) {
    global const char *at = text + get_global_id(0) * piece, *end = at + piece;
    int sum = 0;
    while (at < end) {
        int point = *at++, more = 0;
        switch (clz((uchar)~point)) {
        case 4:
            more++;
        case 3:
            more++;
        case 2:
            point &= 0x3f >> ++more;
        case 0:
            break;
        default:
            goto broken;
        }
        while (more--) {
            if (at == end || *at >= -64)
                goto broken;
            point = point << 6 | (*at++ & 0x3f);
        }
        sum += point;
    }
    sums[get_global_id(0)] = sum;
    return;
broken:
    sums[get_global_id(0)] = -1;
}
