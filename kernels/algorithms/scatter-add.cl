void add_float(volatile global float *total, float amount) {
    union {
        float real;
        uint bits;
    } assumed, next, seen = {0};
    do {
        assumed = seen;
        next.real = assumed.real + amount;
        seen.bits = atomic_cmpxchg((volatile global uint *)total, assumed.bits, next.bits);
    } while (seen.bits != assumed.bits);
}

// Each point spreads its mass over the cells around it. The sums are whole, so any order is exact.
kernel void spread(global const int2 *points, global const float *masses, int side,
                   global float *cells) {
    int2 centre = points[get_global_id(0)];
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            int2 cell = centre + (int2)(dx, dy);
            if (any(cell < 0) || any(cell >= side))
                continue;
            add_float(&cells[cell.y * side + cell.x],
                      masses[get_global_id(0)] * (4 >> (abs(dx) + abs(dy))));
        }
    }
}
