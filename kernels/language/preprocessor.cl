#define PASTE(a, b) a##b
#define EXPANDED_PASTE(a, b) PASTE(a, b)
#define TEXT(x) #x
#define EXPANDED_TEXT(x) TEXT(x)
#define WIDTH 1024
#define TWICE(f, x) f(f(x))
#define TRIPLE(x) (3 * (x))
#define SPLI\
CED 6

kernel void macros(global int *out) {
  int grow = 1;
#define grow (grow + 10)
  *out++ = EXPANDED_PASTE(WIDTH, 5);
  *out++ = sizeof TEXT(WIDTH);
  *out++ = sizeof EXPANDED_TEXT(WIDTH);
  *out++ = TWICE(TRIPLE, 1 + 1);
  *out++ = grow;
  *out++ = SPLICED;
#undef WIDTH
#if defined WIDTH || NEVER_DEFINED
  *out++ = 0;
#elif (1 << 40) > 0xffffffff && -1 > 0u
  *out++ = 7;
#else
#error a skipped group is not compiled
#endif
#line 500
  *out++ = __LINE__;
}

kernel void literals(global long *out) {
  *out++ = 0777;
  *out++ = sizeof 0x7fffffff + sizeof 0xffffffff + sizeof 4294967295 + sizeof 1L;
  *out++ = -0x80000000 > 0;
  *out++ = '\377';
  *out++ = '\n' + '\x41';
  *out++ = sizeof("ab" "cd");
  *out++ = 0x1.8p4f;
  enum { FIRST = -2, SECOND, THIRD = SECOND + 10 };
  *out++ = THIRD;
}
