/* What the words of entry_points.h stand for: a C type, a name, and then fields of struct
 * ocl_parameter. */
#pragma once

/* clang-format off */
#define WORD_PLATFORM(name)         cl_platform_id, name, ROLE_OBJECT, .object = OBJECT_PLATFORM
#define WORD_DEVICE(name)           cl_device_id, name, ROLE_OBJECT, .object = OBJECT_DEVICE
#define WORD_CONTEXT(name)          cl_context, name, ROLE_OBJECT, .object = OBJECT_CONTEXT
#define WORD_QUEUE(name)            cl_command_queue, name, ROLE_OBJECT, .object = OBJECT_QUEUE
#define WORD_MEM(name)              cl_mem, name, ROLE_OBJECT, .object = OBJECT_MEM
#define WORD_PROGRAM(name)          cl_program, name, ROLE_OBJECT, .object = OBJECT_PROGRAM
#define WORD_KERNEL(name)           cl_kernel, name, ROLE_OBJECT, .object = OBJECT_KERNEL
#define WORD_EVENT(name)            cl_event, name, ROLE_OBJECT, .object = OBJECT_EVENT
#define WORD_SAMPLER(name)          cl_sampler, name, ROLE_OBJECT, .object = OBJECT_SAMPLER
#define WORD_SIZE(name)             size_t, name, ROLE_NUMBER
#define WORD_UINT(name)             cl_uint, name, ROLE_NUMBER
#define WORD_BOOL(name)             cl_bool, name, ROLE_NUMBER, .family = FAMILY_BOOL
#define WORD_STATUS(name)           cl_int, name, ROLE_NUMBER, .family = FAMILY_STATUS
#define WORD_ENUM(name)             cl_uint, name, ROLE_NUMBER, .family = FAMILY_ENUM
#define WORD_FLAGS(name, of)        cl_bitfield, name, ROLE_NUMBER, .family = FAMILY_##of
#define WORD_TEXT(name)             const char *, name, ROLE_TEXT
#define WORD_ADDRESS(name, type)    type, name, ROLE_ADDRESS
#define WORD_FORMAT(name)           const cl_image_format *, name, ROLE_FORMAT
#define WORD_SHAPE(name)            const cl_image_desc *, name, ROLE_SHAPE
#define WORD_PROPERTIES(name, type) const type *, name, ROLE_PROPERTIES
#define WORD_CALLBACK(name, of)     ocl_on_##of, name, ROLE_CALLBACK, .callback = CALLBACK_##of
#define WORD_USER_DATA(name)        void *, name, ROLE_USER_DATA

#define WORD_SIZES(name, n)         const size_t *, name, ROLE_SIZES, .counter = #n
#define WORD_TRIPLE(name)           const size_t *, name, ROLE_SIZES, .count = 3
#define WORD_REGION(name)           const void *, name, ROLE_SIZES, .count = 2
#define WORD_TEXTS(name, n)         const char **, name, ROLE_TEXTS, .counter = #n
#define WORD_BINARIES(name, n)      const unsigned char **, name, ROLE_BINARIES, .counter = #n
#define WORD_ADDRESSES(name, type, n) type, name, ROLE_ADDRESSES, .counter = #n
#define WORD_OBJECTS(name, of, n) \
    const HANDLE_##of *, name, ROLE_OBJECTS, .object = OBJECT_##of, .counter = #n

#define WORD_IN(name, n)            const void *, name, ROLE_IN, .counter = #n
#define WORD_IN_RECTANGLE(name)     const void *, name, ROLE_IN, .extent = EXTENT_RECTANGLE
#define WORD_IN_PIXELS(name)        const void *, name, ROLE_IN, .extent = EXTENT_PIXELS
#define WORD_COLOR(name)            const void *, name, ROLE_IN, .count = sizeof(cl_uint4)
#define WORD_NATIVE_ARGS(name, n)   void *, name, ROLE_IN, .counter = #n
#define WORD_OUT(name, n)           void *, name, ROLE_OUT, .counter = #n
#define WORD_OUT_RECTANGLE(name)    void *, name, ROLE_OUT, .extent = EXTENT_RECTANGLE
#define WORD_OUT_PIXELS(name)       void *, name, ROLE_OUT, .extent = EXTENT_PIXELS
#define WORD_HOST_PTR(name, n)      void *, name, ROLE_HOST_PTR, .counter = #n
#define WORD_HOST_PIXELS(name)      void *, name, ROLE_HOST_PTR, .extent = EXTENT_IMAGE

