/* Each kernel maps a number to a result, along a path that depends on the number. */
#define KERNEL(name)                                                                               \
  kernel void name(global uint *data) {                                                            \
    data[get_global_id(0)] = name##_of(data[get_global_id(0)]);                                    \
  }

uint collatz_of(uint n) {
  uint steps = 0;
  for (n++; n != 1; steps++) n = n % 2 ? 3 * n + 1 : n / 2;
  return steps;
}
KERNEL(collatz)

uint fall_through_of(uint n) {
  uint r = 0;
  switch (n % 7) {
  case 0: r += 1; /* falls through */
  case 1: r += 2; break;
  default: r += 4; /* falls through */
  case 4: r += 8; break;
  case 5: return n;
  }
  return r;
}
KERNEL(fall_through)

uint sparse_switch_of(uint n) {
  switch ((long)n * n * 0x40000000 - 0x40000000) {
  case -0x40000000L: return 1;
  case 0: return 2;
  case 0xc0000000L: return 3;
  case 0x200000000L: return 4;
  case 0x3fc0000000L: return 5;
  }
  return 0;
}
KERNEL(sparse_switch)

uint nested_loops_of(uint n) {
  uint r = 0;
  for (uint i = 0; i < n; i++) {
    if (i % 3 == 1) continue;
    uint j = 0;
    do {
      if (i * j > n) break;
      r += j;
    } while (++j < i);
  }
  return r;
}
KERNEL(nested_loops)

/* In a switch, `break` leaves the switch and `continue` goes on with the loop. */
uint switch_in_loop_of(uint n) {
  uint r = 0;
  for (; n; n /= 3) {
    switch (n % 3) {
    case 0: continue;
    case 1: r += 1; break;
    case 2: r += 5;
    }
    r *= 2;
  }
  return r;
}
KERNEL(switch_in_loop)

uint goto_out_of(uint n) {
  uint a, b;
  for (a = 2; a < 6; a++)
    for (b = a; b < 8; b++)
      if (a * b == n) goto found;
  return 0;
found:
  return 10 * a + b;
}
KERNEL(goto_out)

bool note(uint *trace, uint digit, bool result) {
  *trace = 10 * *trace + digit;
  return result;
}

uint short_circuit_of(uint n) {
  uint trace = 0;
  if ((note(&trace, 1, n & 1) && note(&trace, 2, n & 2)) || note(&trace, 3, n & 4))
    n & 8 ? note(&trace, 4, true) : note(&trace, 5, true);
  return trace;
}
KERNEL(short_circuit)

/* The counter is the same in all work-items that are still in the loop, but not after it. */
uint counter_after_loop_of(uint n) {
  uint i = 0;
  while (i * i < n) i++;
  return i;
}
KERNEL(counter_after_loop)

uint private_stores_of(uint n) {
  uint p[4] = {1, 2, 3, 4};
  for (uint i = 0; i < n % 5; i++) p[i * i % 3] += n;
  for (uint i = 1; i <= n % 4; i++) p[rotate(i, 31u) & 3] ^= i;
  return p[0] + 2 * p[1] + 3 * p[2] + p[n & 3];
}
KERNEL(private_stores)

uint private_sort_of(uint n) {
  uchar digits[4] = {n * 7 % 10, n % 10, n * n % 10, 5};
  for (int i = 1; i < 4; i++) {
    uchar moving = digits[i];
    int j = i;
    for (; j > 0 && digits[j - 1] > moving; j--) digits[j] = digits[j - 1];
    digits[j] = moving;
  }
  return 1000 * digits[3] + 100 * digits[2] + 10 * digits[1] + digits[0];
}
KERNEL(private_sort)

/* The guard is all that keeps a lane from dividing by zero. */
uint guarded_division_of(uint n) {
  uint divisor = n % 4;
  return divisor ? 100 / divisor + n % divisor : n;
}
KERNEL(guarded_division)

uint wrapping_counter_of(uint n) {
  uint steps = 0;
  for (uchar i = 250; i != n; i++) steps++;
  return steps;
}
KERNEL(wrapping_counter)

kernel void double_all(global int *data) { data[get_global_id(0)] *= 2; }

kernel void calls_kernel(global int *data) {
  double_all(data);
  data[get_global_id(0)] += 1;
}
