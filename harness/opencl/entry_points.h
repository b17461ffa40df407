/* The one table of OpenCL's core entry points, for X-macros. A row has the name, the version that
 * brought it, the result and the parameters, in the words of entry_words.h. The compiler holds each
 * row against its prototype. */
#pragma once

/* clang-format off */
#define OCL_QUEUE QUEUE(command_queue)
#define OCL_ERRCODE ERRCODE(errcode_ret)
#define OCL_EVENTS UINT(num_events_in_wait_list), \
    OBJECTS(event_wait_list, EVENT, num_events_in_wait_list), NEW_EVENT(event)
#define OCL_QUERY ENUM(param_name), SIZE(param_value_size), ANSWER(param_value, param_value_size), \
    NEW_NUMBER(param_value_size_ret, size_t)

#define OCL_ENTRY_POINTS(X) \
    X(clBuildProgram, 100, CODE, PROGRAM(program), UINT(num_devices), \
      OBJECTS(device_list, DEVICE, num_devices), TEXT(options), CALLBACK(pfn_notify, PROGRAM), \
      USER_DATA(user_data)) \
    X(clCloneKernel, 210, KERNEL, KERNEL(source_kernel), OCL_ERRCODE) \
    X(clCompileProgram, 120, CODE, PROGRAM(program), UINT(num_devices), \
      OBJECTS(device_list, DEVICE, num_devices), TEXT(options), UINT(num_input_headers), \
      OBJECTS(input_headers, PROGRAM, num_input_headers), \
      TEXTS(header_include_names, num_input_headers), CALLBACK(pfn_notify, PROGRAM), \
      USER_DATA(user_data)) \
    X(clCreateBuffer, 100, MEM, CONTEXT(context), FLAGS(flags, MEM), SIZE(size), \
      HOST_PTR(host_ptr, size), OCL_ERRCODE) \
    X(clCreateBufferWithProperties, 300, MEM, CONTEXT(context), \
      PROPERTIES(properties, cl_mem_properties), FLAGS(flags, MEM), SIZE(size), \
      HOST_PTR(host_ptr, size), OCL_ERRCODE) \
    X(clCreateCommandQueue, 100, QUEUE, CONTEXT(context), DEVICE(device), \
      FLAGS(properties, QUEUE), OCL_ERRCODE) \
    X(clCreateCommandQueueWithProperties, 200, QUEUE, CONTEXT(context), DEVICE(device), \
      PROPERTIES(properties, cl_queue_properties), OCL_ERRCODE) \
    X(clCreateContext, 100, CONTEXT, PROPERTIES(properties, cl_context_properties), \
      UINT(num_devices), OBJECTS(devices, DEVICE, num_devices), \
      CALLBACK(pfn_notify, CONTEXT_ERROR), USER_DATA(user_data), OCL_ERRCODE) \
    X(clCreateContextFromType, 100, CONTEXT, PROPERTIES(properties, cl_context_properties), \
      FLAGS(device_type, DEVICE_TYPE), CALLBACK(pfn_notify, CONTEXT_ERROR), USER_DATA(user_data), \
      OCL_ERRCODE) \
    X(clCreateImage, 120, MEM, CONTEXT(context), FLAGS(flags, MEM), FORMAT(image_format), \
      SHAPE(image_desc), HOST_PIXELS(host_ptr), OCL_ERRCODE) \
    X(clCreateImage2D, 100, MEM, CONTEXT(context), FLAGS(flags, MEM), FORMAT(image_format), \
      SIZE(image_width), SIZE(image_height), SIZE(image_row_pitch), HOST_PIXELS(host_ptr), \
      OCL_ERRCODE) \
    X(clCreateImage3D, 100, MEM, CONTEXT(context), FLAGS(flags, MEM), FORMAT(image_format), \
      SIZE(image_width), SIZE(image_height), SIZE(image_depth), SIZE(image_row_pitch), \
      SIZE(image_slice_pitch), HOST_PIXELS(host_ptr), OCL_ERRCODE) \
    X(clCreateImageWithProperties, 300, MEM, CONTEXT(context), \
      PROPERTIES(properties, cl_mem_properties), FLAGS(flags, MEM), FORMAT(image_format), \
      SHAPE(image_desc), HOST_PIXELS(host_ptr), OCL_ERRCODE) \
    X(clCreateKernel, 100, KERNEL, PROGRAM(program), TEXT(kernel_name), OCL_ERRCODE) \
    X(clCreateKernelsInProgram, 100, CODE, PROGRAM(program), UINT(num_kernels), \
      NEW_OBJECTS(kernels, KERNEL, num_kernels), NEW_NUMBER(num_kernels_ret, cl_uint)) \
    X(clCreatePipe, 200, MEM, CONTEXT(context), FLAGS(flags, MEM), UINT(pipe_packet_size), \
      UINT(pipe_max_packets), PROPERTIES(properties, cl_pipe_properties), OCL_ERRCODE) \
    X(clCreateProgramWithBinary, 100, PROGRAM, CONTEXT(context), UINT(num_devices), \
      OBJECTS(device_list, DEVICE, num_devices), SIZES(lengths, num_devices), \
      BINARIES(binaries, num_devices), ANSWERS(binary_status, cl_int, num_devices), OCL_ERRCODE) \
    X(clCreateProgramWithBuiltInKernels, 120, PROGRAM, CONTEXT(context), UINT(num_devices), \
      OBJECTS(device_list, DEVICE, num_devices), TEXT(kernel_names), OCL_ERRCODE) \
    X(clCreateProgramWithIL, 210, PROGRAM, CONTEXT(context), IN(il, length), SIZE(length), \
      OCL_ERRCODE) \
    X(clCreateProgramWithSource, 100, PROGRAM, CONTEXT(context), UINT(count), \
      TEXTS(strings, count), SIZES(lengths, count), OCL_ERRCODE) \
    X(clCreateSampler, 100, SAMPLER, CONTEXT(context), BOOL(normalized_coords), \
      ENUM(addressing_mode), ENUM(filter_mode), OCL_ERRCODE) \
    X(clCreateSamplerWithProperties, 200, SAMPLER, CONTEXT(context), \
      PROPERTIES(sampler_properties, cl_sampler_properties), OCL_ERRCODE) \
    X(clCreateSubBuffer, 110, MEM, MEM(buffer), FLAGS(flags, MEM), ENUM(buffer_create_type), \
      REGION(buffer_create_info), OCL_ERRCODE) \
    X(clCreateSubDevices, 120, CODE, DEVICE(in_device), \
      PROPERTIES(properties, cl_device_partition_property), UINT(num_devices), \
      NEW_OBJECTS(out_devices, DEVICE, num_devices), NEW_NUMBER(num_devices_ret, cl_uint)) \
    X(clCreateUserEvent, 110, EVENT, CONTEXT(context), OCL_ERRCODE) \
    X(clEnqueueBarrier, 100, CODE, OCL_QUEUE) \
    X(clEnqueueBarrierWithWaitList, 120, CODE, OCL_QUEUE, OCL_EVENTS) \
    X(clEnqueueCopyBuffer, 100, CODE, OCL_QUEUE, MEM(src_buffer), MEM(dst_buffer), \
      SIZE(src_offset), SIZE(dst_offset), SIZE(size), OCL_EVENTS) \
    X(clEnqueueCopyBufferRect, 110, CODE, OCL_QUEUE, MEM(src_buffer), MEM(dst_buffer), \
      TRIPLE(src_origin), TRIPLE(dst_origin), TRIPLE(region), SIZE(src_row_pitch), \
      SIZE(src_slice_pitch), SIZE(dst_row_pitch), SIZE(dst_slice_pitch), OCL_EVENTS) \
    X(clEnqueueCopyBufferToImage, 100, CODE, OCL_QUEUE, MEM(src_buffer), MEM(dst_image), \
      SIZE(src_offset), TRIPLE(dst_origin), TRIPLE(region), OCL_EVENTS) \
    X(clEnqueueCopyImage, 100, CODE, OCL_QUEUE, MEM(src_image), MEM(dst_image), \
      TRIPLE(src_origin), TRIPLE(dst_origin), TRIPLE(region), OCL_EVENTS) \
    X(clEnqueueCopyImageToBuffer, 100, CODE, OCL_QUEUE, MEM(src_image), MEM(dst_buffer), \
      TRIPLE(src_origin), TRIPLE(region), SIZE(dst_offset), OCL_EVENTS) \
    X(clEnqueueFillBuffer, 120, CODE, OCL_QUEUE, MEM(buffer), IN(pattern, pattern_size), \
      SIZE(pattern_size), SIZE(offset), SIZE(size), OCL_EVENTS) \
    X(clEnqueueFillImage, 120, CODE, OCL_QUEUE, MEM(image), COLOR(fill_color), TRIPLE(origin), \
      TRIPLE(region), OCL_EVENTS) \
    X(clEnqueueMapBuffer, 100, MAPPING, OCL_QUEUE, MEM(buffer), BOOL(blocking_map), \
      FLAGS(map_flags, MAP), SIZE(offset), SIZE(size), OCL_EVENTS, OCL_ERRCODE) \
    X(clEnqueueMapImage, 100, MAPPING, OCL_QUEUE, MEM(image), BOOL(blocking_map), \
      FLAGS(map_flags, MAP), TRIPLE(origin), TRIPLE(region), NEW_NUMBER(image_row_pitch, size_t), \
      NEW_NUMBER(image_slice_pitch, size_t), OCL_EVENTS, OCL_ERRCODE) \
    X(clEnqueueMarker, 100, CODE, OCL_QUEUE, NEW_EVENT(event)) \
    X(clEnqueueMarkerWithWaitList, 120, CODE, OCL_QUEUE, OCL_EVENTS) \
    X(clEnqueueMigrateMemObjects, 120, CODE, OCL_QUEUE, UINT(num_mem_objects), \
      OBJECTS(mem_objects, MEM, num_mem_objects), FLAGS(flags, MIGRATION), OCL_EVENTS) \
    X(clEnqueueNDRangeKernel, 100, CODE, OCL_QUEUE, KERNEL(kernel), UINT(work_dim), \
      SIZES(global_work_offset, work_dim), SIZES(global_work_size, work_dim), \
      SIZES(local_work_size, work_dim), OCL_EVENTS) \
    X(clEnqueueNativeKernel, 100, CODE, OCL_QUEUE, CALLBACK(user_func, NATIVE_KERNEL), \
      NATIVE_ARGS(args, cb_args), SIZE(cb_args), UINT(num_mem_objects), \
      OBJECTS(mem_list, MEM, num_mem_objects), \
      ADDRESSES(args_mem_loc, const void **, num_mem_objects), OCL_EVENTS) \
    X(clEnqueueReadBuffer, 100, CODE, OCL_QUEUE, MEM(buffer), BOOL(blocking_read), SIZE(offset), \
      SIZE(size), OUT(ptr, size), OCL_EVENTS) \
    X(clEnqueueReadBufferRect, 110, CODE, OCL_QUEUE, MEM(buffer), BOOL(blocking_read), \
      TRIPLE(buffer_origin), TRIPLE(host_origin), TRIPLE(region), SIZE(buffer_row_pitch), \
      SIZE(buffer_slice_pitch), SIZE(host_row_pitch), SIZE(host_slice_pitch), OUT_RECTANGLE(ptr), \
      OCL_EVENTS) \
    X(clEnqueueReadImage, 100, CODE, OCL_QUEUE, MEM(image), BOOL(blocking_read), TRIPLE(origin), \
      TRIPLE(region), SIZE(row_pitch), SIZE(slice_pitch), OUT_PIXELS(ptr), OCL_EVENTS) \
    X(clEnqueueSVMFree, 200, CODE, OCL_QUEUE, UINT(num_svm_pointers), \
      ADDRESSES(svm_pointers, void **, num_svm_pointers), CALLBACK(pfn_free_func, SVM_FREE), \
      USER_DATA(user_data), OCL_EVENTS) \
    X(clEnqueueSVMMap, 200, CODE, OCL_QUEUE, BOOL(blocking_map), FLAGS(flags, MAP), \
      ADDRESS(svm_ptr, void *), SIZE(size), OCL_EVENTS) \
    X(clEnqueueSVMMemFill, 200, CODE, OCL_QUEUE, ADDRESS(svm_ptr, void *), \
      IN(pattern, pattern_size), SIZE(pattern_size), SIZE(size), OCL_EVENTS) \
    X(clEnqueueSVMMemcpy, 200, CODE, OCL_QUEUE, BOOL(blocking_copy), OUT(dst_ptr, size), \
      IN(src_ptr, size), SIZE(size), OCL_EVENTS) \
    X(clEnqueueSVMMigrateMem, 210, CODE, OCL_QUEUE, UINT(num_svm_pointers), \
      ADDRESSES(svm_pointers, const void **, num_svm_pointers), SIZES(sizes, num_svm_pointers), \
      FLAGS(flags, MIGRATION), OCL_EVENTS) \
    X(clEnqueueSVMUnmap, 200, CODE, OCL_QUEUE, ADDRESS(svm_ptr, void *), OCL_EVENTS) \
    X(clEnqueueTask, 100, CODE, OCL_QUEUE, KERNEL(kernel), OCL_EVENTS) \
    X(clEnqueueUnmapMemObject, 100, CODE, OCL_QUEUE, MEM(memobj), ADDRESS(mapped_ptr, void *), \
      OCL_EVENTS) \
    X(clEnqueueWaitForEvents, 100, CODE, OCL_QUEUE, UINT(num_events), \
      OBJECTS(event_list, EVENT, num_events)) \
    X(clEnqueueWriteBuffer, 100, CODE, OCL_QUEUE, MEM(buffer), BOOL(blocking_write), SIZE(offset), \
      SIZE(size), IN(ptr, size), OCL_EVENTS) \
    X(clEnqueueWriteBufferRect, 110, CODE, OCL_QUEUE, MEM(buffer), BOOL(blocking_write), \
      TRIPLE(buffer_origin), TRIPLE(host_origin), TRIPLE(region), SIZE(buffer_row_pitch), \
      SIZE(buffer_slice_pitch), SIZE(host_row_pitch), SIZE(host_slice_pitch), IN_RECTANGLE(ptr), \
      OCL_EVENTS) \
    X(clEnqueueWriteImage, 100, CODE, OCL_QUEUE, MEM(image), BOOL(blocking_write), TRIPLE(origin), \
      TRIPLE(region), SIZE(input_row_pitch), SIZE(input_slice_pitch), IN_PIXELS(ptr), OCL_EVENTS) \
    X(clFinish, 100, CODE, OCL_QUEUE) \
    X(clFlush, 100, CODE, OCL_QUEUE) \
    X(clGetCommandQueueInfo, 100, CODE, OCL_QUEUE, OCL_QUERY) \
    X(clGetContextInfo, 100, CODE, CONTEXT(context), OCL_QUERY) \
    X(clGetDeviceAndHostTimer, 210, CODE, DEVICE(device), NEW_NUMBER(device_timestamp, cl_ulong), \
      NEW_NUMBER(host_timestamp, cl_ulong)) \
    X(clGetDeviceIDs, 100, CODE, PLATFORM(platform), FLAGS(device_type, DEVICE_TYPE), \
      UINT(num_entries), NEW_OBJECTS(devices, DEVICE, num_entries), \
      NEW_NUMBER(num_devices, cl_uint)) \
    X(clGetDeviceInfo, 100, CODE, DEVICE(device), OCL_QUERY) \
    X(clGetEventInfo, 100, CODE, EVENT(event), OCL_QUERY) \
    X(clGetEventProfilingInfo, 100, CODE, EVENT(event), OCL_QUERY) \
    X(clGetExtensionFunctionAddress, 100, FUNCTION, TEXT(func_name)) \
    X(clGetExtensionFunctionAddressForPlatform, 120, FUNCTION, PLATFORM(platform), \
      TEXT(func_name)) \
    X(clGetHostTimer, 210, CODE, DEVICE(device), NEW_NUMBER(host_timestamp, cl_ulong)) \
    X(clGetImageInfo, 100, CODE, MEM(image), OCL_QUERY) \
    X(clGetKernelArgInfo, 120, CODE, KERNEL(kernel), UINT(arg_indx), OCL_QUERY) \
    X(clGetKernelInfo, 100, CODE, KERNEL(kernel), OCL_QUERY) \
    X(clGetKernelSubGroupInfo, 210, CODE, KERNEL(kernel), DEVICE(device), ENUM(param_name), \
      SIZE(input_value_size), IN(input_value, input_value_size), SIZE(param_value_size), \
      ANSWER(param_value, param_value_size), NEW_NUMBER(param_value_size_ret, size_t)) \
    X(clGetKernelWorkGroupInfo, 100, CODE, KERNEL(kernel), DEVICE(device), OCL_QUERY) \
    X(clGetMemObjectInfo, 100, CODE, MEM(memobj), OCL_QUERY) \
    X(clGetPipeInfo, 200, CODE, MEM(pipe), OCL_QUERY) \
    X(clGetPlatformIDs, 100, CODE, UINT(num_entries), \
      NEW_OBJECTS(platforms, PLATFORM, num_entries), NEW_NUMBER(num_platforms, cl_uint)) \
    X(clGetPlatformInfo, 100, CODE, PLATFORM(platform), OCL_QUERY) \
    X(clGetProgramBuildInfo, 100, CODE, PROGRAM(program), DEVICE(device), OCL_QUERY) \
    X(clGetProgramInfo, 100, CODE, PROGRAM(program), OCL_QUERY) \
    X(clGetSamplerInfo, 100, CODE, SAMPLER(sampler), OCL_QUERY) \
    X(clGetSupportedImageFormats, 100, CODE, CONTEXT(context), FLAGS(flags, MEM), \
      ENUM(image_type), UINT(num_entries), ANSWERS(image_formats, cl_image_format, num_entries), \
      NEW_NUMBER(num_image_formats, cl_uint)) \
    X(clLinkProgram, 120, PROGRAM, CONTEXT(context), UINT(num_devices), \
      OBJECTS(device_list, DEVICE, num_devices), TEXT(options), UINT(num_input_programs), \
      OBJECTS(input_programs, PROGRAM, num_input_programs), CALLBACK(pfn_notify, PROGRAM), \
      USER_DATA(user_data), OCL_ERRCODE) \
    X(clReleaseCommandQueue, 100, CODE, OCL_QUEUE) \
    X(clReleaseContext, 100, CODE, CONTEXT(context)) \
    X(clReleaseDevice, 120, CODE, DEVICE(device)) \
    X(clReleaseEvent, 100, CODE, EVENT(event)) \
    X(clReleaseKernel, 100, CODE, KERNEL(kernel)) \
    X(clReleaseMemObject, 100, CODE, MEM(memobj)) \
    X(clReleaseProgram, 100, CODE, PROGRAM(program)) \
    X(clReleaseSampler, 100, CODE, SAMPLER(sampler)) \
    X(clRetainCommandQueue, 100, CODE, OCL_QUEUE) \
    X(clRetainContext, 100, CODE, CONTEXT(context)) \
    X(clRetainDevice, 120, CODE, DEVICE(device)) \
    X(clRetainEvent, 100, CODE, EVENT(event)) \
    X(clRetainKernel, 100, CODE, KERNEL(kernel)) \
    X(clRetainMemObject, 100, CODE, MEM(memobj)) \
    X(clRetainProgram, 100, CODE, PROGRAM(program)) \
    X(clRetainSampler, 100, CODE, SAMPLER(sampler)) \
    X(clSVMAlloc, 200, SHARED, CONTEXT(context), FLAGS(flags, MEM), SIZE(size), UINT(alignment)) \
    X(clSVMFree, 200, NOTHING, CONTEXT(context), ADDRESS(svm_pointer, void *)) \
    X(clSetContextDestructorCallback, 300, CODE, CONTEXT(context), CALLBACK(pfn_notify, CONTEXT), \
      USER_DATA(user_data)) \
    X(clSetDefaultDeviceCommandQueue, 210, CODE, CONTEXT(context), DEVICE(device), OCL_QUEUE) \
    X(clSetEventCallback, 110, CODE, EVENT(event), STATUS(command_exec_callback_type), \
      CALLBACK(pfn_notify, EVENT), USER_DATA(user_data)) \
    X(clSetKernelArg, 100, CODE, KERNEL(kernel), UINT(arg_index), SIZE(arg_size), \
      IN(arg_value, arg_size)) \
    X(clSetKernelArgSVMPointer, 200, CODE, KERNEL(kernel), UINT(arg_index), \
      ADDRESS(arg_value, const void *)) \
    X(clSetKernelExecInfo, 200, CODE, KERNEL(kernel), ENUM(param_name), SIZE(param_value_size), \
      IN(param_value, param_value_size)) \
    X(clSetMemObjectDestructorCallback, 110, CODE, MEM(memobj), CALLBACK(pfn_notify, MEMORY), \
      USER_DATA(user_data)) \
    X(clSetProgramReleaseCallback, 220, CODE, PROGRAM(program), CALLBACK(pfn_notify, PROGRAM), \
      USER_DATA(user_data)) \
    X(clSetProgramSpecializationConstant, 220, CODE, PROGRAM(program), UINT(spec_id), \
      SIZE(spec_size), IN(spec_value, spec_size)) \
    X(clSetUserEventStatus, 110, CODE, EVENT(event), STATUS(execution_status)) \
    X(clUnloadCompiler, 100, CODE) \
    X(clUnloadPlatformCompiler, 120, CODE, PLATFORM(platform)) \
    X(clWaitForEvents, 100, CODE, UINT(num_events), OBJECTS(event_list, EVENT, num_events))
/* clang-format on */
