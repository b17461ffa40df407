/* From calls to records to C, on a driver that only hands out objects. */
#include "tests/unit/unit.h"

#include "opencl/c/program.h"
#include "opencl/record/call.h"

#include <semaphore.h>
#include <stdlib.h>

static struct ocl_recorder *recorder;
static char *written;
static size_t written_size;
static char objects[4096];
static sem_t waiting, completed;
static ocl_record_list seen_by_driver;

static ocl_record_list records_so_far(void) {
    return records_read(test_pool, pool_copy(test_pool, written, written_size), written_size);
}

static uint64_t driver(struct ocl_invocation given) {
    static atomic_size_t used = 16;
    const struct ocl_entry *entry = &ocl_entries[given.call];
    for (size_t i = 0; i < entry->arity; i++) {
        const struct ocl_parameter *parameter = &entry->parameters[i];
        void **place = (void **)(uintptr_t)given.args[i];
        for (size_t n = 0; place && parameter->role == ROLE_NEW_OBJECTS &&
                           n < ocl_element_count(given, parameter);
             n++)
            place[n] = &objects[ocl_call_is_query(given.call) ? 1 + n : used++];
    }
    if (given.call == OCL_CALL_clUnloadCompiler)
        seen_by_driver = records_so_far();
    if (given.call == OCL_CALL_clSetUserEventStatus)
        sem_post(&completed);
    if (given.call == OCL_CALL_clWaitForEvents && sem_post(&waiting) == 0)
        sem_wait(&completed);
    return entry->result.role == ROLE_CODE ? 0 : (uintptr_t)&objects[used++];
}

static uint64_t recording(struct ocl_invocation given) {
    return recorder_call(recorder, driver, given);
}

static void close_recording(void *file) {
    fclose(file);
    free(written);
}

static void start(void) {
    static atomic_int last_call;
    ocl_load(&(struct ocl_hooks){.last_call = &last_call});
    ocl_add_layer(recording);
    sem_init(&waiting, 0, 0);
    sem_init(&completed, 0, 0);
    FILE *file = open_memstream(&written, &written_size);
    pool_defer(test_pool, close_recording, file);
    recorder = recorder_new(test_pool, file);
    recorder_lock(recorder);
    recorder_give(recorder, objects, "platform");
    recorder_unlock(recorder);
}

static void a_record_comes_back_as_it_was(void) {
    start();
    recorder_lock(recorder);
    struct ocl_operand data = OPERAND(DATA, .text = "label", "a\0b", 3, SCALAR(CHAR));
    RECORD_CHECKED(recorder, EXPECT, false, operand_number(UINT64_MAX), operand_real(-0.5),
                   operand_function("f", OPERANDS(test_pool, data, OPERAND(OBJECT, 300, .id = 7))));
    recorder_unlock(recorder);
    ocl_record_list records = records_so_far();
    CU_ASSERT_FATAL(records.count == 2);
    struct ocl_record record = records.items[1];
    CU_ASSERT(record.kind == OCL_RECORD_EXPECT && record.broken && record.sequence == 1);
    CU_ASSERT(record.thread && record.time >= records.items[0].time && record.time > 0);
    CU_ASSERT(operand_at(record.operands, 0).number == UINT64_MAX);
    CU_ASSERT(operand_at(record.operands, 1).number == operand_real(-0.5).number);
    ocl_operand_list items = operand_at(record.operands, 2).items;
    struct ocl_operand back = operand_at(items, 0);
    CU_ASSERT(back.size == 3 && memcmp(back.bytes, "a\0b", 3) == 0 && back.type == SCALAR(CHAR));
    CU_ASSERT(text_equal(back.text, "label"));
    CU_ASSERT(operand_at(items, 1).id == 7 && operand_at(items, 1).number == 300);

    size_t before = 0;
    for (size_t size = 0; size < written_size; size++) {
        size_t count = records_read(test_pool, written, size).count;
        CU_ASSERT(count >= before && count < 2);
        before = count;
    }
}

static void a_call_is_in_the_file_before_it_is_made(void) {
    start();
    OCL(clUnloadCompiler)();
    CU_ASSERT_FATAL(seen_by_driver.count == 2);
    CU_ASSERT(seen_by_driver.items[1].call == OCL_CALL_clUnloadCompiler);
    CU_ASSERT_PTR_NULL(seen_by_driver.items[1].returned);
    CU_ASSERT_PTR_NOT_NULL(records_so_far().items[1].returned);
}

static void every_entry_point_is_recorded(void) {
    start();
    sem_post(&completed);
    for (enum ocl_call call = OCL_NO_CALL + 1; call < OCL_CALL_COUNT; call++)
        ocl_invoke((struct ocl_invocation){call, (uint64_t[OCL_MOST_PARAMETERS]){0}});
    ocl_record_list records = records_so_far();
    size_t whole = 0;
    LIST_EACH (record, records)
        whole += record->returned && record->operands.count == ocl_entries[record->call].arity + 1;
    CU_ASSERT_EQUAL(whole, OCL_CALL_COUNT - 1);
}

