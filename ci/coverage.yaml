# What ci/coverage looks for, and why the rest has no case. {a,b} stands for each of a and b.

# Those that harness/opencl/entry_points.h lacks, by the version that brought them.
entry_points:
  "3.1": clGetKernelSuggestedLocalWorkSize

# A * stands for a type, a width or a suffix: any one such function counts for the name.
builtins:
  Work-items: >-
    get_work_dim get_global_{size,id,offset,linear_id} get_local_{size,id,linear_id}
    get_enqueued_local_size get_num_groups get_group_id get_{,max_}sub_group_size
    get_{,enqueued_}num_sub_groups get_sub_group_{,local_}id
  Math: >-
    {acos,asin,atan,cos,sin,tan}{,h,pi} atan2{,pi} cbrt ceil copysign erf{,c} exp{,2,10,m1} fabs
    fdim floor fma fmax fmin fmod fract frexp hypot ilogb ldexp lgamma{,_r} log{,2,10,1p,b} mad
    {max,min}mag modf nan nextafter pow{,n,r} remainder remquo rint rootn round rsqrt sincos sqrt
    tgamma trunc
  Fast math: "{half,native}_{cos,divide,exp,exp2,exp10,log,log2,log10,powr,recip,rsqrt,sin,sqrt,tan}"
  Integer: >-
    abs{,_diff} {add,sub,mad}_sat {,r}hadd clamp clz ctz {mad,mul}_hi max min rotate upsample
    popcount {mad,mul}24 bitfield_{insert,extract_signed,extract_unsigned} bit_reverse dot_acc_sat
    dot_{,acc_sat_}4x8packed_*
  Common: clamp degrees max min mix radians step smoothstep sign
  Geometric: cross dot {,fast_}{distance,length,normalize}
  Relational: >-
    is{equal,notequal,greater,greaterequal,less,lessequal,lessgreater,finite,inf,nan,normal}
    is{,un}ordered signbit any all {,bit}select
  Conversions: >-
    {convert,as}_{char,uchar,short,ushort,int,uint,long,ulong,half,float,double}*
    convert_*_{sat,rte,rtz,rtp,rtn}
  Vector loads and stores: v{load,store}{2,3,4,8,16} v{load,store}{,a}_half*
  Vector shuffles: shuffle shuffle2 vec_step
  Barriers and fences: "{,work_group_,sub_group_}barrier {,read_,write_}mem_fence"
  Address spaces: to_{global,local,private} get_fence
  Async copies: async_work_group_{,strided_}copy wait_group_events prefetch
  Atomics, 1.x: atomic_{add,sub,xchg,inc,dec,cmpxchg,min,max,and,or,xor}
  Atomics, 2.0: >-
    atomic_{init,work_item_fence} atomic_{store,load,exchange}*
    atomic_compare_exchange_{strong,weak}* atomic_fetch_{add,sub,or,xor,and,min,max}*
    atomic_flag_{test_and_set,clear}*
  printf: printf
  Images: >-
    {read,write}_image{f,i,ui,h}
    get_image_{width,height,depth,channel_data_type,channel_order,dim,array_size}
  Work-group collectives: >-
    work_group_{all,any,broadcast} work_group_{reduce,scan_inclusive,scan_exclusive}_{add,min,max}
  Sub-group collectives: >-
    sub_group_{all,any,broadcast} sub_group_{reduce,scan_inclusive,scan_exclusive}_{add,min,max}
    sub_group_shuffle{,_xor,_up,_down} sub_group_{,clustered_}rotate
  Pipes: >-
    {read,write}_pipe {,work_group_,sub_group_}{reserve,commit}_{read,write}_pipe
    is_valid_reserve_id get_pipe_{num,max}_packets
  Device-side enqueue: >-
    enqueue_{kernel,marker} get_default_queue ndrange_{1,2,3}D get_kernel_work_group_size
    get_kernel_preferred_work_group_size_multiple
    get_kernel_{sub_group_count,max_sub_group_size}_for_ndrange {retain,release,is_valid}_event
    create_user_event set_user_event_status capture_event_profiling_info

# Why no case was seen to use these names.
reasons:
  clGetKernelSuggestedLocalWorkSize: >-
    Few ICD loaders export it yet. `execution/suggested-local-size/*` calls it by its extension's
    name, `clGetKernelSuggestedLocalWorkSizeKHR`.
  sub_group_{reserve,commit}_{read,write}_pipe: >-
    `memory/pipe/sub-grouped` uses them, but this driver fails to build it.
  get_kernel_{sub_group_count,max_sub_group_size}_for_ndrange: >-
    `execution/device-enqueue` uses them where a device has `cl_khr_subgroups`, which this one
    does not list.

# Whole features that have no case, and their extensions.
not_covered:
  Semaphores: cl_khr_semaphore cl_khr_external_semaphore{,_opaque_fd,_sync_fd}
  External memory: cl_khr_external_memory{,_dma_buf,_opaque_fd}
  Sharing with OpenGL: cl_khr_gl_{sharing,event,depth_images,msaa_sharing}
  Mipmaps: cl_khr_mipmap_image{,_writes}
