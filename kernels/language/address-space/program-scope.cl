global int counter = 40;
global int zeroed[4];
global struct { char tag; long2 pair; } record = {3, (long2)(4, 5)};
global int *global cursor = &zeroed[1];

int next_serial(void) {
  static global int serial = 100;
  return serial++;
}

kernel void advance(int by) {
  counter += by;
  record.pair.y *= by;
  *cursor++ = next_serial();
}

kernel void report(global int8 *out) {
  *out = (int8)(counter, (int)record.tag, convert_int2(record.pair), vload4(0, zeroed));
}
