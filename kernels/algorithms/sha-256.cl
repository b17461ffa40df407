// FIPS 180-4. Each lane of a vector hashes a message of one word.
constant uint steps[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};
constant uint start[8] = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

#define RIGHT(x, n) ((x) >> (n) | (x) << (32 - (n)))
#define STEP(a, b, c, d, e, f, g, h, i)                                                            \
    if (base)                                                                                      \
        w[i] += (RIGHT(w[(i + 1) & 15], 7) ^ RIGHT(w[(i + 1) & 15], 18) ^ w[(i + 1) & 15] >> 3) +  \
                (RIGHT(w[(i + 14) & 15], 17) ^ RIGHT(w[(i + 14) & 15], 19) ^ w[(i + 14) & 15] >> 10) + \
                w[(i + 9) & 15];                                                                   \
    s[h] += (RIGHT(s[e], 6) ^ RIGHT(s[e], 11) ^ RIGHT(s[e], 25)) + bitselect(s[g], s[f], s[e]) +   \
            steps[base + i] + w[i];                                                                \
    s[d] += s[h];                                                                                  \
    s[h] += (RIGHT(s[a], 2) ^ RIGHT(s[a], 13) ^ RIGHT(s[a], 22)) + ((s[a] & s[b]) | (s[c] & (s[a] | s[b])));
#define EIGHT_STEPS(i)                                                                             \
    STEP(0, 1, 2, 3, 4, 5, 6, 7, i) STEP(7, 0, 1, 2, 3, 4, 5, 6, i + 1)                            \
    STEP(6, 7, 0, 1, 2, 3, 4, 5, i + 2) STEP(5, 6, 7, 0, 1, 2, 3, 4, i + 3)                        \
    STEP(4, 5, 6, 7, 0, 1, 2, 3, i + 4) STEP(3, 4, 5, 6, 7, 0, 1, 2, i + 5)                        \
    STEP(2, 3, 4, 5, 6, 7, 0, 1, i + 6) STEP(1, 2, 3, 4, 5, 6, 7, 0, i + 7)

kernel void hash(global const uint4 *messages, global uint4 *first_words) {
    uint4 w[16] = {messages[get_global_id(0)], (uint4)(0x80000000)}, s[8];
    w[15] = 32;
    for (int i = 0; i < 8; i++)
        s[i] = start[i];
    for (int base = 0; base < 64; base += 16) {
        EIGHT_STEPS(0)
        EIGHT_STEPS(8)
    }
    first_words[get_global_id(0)] = s[0] + start[0];
}
