// Every query that an image's type has. The probe defines IMAGE, AXES, ARRAY and DEPTH.
#if DEPTH
#pragma OPENCL EXTENSION cl_khr_depth_images : enable
#endif

kernel void describe(read_only IMAGE image, global int *answers) {
  answers[0] = get_image_channel_order(image);
  answers[1] = get_image_channel_data_type(image);
  answers[2] = get_image_width(image);
#if AXES > 1
  answers[3] = get_image_height(image);
  answers[6] = get_image_dim(image).x;
  answers[7] = get_image_dim(image).y;
#endif
#if AXES > 2
  answers[4] = get_image_depth(image);
  answers[8] = get_image_dim(image).z;
#endif
#if ARRAY
  answers[5] = (int)get_image_array_size(image);
#endif
}