#define WORD_ERRCODE(name)          cl_int *, name, ROLE_ERRCODE
#define WORD_NEW_NUMBER(name, type) type *, name, ROLE_NEW_NUMBER, .width = sizeof(type)
#define WORD_ANSWER(name, n)        void *, name, ROLE_ANSWER, .width = 1, .counter = #n
#define WORD_ANSWERS(name, type, n) type *, name, ROLE_ANSWER, .width = sizeof(type), .counter = #n
#define WORD_NEW_EVENT(name) \
    cl_event *, name, ROLE_NEW_OBJECTS, .object = OBJECT_EVENT, .count = 1
#define WORD_NEW_OBJECTS(name, of, n) \
    HANDLE_##of *, name, ROLE_NEW_OBJECTS, .object = OBJECT_##of, .counter = #n

#define WORD_CODE(name)             cl_int, name, ROLE_CODE
#define WORD_NOTHING(name)          void, name, ROLE_NOTHING
#define WORD_MAPPING(name)          void *, name, ROLE_MAPPING
#define WORD_SHARED(name)           void *, name, ROLE_SHARED
#define WORD_FUNCTION(name)         void *, name, ROLE_FUNCTION

#define HANDLE_PLATFORM cl_platform_id
#define HANDLE_DEVICE cl_device_id
#define HANDLE_MEM cl_mem
#define HANDLE_PROGRAM cl_program
#define HANDLE_KERNEL cl_kernel
#define HANDLE_EVENT cl_event

/* F(index, type, name, fields...) of one word. */
#define WITH_WORD(F, index, word) WITH_FIELDS(F, index, WORD_##word)
#define WITH_FIELDS(F, ...) F(__VA_ARGS__)
#define ITS_TYPE(index, type, ...) type
#define RESULT_TYPE(result, ...) WITH_WORD(ITS_TYPE, 0, result(result))

/* Each of these takes a row from its result on, and leaves that out. */
#define ARITY(...) SIXTEENTH(__VA_ARGS__, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0)
#define SIXTEENTH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, ...) p
#define EACH_PARAMETER(F, ...) EACH_OF(ARITY(__VA_ARGS__), F, __VA_ARGS__)
#define EACH_OF(arity, F, ...) EACH_PASTED(arity, F, __VA_ARGS__, 0)
#define EACH_PASTED(arity, F, result, ...) EACH_##arity(F, 0, __VA_ARGS__)
#define EACH_0(F, i, ...)
#define EACH_1(F, i, word, ...) WITH_WORD(F, i, word)
#define EACH_2(F, i, word, ...) WITH_WORD(F, i, word), EACH_1(F, i + 1, __VA_ARGS__)
#define EACH_3(F, i, word, ...) WITH_WORD(F, i, word), EACH_2(F, i + 1, __VA_ARGS__)
#define EACH_4(F, i, word, ...) WITH_WORD(F, i, word), EACH_3(F, i + 1, __VA_ARGS__)
#define EACH_5(F, i, word, ...) WITH_WORD(F, i, word), EACH_4(F, i + 1, __VA_ARGS__)
#define EACH_6(F, i, word, ...) WITH_WORD(F, i, word), EACH_5(F, i + 1, __VA_ARGS__)
#define EACH_7(F, i, word, ...) WITH_WORD(F, i, word), EACH_6(F, i + 1, __VA_ARGS__)
#define EACH_8(F, i, word, ...) WITH_WORD(F, i, word), EACH_7(F, i + 1, __VA_ARGS__)
#define EACH_9(F, i, word, ...) WITH_WORD(F, i, word), EACH_8(F, i + 1, __VA_ARGS__)
#define EACH_10(F, i, word, ...) WITH_WORD(F, i, word), EACH_9(F, i + 1, __VA_ARGS__)
#define EACH_11(F, i, word, ...) WITH_WORD(F, i, word), EACH_10(F, i + 1, __VA_ARGS__)
#define EACH_12(F, i, word, ...) WITH_WORD(F, i, word), EACH_11(F, i + 1, __VA_ARGS__)
#define EACH_13(F, i, word, ...) WITH_WORD(F, i, word), EACH_12(F, i + 1, __VA_ARGS__)
#define EACH_14(F, i, word, ...) WITH_WORD(F, i, word), EACH_13(F, i + 1, __VA_ARGS__)
/* clang-format on */
