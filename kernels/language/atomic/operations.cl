/* Every atomic operation on type T in address space SPACE. With ORDER they are those of OpenCL C
   2.0, on type ATOMIC_T; otherwise PREFIX is atomic or atom. */
#ifdef cl_khr_int64_base_atomics
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#endif
#ifdef cl_khr_int64_extended_atomics
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#endif
#ifdef ENABLE_INT32_EXTENSIONS
#pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_global_int32_extended_atomics : enable
#pragma OPENCL EXTENSION cl_khr_local_int32_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_local_int32_extended_atomics : enable
#endif

#ifdef ORDER
#define SCOPE memory_scope_work_group
typedef ATOMIC_T cell_t;
#define INIT(p, v) atomic_init(p, v)
#define LOAD(p) atomic_load_explicit(p, memory_order_relaxed, SCOPE)
#define FETCH(op, p, v) atomic_fetch_##op##_explicit(p, (T)(v), ORDER, SCOPE)
#define INC(p) FETCH(add, p, 1)
#define DEC(p) FETCH(sub, p, 1)
#define XCHG(p, v) atomic_exchange_explicit(p, v, ORDER, SCOPE)
T cmpxchg(volatile SPACE cell_t *p, T expected, T desired) {
  atomic_compare_exchange_strong_explicit(p, &expected, desired, ORDER, memory_order_relaxed,
                                          SCOPE);
  return expected;
}
#else
#define PASTE(a, b) a##b
#define NAME(prefix, op) PASTE(prefix, op)
typedef T cell_t;
#define INIT(p, v) (*(p) = (v))
#define LOAD(p) (*(p))
/* Pasted at once, since a driver may define min and max as macros. */
#define FETCH(op, p, v) NAME(PREFIX, _##op)(p, (T)(v))
#define INC(p) NAME(PREFIX, _inc)(p)
#define DEC(p) NAME(PREFIX, _dec)(p)
#define XCHG(p, v) NAME(PREFIX, _xchg)(p, v)
#define cmpxchg NAME(PREFIX, _cmpxchg)
#endif

enum { ADD, SUB, UP, DOWN, LEAST, MOST, AND, OR, XOR, SWAPPED, DISPLACED, RETRIED, CELLS };

/* Each result is the value that the operation before it left. */
void chain(volatile SPACE cell_t *cell, global T *out, T low, T high) {
  INIT(cell, low);
  *out++ = FETCH(max, cell, high);
  *out++ = FETCH(min, cell, low);
  *out++ = FETCH(add, cell, 7);
  *out++ = FETCH(sub, cell, 3);
  *out++ = INC(cell);
  *out++ = XCHG(cell, high);
  *out++ = DEC(cell);
  *out++ = FETCH(xor, cell, low);
  *out++ = FETCH(or, cell, 0xff0);
  *out++ = FETCH(and, cell, 0x3c);
  *out++ = cmpxchg(cell, low, high); /* does not match */
  *out++ = cmpxchg(cell, LOAD(cell), low);
  *out = LOAD(cell);
}

/* One work-group of 64 contends for each cell. No result depends on the order. */
kernel void k(volatile SPACE cell_t *cells, global const T *operands, global T *totals,
              global T *returned) {
  size_t me = get_local_id(0);
  T mine = operands[me], bit = (T)1 << (me % 15 * sizeof(T) / 2);
  if (me < CELLS) INIT(&cells[me], operands[32]);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  FETCH(add, &cells[ADD], mine);
  FETCH(sub, &cells[SUB], mine);
  INC(&cells[UP]);
  DEC(&cells[DOWN]);
  FETCH(min, &cells[LEAST], mine);
  FETCH(max, &cells[MOST], mine);
  FETCH(and, &cells[AND], ~bit);
  FETCH(or, &cells[OR], bit);
  FETCH(xor, &cells[XOR], mine);
  T displaced = XCHG(&cells[SWAPPED], mine);
  FETCH(add, &cells[DISPLACED], displaced);
  T seen = 0, guess;
  do {
    guess = seen;
    seen = cmpxchg(&cells[RETRIED], guess, guess + 3);
  } while (seen != guess);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  if (me != 0) return;
  /* Whichever value was exchanged in last, with all that it displaced, makes the same sum. */
  for (int i = 0; i < SWAPPED; i++) totals[i] = LOAD(&cells[i]);
  totals[SWAPPED] = LOAD(&cells[SWAPPED]) + LOAD(&cells[DISPLACED]);
  totals[SWAPPED + 1] = LOAD(&cells[RETRIED]);
  chain(cells, returned, operands[0], operands[63]);
}
