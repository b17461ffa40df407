/* A program for `clgate capture` to record. Its argument chooses what it does. */
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_gl.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OK(call) require((call) == CL_SUCCESS, __LINE__)

enum { COUNT = 4096 };

static cl_platform_id platform;
static cl_device_id device;
static cl_context context;
static cl_command_queue queue;

static void require(int holds, int line) {
    if (holds)
        return;
    fprintf(stderr, "application.c:%d failed\n", line);
    exit(9);
}

static cl_program built(const char *source, const char *options) {
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    OK(clBuildProgram(program, 0, NULL, options, NULL, NULL));
    return program;
}

static cl_mem buffer(size_t count) {
    return clCreateBuffer(context, CL_MEM_READ_WRITE, count * sizeof(cl_int), NULL, NULL);
}

/* With the buffers up to the first NULL. */
static void launch(cl_program program, const char *name, size_t items, const cl_mem *buffers) {
    cl_kernel kernel = clCreateKernel(program, name, NULL);
    for (cl_uint i = 0; buffers[i]; i++)
        OK(clSetKernelArg(kernel, i, sizeof(cl_mem), &buffers[i]));
    OK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL));
    OK(clReleaseKernel(kernel));
}

/* Each kernel works on what the one before it gave. */
static void chain(void) {
    cl_program program =
        built("#include \"factor.h\"\n#define I get_global_id(0)\n"
              "kernel void count(global int *x) { x[I] += I * FACTOR; }\n"
              "kernel void root(global const int *x, global uchar *y) {\n"
              "  ((global float *)y)[I] = sqrt((float)x[I]) * 1.0f; }\n"
              "kernel void pick(global const int *x, global int *picked, global int *n) {\n"
              "  int i = I; if (x[i] % 3 == 0) picked[atomic_inc(n)] = i; }\n",
              "-I include");
    cl_mem x = buffer(COUNT), y = buffer(COUNT), picked = buffer(COUNT), n = buffer(1);
    OK(clEnqueueFillBuffer(queue, x, &(cl_int){0}, 4, 0, 4 * COUNT, 0, NULL, NULL));
    OK(clEnqueueFillBuffer(queue, n, &(cl_int){0}, 4, 0, 4, 0, NULL, NULL));
    for (int i = 0; i < 5; i++)
        launch(program, "count", COUNT, (cl_mem[]){x, NULL});
    launch(program, "root", COUNT, (cl_mem[]){x, y, NULL});
    launch(program, "pick", COUNT, (cl_mem[]){x, picked, n, NULL});
}

static void put_by_user_event(cl_mem all, size_t index) {
    static cl_int late = -1, early = -2;
    cl_command_queue other = clCreateCommandQueue(context, device, 0, NULL);
    cl_event gate = clCreateUserEvent(context, NULL);
    OK(clEnqueueWriteBuffer(other, all, CL_FALSE, 4 * index, 4, &late, 1, &gate, NULL));
    OK(clEnqueueWriteBuffer(queue, all, CL_TRUE, 4 * index, 4, &early, 0, NULL, NULL));
    late = 14;
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clFinish(other));
}

static void put_by_image(cl_mem all, size_t index) {
    const size_t origin[3] = {1, 1, 0}, one[3] = {1, 1, 1};
    cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, 4, 4, .image_depth = 77};
    cl_mem image = clCreateImage(context, 0, &(cl_image_format){CL_RGBA, CL_UNSIGNED_INT8}, &shape,
                                 NULL, NULL);
    size_t pitch;
    cl_int *pixel = clEnqueueMapImage(queue, image, CL_TRUE, CL_MAP_WRITE, origin, one, &pitch,
                                      NULL, 0, NULL, NULL, NULL);
    *pixel = 15;
    OK(clEnqueueUnmapMemObject(queue, image, pixel, 0, NULL, NULL));
    OK(clEnqueueCopyImageToBuffer(queue, image, all, origin, one, 4 * index, 0, NULL, NULL));
    OK(clReleaseMemObject(image));
}

