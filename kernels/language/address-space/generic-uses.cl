/* Generic pointers in the places where a compiler loses track of their space. Each work-item has 32
   bytes in each of the three spaces, of which `space` picks one at run time, and writes a word whose
   bit N is set if the Nth EXPECT of the kernel was not met.
   `turn` is 2, which the compiler cannot know. A build option picks the kernel. */
#define EXPECT(claim)                                                                              \
  wrong |= (claim) ? 0 : bit;                                                                      \
  bit <<= 1

#define BEGIN                                                                                      \
  local int8 locals[24];                                                                           \
  uint me = get_local_id(0), space = (get_global_id(0) + turn) % 3, wrong = 0, bit = 1;            \
  global int8 *in_global = globals + get_global_id(0);                                             \
  local int8 *in_local = locals + me;                                                              \
  const int8 steps = (int8)(0, 1, 2, 3, 4, 5, 6, 7);                                               \
  int8 in_private = 300 + steps;                                                                   \
  *in_global = 100 + steps;                                                                        \
  *in_local = 200 + steps;                                                                         \
  int *g = (global int *)in_global, *l = (local int *)in_local, *v = (private int *)&in_private;   \
  int *p = space == 0 ? g : space == 1 ? l : v, first = 100 * (space + 1)
/* What `p` leads to, read through its own space. */
#define NAMED (space == 0 ? *in_global : space == 1 ? *in_local : in_private)
#define END out[get_global_id(0)] = wrong
#define KERNEL kernel void k(global uint *out, global int8 *globals, uint turn)

#ifdef USE_conversions
/* Where spaces share one memory, a conversion to another space may succeed too. */
__attribute__((noinline)) int read_as(const int *p, uint space) {
  return space == 0 ? *to_global(p) : space == 1 ? *to_local(p) : *to_private(p);
}

KERNEL {
  BEGIN;
  EXPECT(read_as(p, space) == first);
  EXPECT(read_as(p + 7, space) == first + 7);
  EXPECT(to_global(g) == (global int *)in_global);
  EXPECT(to_local(l) == (local int *)in_local);
  EXPECT(to_private(v) == (private int *)&in_private);
  EXPECT(read_as((int *)(void *)((char *)p + 4 * turn), space) == first + turn);
  EXPECT(*(int *)(uintptr_t)p == first);
  END;
}
#endif

#ifdef USE_comparisons
KERNEL {
  BEGIN;
  EXPECT((p == g) == (space == 0) && (p == l) == (space == 1) && (p == v) == (space == 2));
  EXPECT((p == (global int *)in_global) == (space == 0));
  EXPECT((p == (local int *)in_local) == (space == 1));
  EXPECT(&p[turn] - p == turn && p < p + turn && (char *)(p + turn) - (char *)p == 4 * turn);
  EXPECT(p != NULL && p);
  /* A null pointer stays one in every space, whatever its bits there. */
  global int *no_global = turn ? NULL : (global int *)in_global;
  local int *no_local = turn ? NULL : (local int *)in_local;
  private int *no_private = turn ? NULL : (private int *)&in_private;
  int *none = space == 0 ? (int *)no_global : space == 1 ? (int *)no_local : (int *)no_private;
  EXPECT(none == NULL);
  EXPECT(!(local int *)none && !(global int *)none && !(private int *)none);
  END;
}
#endif

#ifdef USE_stored
typedef struct link { struct link *next; int *value; } link;
__attribute__((noinline)) int *larger(int *a, int *b) { return *a > *b ? a : b; }
__attribute__((noinline)) void exchange(int **a, int **b) {
  int *kept = *a;
  *a = *b;
  *b = kept;
}

KERNEL {
  local link shared[24];
  BEGIN;
  link tail = {NULL, g}, head = {&shared[me], p};
  shared[me] = (link){&tail, v};
  int sum = 0;
  for (link *at = &head; at; at = at->next)
    sum += at->value[turn];
  EXPECT(sum == first + 400 + 3 * turn);
  EXPECT(*larger(p, l) == max(first, 200));
  exchange(&head.value, &shared[me].value);
  EXPECT(*head.value == 300 && *shared[me].value == first);
  /* The pointer changes its space in each round. */
  int *walker = g, *others[2] = {l, v};
  for (uint i = 0; i < 3 * turn; i++) {
    walker[1] += 10;
    exchange(&walker, &others[i % 2]);
  }
  EXPECT((*in_global).s1 + (*in_local).s1 + in_private.s1 == 603 + 30 * turn);
  END;
}
#endif

