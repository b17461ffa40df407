// Changes range.z bytes, from the offset whose low and high words are range.x and range.y.
void scramble_range(global uchar *bytes, uint4 range) {
  bytes += (size_t)range.y << 16 << 16 | range.x;
  for (size_t i = get_global_id(0); i < range.z; i += get_global_size(0))
    bytes[i] = (uchar)(bytes[i] * 5 + i + 1);
}

kernel void scramble(global uchar *bytes, uint4 range) {
  scramble_range(bytes, range);
}

typedef struct {
  global uchar *target;
} link;

kernel void scramble_linked(global void *from, uint4 range) {
  scramble_range(((global link *)from)->target, range);
}
