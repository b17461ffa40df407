/* A kernel with EXPECTs writes a word whose bit N is set if its Nth EXPECT was not met. */
#define EXPECT(claim)                                                                              \
  wrong |= (claim) ? 0 : bit;                                                                      \
  bit <<= 1

typedef struct node { char tag; global struct node *next; short3 lanes; } node;

global char small = -3;
global bool flag = true;
global ulong wide = 0x0123456789abcdef;
global float3 three = (float3)(1.5f, -2, 3);
global uchar16 bytes = (uchar16)(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
global long16 longs = (long16)(-5);
global int sparse[300] = {[7] = 1, [299] = 2};
global char text[] = "text";
global union { uint word; float value; } either = {.value = 1.0f};
global int aligned __attribute__((aligned(128))) = 9;
global const int fixed = 11;
global volatile int watched = 12;
int without_space = 13;
static global int hidden = 14;
constant int table[] = {15, 16};
constant int *global into_constant = &table[1];
global int *global into_sparse = sparse + 299;
global int *global nowhere;
extern global node ring[2];
global node ring[2] = {{'a', &ring[1], (short3)(1, 2, 3)}, {'b', &ring[0], (short3)(4, 5, 6)}};
global uint large[12288];
global uint counter;

/* Nothing could be folded away if this ran. */
kernel void spoil(int by) {
  small = flag = wide = three.z = bytes.sf = longs.sf = sparse[by - 1] = text[by] = either.word = by;
  aligned = watched = without_space = hidden = ring[by].tag = by;
  into_constant = table;
  into_sparse = nowhere = sparse;
  ring[0].next = ring;
}

kernel void initial(global uint *out) {
  uint wrong = 0, bit = 1, any_large = 0;
  EXPECT(small == -3 && flag && wide == 0x0123456789abcdef);
  EXPECT(all(three == (float3)(1.5f, -2, 3)) && bytes.s0 == 1 && bytes.sf == 16 && all(longs == -5));
  EXPECT(sparse[0] == 0 && sparse[7] == 1 && sparse[298] == 0 && sparse[299] == 2);
  EXPECT(text[3] == 't' && text[4] == 0 && either.word == 0x3f800000);
  EXPECT(aligned == 9 && fixed == 11 && watched == 12 && without_space == 13 && hidden == 14);
  for (uint i = 0; i < 12288; i++)
    any_large |= large[i];
  EXPECT(!any_large && !counter);
  *out = wrong;
}

kernel void pointers(global uint *out) {
  uint wrong = 0, bit = 1;
  EXPECT(*into_constant == 16 && into_sparse == &sparse[299] && !nowhere);
  EXPECT(ring[0].next->tag == 'b' && ring[0].next->next == ring && ring[0].next->lanes.z == 6);
  *out = wrong;
}

kernel void alignments(global uint *out) {
  uint wrong = 0, bit = 1;
  volatile uintptr_t places[] = {(uintptr_t)&aligned, (uintptr_t)&longs, (uintptr_t)&three};
  EXPECT(places[0] % 128 == 0 && places[1] % 128 == 0 && places[2] % 16 == 0);
  *out = wrong;
}

kernel void fill(uint step) {
  large[get_global_id(0)] += step * get_global_id(0);
  atomic_inc(&counter);
}

kernel void copy(global uint *out) { out[get_global_id(0)] = large[get_global_id(0)] + counter; }

uint next_of_first(void) {
  static global uint serial = 10;
  return serial++;
}

uint next_of_second(void) {
  static global uint serial;
  return serial++;
}

kernel void serials(global uint *out) {
  static global uint serial = 500;
  next_of_first();
  vstore3((uint3)(next_of_first(), next_of_second(), serial++), 0, out);
}