static void equal_data_is_stored_once(void) {
    enum { BYTES = 100000 };
    start();
    char *data = pool_alloc(test_pool, BYTES, 1);
    for (int i = 0; i < 6; i++) {
        data[0] = (char)(i % 2);
        OCL(clCreateBuffer)
        (NULL, CL_MEM_COPY_HOST_PTR, BYTES, pool_copy(test_pool, data, BYTES), NULL);
    }
    CU_ASSERT(written_size > 2 * BYTES && written_size < 2 * BYTES + 2000);
    ocl_record_list records = records_so_far();
    char turn = 0;
    LIST_EACH (record, records)
        if (record->call)
            CU_ASSERT(*(const char *)operand_at(record->operands, 3).bytes == turn++ % 2);
}

static cl_command_queue queues[2];
static cl_event gate;

static void *wait_on_the_second_queue(void *unused) {
    cl_event marker = NULL;
    OCL(clEnqueueMarkerWithWaitList)(queues[1], 1, &gate, &marker);
    OCL(clWaitForEvents)(1, &marker);
    return unused;
}

static void two_threads_queues_and_devices_give_one_program(void) {
    start();
    cl_device_id devices[3];
    cl_platform_id platform = (cl_platform_id)objects;
    OCL(clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, 3, devices, NULL);
    OCL(clGetDeviceIDs)(platform, CL_DEVICE_TYPE_CPU, 1, devices, NULL);
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (intptr_t)platform, 0};
    cl_context context = OCL(clCreateContext)(properties, 2, devices, NULL, NULL, NULL);
    for (int i = 0; i < 2; i++)
        queues[i] = OCL(clCreateCommandQueue)(context, devices[i], 0, NULL);
    gate = OCL(clCreateUserEvent)(context, NULL);
    pthread_t other;
    CU_ASSERT_FATAL(pthread_create(&other, NULL, wait_on_the_second_queue, NULL) == 0);
    sem_wait(&waiting);
    OCL(clFlush)(queues[0]);
    OCL(clSetUserEventStatus)(gate, CL_COMPLETE);
    pthread_join(other, NULL);

    ocl_record_list records = records_so_far();
    LIST_EACH (record, records)
        if (record->call)
            CU_ASSERT_EQUAL(record->thread != records.items[0].thread,
                            record->call == OCL_CALL_clEnqueueMarkerWithWaitList ||
                                record->call == OCL_CALL_clWaitForEvents);
    struct c_program program = c_program_from(test_pool, records, &(struct c_plan){0});
    CU_ASSERT_PTR_NULL(program.obstacle);
    CU_ASSERT_STRING_EQUAL(
        text_join(test_pool, &program.statements, "\n"),
        "cl_device_id devices1[3] = {0};\n"
        "CALL(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 3, devices1, NULL));\n"
        "REQUIRE(devices1[0]);\n"
        "REQUIRE(devices1[1]);\n"
        "cl_context context1 = MAKE(clCreateContext((cl_context_properties[]){CL_CONTEXT_PLATFORM, "
        "(intptr_t)platform, 0}, 2, (cl_device_id[]){devices1[0], devices1[1]}, NULL, NULL, "
        "&error));\n"
        "cl_command_queue queue1 = MAKE(clCreateCommandQueue(context1, devices1[0], 0, &error));\n"
        "cl_command_queue queue2 = MAKE(clCreateCommandQueue(context1, devices1[1], 0, &error));\n"
        "cl_event event1 = MAKE(clCreateUserEvent(context1, &error));\n"
        "cl_event event2 = 0;\n"
        "CHECK(clEnqueueMarkerWithWaitList(queue2, 1, &event1, &event2));\n"
        "CHECK(clFlush(queue1));\n"
        "CHECK(clSetUserEventStatus(event1, CL_COMPLETE));\n"
        "CHECK(clWaitForEvents(1, &event2));");
}

static void CL_CALLBACK on_release(cl_mem memory, void *data) {
    (void)memory, (void)data;
}

static void a_callback_gives_no_program(void) {
    start();
    OCL(clSetMemObjectDestructorCallback)(NULL, on_release, NULL);
    CU_ASSERT(text_equal(c_program_from(test_pool, records_so_far(), &(struct c_plan){0}).obstacle,
                         "it gives clSetMemObjectDestructorCallback a callback"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(a_record_comes_back_as_it_was),
    UNIT_TEST(a_call_is_in_the_file_before_it_is_made),
    UNIT_TEST(every_entry_point_is_recorded),
    UNIT_TEST(equal_data_is_stored_once),
    UNIT_TEST(two_threads_queues_and_devices_give_one_program),
    UNIT_TEST(a_callback_gives_no_program),
    {0},
};