/* Through a pointer that is stored in shared memory. */
static void put_by_svm(cl_program program, cl_mem all) {
    cl_int **holder = clSVMAlloc(context, CL_MEM_READ_WRITE, sizeof *holder, 0);
    cl_int *value = clSVMAlloc(context, CL_MEM_READ_WRITE, sizeof *value, 0);
    OK(clEnqueueSVMMemcpy(queue, CL_TRUE, value, &(cl_int){17}, sizeof *value, 0, NULL, NULL));
    OK(clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_WRITE, holder, sizeof *holder, 0, NULL, NULL));
    *holder = value;
    OK(clEnqueueSVMUnmap(queue, holder, 0, NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "follow", NULL);
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &all));
    OK(clSetKernelArgSVMPointer(kernel, 1, holder));
    OK(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, sizeof value, &value));
    OK(clEnqueueTask(queue, kernel, 0, NULL, NULL));
    OK(clFinish(queue));
    clSVMFree(context, value);
    clSVMFree(context, holder);
}

/* Brings the numbers 10 to 17 to the device, each in another way, and prints what arrives. */
static void routes(void) {
    static cl_int in_place[1024] = {10}, relayed = -3;
    cl_program program = built(
        "kernel void follow(global int *all, global ulong *p) { all[7] = *(global int *)*p; }\n"
        "kernel void gather(global const int *all, global int *out) {\n"
        "  out[get_global_id(0)] = all[get_global_id(0)]; }\n",
        "");
    cl_mem all = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, sizeof in_place, in_place, NULL);
    cl_int *mapped =
        clEnqueueMapBuffer(queue, all, CL_TRUE, CL_MAP_WRITE, 4, 4, 0, NULL, NULL, NULL);
    *mapped = 11;
    OK(clEnqueueUnmapMemObject(queue, all, mapped, 0, NULL, NULL));
    cl_mem part = clCreateSubBuffer(all, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                    &(cl_buffer_region){2048, 64}, NULL);
    OK(clEnqueueFillBuffer(queue, part, &(cl_int){12}, 4, 0, 64, 0, NULL, NULL));
    OK(clEnqueueCopyBuffer(queue, all, all, 2048, 8, 4, 0, NULL, NULL));
    cl_mem source = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 4, &(cl_int){13}, NULL);
    OK(clEnqueueReadBuffer(queue, source, CL_FALSE, 0, 4, &relayed, 0, NULL, NULL));
    OK(clEnqueueWriteBuffer(queue, all, CL_FALSE, 12, 4, &relayed, 0, NULL, NULL));
    put_by_user_event(all, 4);
    put_by_image(all, 5);
    OK(clEnqueueWriteBufferRect(queue, all, CL_TRUE, (size_t[]){24, 0, 0}, (size_t[]){4, 1, 0},
                                (size_t[]){4, 1, 1}, 0, 0, 8, 0, (cl_int[]){0, 0, 0, 16}, 0, NULL,
                                NULL));
    put_by_svm(program, all);
    /* Programs write to such buffers. */
    cl_mem out = clCreateBuffer(context, CL_MEM_READ_ONLY, 8 * sizeof(cl_int), NULL, NULL);
    cl_int got[8];
    launch(program, "gather", 8, (cl_mem[]){all, out, NULL});
    OK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, sizeof got, got, 0, NULL, NULL));
    for (int i = 0; i < 8; i++)
        printf("%d ", got[i]);
}

