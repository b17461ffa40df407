// FIPS 202: SHA3-256 of a message of eight bytes. The constants are worked out as it goes.
void permute(ulong a[25]) {
    uchar feedback = 1;
    for (int round = 0; round < 24; round++) {
        ulong c[5];
        for (int x = 0; x < 5; x++)
            c[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
        for (int i = 0; i < 25; i++)
            a[i] ^= c[(i + 4) % 5] ^ rotate(c[(i + 1) % 5], 1UL);

        ulong moving = a[1];
#pragma unroll
        for (int t = 0, x = 1, y = 0; t < 24; t++) {
            int next = (2 * x + 3 * y) % 5;
            x = y;
            y = next;
            ulong displaced = a[x + 5 * y];
            a[x + 5 * y] = rotate(moving, (ulong)((t + 1) * (t + 2) / 2));
            moving = displaced;
        }

        for (ulong *row = a; row < a + 25; row += 5) {
            for (int x = 0; x < 5; x++)
                c[x] = row[x];
            for (int x = 0; x < 5; x++)
                row[x] ^= ~c[(x + 1) % 5] & c[(x + 2) % 5];
        }
        for (int bit = 1; bit <= 64; bit <<= 1) {
            a[0] ^= (ulong)(feedback & 1) << (bit - 1);
            feedback = feedback << 1 ^ (feedback & 0x80 ? 0x71 : 0);
        }
    }
}

kernel void hash(global const ulong *messages, global ulong *first_words) {
    ulong state[25] = {messages[get_global_id(0)], 6, [16] = 1UL << 63};
    permute(state);
    first_words[get_global_id(0)] = state[0];
}
