//@ start_clock stop_clock median_seconds
static double laps[20000], lap_started;
static size_t lap_count;

static void start_clock(void) { lap_started = now(); }

static void stop_clock(void) { laps[lap_count++] = now() - lap_started; }

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Of several laps, the first only warms up. */
static double median_seconds(void) {
    size_t first = lap_count > 1;
    qsort(laps + first, lap_count - first, sizeof *laps, by_value);
    return laps[first + (lap_count - first) / 2];
}

//@ more_laps
/* For a second after the first, and at least five. */
static int more_laps(void) {
    static double deadline;
    alarm(PATIENCE_SECONDS);
    if (lap_count == 1)
        deadline = now() + 1;
    return lap_count < 6 || (lap_count < sizeof laps / sizeof *laps && now() < deadline);
}

//@ expect_at_most
static void expect_at_most(const char *metric, double figure, double limit, const char *unit) {
    fprintf(stderr, "%s: %.4g %s, where at most %.4g is right\n", metric, figure, unit, limit);
    if (!(figure <= limit))
        fail("%s is %.2f times its limit", metric, figure / limit);
}

//@ expect_at_least
static void expect_at_least(const char *metric, double figure, double limit, const char *unit) {
    fprintf(stderr, "%s: %.4g %s, where at least %.4g is right\n", metric, figure, unit, limit);
    if (!(figure >= limit))
        fail("%s is %.3g of its limit", metric, figure / limit);
}

//@ turn_caches_off
static void turn_caches_off(void) {
    setenv("POCL_KERNEL_CACHE", "0", 0);
    setenv("CUDA_CACHE_DISABLE", "1", 0);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
    setenv("NEO_CACHE_PERSISTENT", "0", 0);
    setenv("AMD_COMGR_CACHE", "0", 0);
}

//@ make_binary
static const unsigned char *binary;
static size_t binary_size;

static void make_binary(const char *text, const char *with) {
    cl_program program = MAKE(clCreateProgramWithSource(context, 1, &text, NULL, &error));
    CHECK_BUILD(program, clBuildProgram(program, 1, &device, with, NULL, NULL));
    CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof binary_size, &binary_size, NULL));
    binary = zeros(binary_size);
    CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    CHECK(clReleaseProgram(program));
    alarm(PATIENCE_SECONDS);
}