#ifdef USE_widths
KERNEL {
  BEGIN;
  int8 expected = first + steps;
  EXPECT(all(*(int8 *)p == expected) && all(vload3(1, p + 1) == expected.s456));
  ((uchar *)p)[4 + turn] = 0;
  ((uchar *)&expected)[4 + turn] = 0;
  ((int2 *)p)[1].y = expected.s3 = -7;
  vstore2((int2)(8, 9), 2, p + 1);
  expected.s56 = (int2)(8, 9);
  EXPECT(all(NAMED == expected));
  END;
}
#endif

#ifdef USE_structs
typedef struct { char tag; short pair[3]; int rest[6]; } record;

KERNEL {
  local record records[24];
  BEGIN;
  record own, *r = space ? (space == 1 ? (record *)&records[me] : (record *)&own) : (record *)in_global;
  record made = {1, {2, 3, 4}, {5, 6, 7, 8, 9, first}};
  *r = made;
  r->pair[turn] += 10;
  record copy = *r;
  EXPECT(copy.tag == 1 && copy.pair[0] + copy.pair[1] + copy.pair[2] == 19 && copy.rest[5] == first);
  EXPECT(space != 1 || records[me].rest[4] == 9);
  EXPECT(space != 2 || own.rest[4] == 9);
  END;
}
#endif

#ifdef USE_aliases
/* A write through a generic pointer must be seen through a named one, and the other way round. */
KERNEL {
  BEGIN;
  global int *named_global = (global int *)in_global;
  local int *named_local = (local int *)in_local;
  int before = *named_global + *named_local;
  *p = 1;
  EXPECT(*named_global + *named_local == (space == 2 ? before : before - first + 1));
  *named_global = 2;
  *named_local = 3;
  EXPECT(*p == (space == 2 ? 1 : 2 + space));
  volatile int *watched = p;
  *watched = me;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  int *neighbour = (local int *)&locals[(me + 3) % 24];
  EXPECT(*neighbour == (space == 1 ? (me + 3) % 24 : 3));
  END;
}
#endif

#ifdef USE_builtins
KERNEL {
  local float4 local_floats[24];
  BEGIN;
  float4 private_floats;
  float4 *f4 = space == 0 ? (float4 *)in_global : space == 1 ? (float4 *)&local_floats[me] : (float4 *)&private_floats;
  EXPECT(all(frexp((float4)(1, 2, 4, 8) * turn, (int4 *)p + 1) == 0.5f) && NAMED.s7 == 5);
  EXPECT(remquo(7.0f * turn, 2.0f * turn, p + 5) == -1.0f * turn && NAMED.s5 % 8 == 4);
  lgamma_r(-0.5f, p + 6);
  EXPECT(NAMED.s6 == -1);
  EXPECT(all(fract((float4)(2.25f * turn), f4) == 0.25f * turn) && (*f4).w == 2 * turn);
  EXPECT(modf(-3.25f * turn, (float *)f4) == -0.25f * turn && (*f4).x == -3.0f * turn);
  sincos(0.0f * turn, (float *)f4);
  EXPECT((*f4).x == 1);
  vstore_half4((float4)(1, 2, 3, 4) * turn, 1, (half *)f4);
  EXPECT(vload_half(6, (half *)f4) == 3 * turn);
  END;
}
#endif

#ifdef USE_atomics
__attribute__((noinline)) int count(volatile atomic_int *counter, int by) {
  return atomic_fetch_add_explicit(counter, by, memory_order_relaxed, memory_scope_work_group);
}

KERNEL {
  local atomic_int in_group;
  BEGIN;
  global atomic_int *in_buffer = (global atomic_int *)(globals + 24 * get_group_id(0));
  if (me == 0)
    atomic_init(&in_group, 100);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  volatile atomic_int *counter = me % 3 ? (atomic_int *)&in_group : (atomic_int *)in_buffer;
  count(counter, turn);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  int total = 100 + (me % 3 ? 16 : 8) * turn;
  EXPECT(atomic_load_explicit(counter, memory_order_relaxed, memory_scope_work_group) == total);
  /* A failed exchange leaves what it found where its second pointer leads. */
  EXPECT(!atomic_compare_exchange_strong_explicit(counter, p + 7, 0, memory_order_relaxed,
                                                  memory_order_relaxed, memory_scope_work_group));
  EXPECT(NAMED.s7 == total);
  END;
}
#endif