/* Compiles and links, with a header that a macro names, unless the file `cache` has the binary. */
static void cached(void) {
    static unsigned char binary[1 << 20];
    unsigned char *at = binary;
    FILE *file = fopen("cache", "rb");
    size_t size = file ? fread(binary, 1, sizeof binary, file) : 0;
    cl_program program = size ? clCreateProgramWithBinary(context, 1, &device, &size,
                                                          (const unsigned char **)&at, NULL, NULL)
                              : NULL;
    puts(program ? "loaded" : "compiled");
    if (program) {
        OK(clBuildProgram(program, 0, NULL, "", NULL, NULL));
    } else {
        const char *source =
            "#define TEXT(x) #x\n#define PATH(x) TEXT(x)\n#include PATH(WHERE/factor.h)\n"
            "kernel void scale(global int *x) { *x = FACTOR; }\n";
        cl_program part = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
        OK(clCompileProgram(part, 0, NULL, getenv("OPTIONS"), 0, NULL, NULL, NULL, NULL));
        program = clLinkProgram(context, 0, NULL, "", 1, &part, NULL, NULL, NULL);
        OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
        OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof at, &at, NULL));
        file = fopen("cache", "wb");
        require(file && fwrite(binary, 1, size, file) == size && !fclose(file), __LINE__);
    }
    launch(program, "scale", 1, (cl_mem[]){buffer(1), NULL});
}

/* `times` launches of each of two kernels, which the faulty driver can run. */
static void simple(long times) {
    cl_program program = built("kernel void first(global int *x) { x[get_global_id(0)] += 1; }\n"
                               "kernel void second(global int *x) { x[get_global_id(0)] += 1; }\n",
                               "");
    built("kernel void spare(global int *x) {}", "");
    cl_mem x = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 16, (cl_int[]){1, 2, 3, 4}, NULL);
    for (long i = 0; i < times; i++) {
        launch(program, "first", 4, (cl_mem[]){x, NULL});
        launch(program, "second", 4, (cl_mem[]){x, NULL});
    }
}

/* For timing: `light` takes a tenth of the stream. */
static void spin(void) {
    cl_program program = built(
        "#define SPIN(rounds) uint v = x[get_global_id(0)]; "
        "for (int i = 0; i < rounds; i++) v = v * v + (v >> 7) + 1; x[get_global_id(0)] = v;\n"
        "kernel void heavy(global uint *x) { SPIN(3600) }\n"
        "kernel void light(global uint *x) { SPIN(400) }\n",
        "");
    cl_mem x = buffer(COUNT);
    launch(program, "heavy", COUNT, (cl_mem[]){x, NULL});
    launch(program, "light", COUNT, (cl_mem[]){x, NULL});
}

static void CL_CALLBACK on_host(void *unused) {
    (void)unused;
}

static void call_extension(void) {
    cl_int (*set_size)(cl_mem, cl_mem) =
        (cl_int(*)(cl_mem, cl_mem))clGetExtensionFunctionAddressForPlatform(
            platform, "clSetContentSizeBufferPoCL");
    require(set_size != NULL, __LINE__);
    OK(set_size(buffer(16), buffer(16)));
}

int main(int count, char **words) {
    OK(clGetPlatformIDs(1, &platform, NULL));
    OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    queue = clCreateCommandQueue(context, device, 0, NULL);
    for (int i = 1; i < count; i++) {
        if (!strcmp(words[i], "chain"))
            chain();
        else if (!strcmp(words[i], "routes"))
            routes();
        else if (!strcmp(words[i], "cached"))
            cached();
        else if (!strcmp(words[i], "spin"))
            spin();
        else if (!strcmp(words[i], "extension"))
            call_extension();
        else if (!strcmp(words[i], "killed"))
            raise(SIGKILL);
        else if (!strcmp(words[i], "native"))
            OK(clEnqueueNativeKernel(queue, on_host, &i, sizeof i, 0, NULL, NULL, 0, NULL, NULL));
        else if (!strcmp(words[i], "opengl"))
            clCreateFromGLBuffer(context, CL_MEM_READ_WRITE, 1, NULL);
        else if (!strcmp(words[i], "fine"))
            clSVMAlloc(context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, 64, 0);
        else
            simple(strtol(words[i], NULL, 10));
    }
    OK(clFinish(queue));
    return 0;
}
