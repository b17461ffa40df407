void add_float(volatile global float *total, float amount) {
    union {
        float real;
        uint bits;
    } seen, next;
    do {
        seen.real = *total;
        next.real = seen.real + amount;
    } while (atomic_cmpxchg((volatile global uint *)total, seen.bits, next.bits) != seen.bits);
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
