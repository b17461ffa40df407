// Pairs of kernels that fill a pipe and empty it. The probe defines LANES and PACKETS.
typedef struct {
  uint lanes[LANES];
} packet;

#define WRITER(name) kernel void name(write_only pipe packet p, global packet *data, global uint *wrong)
#define READER(name) kernel void name(read_only pipe packet p, global packet *data, global uint *wrong)
#define EXPECT(condition) if (!(condition)) atomic_inc(wrong)

WRITER(write_each) { EXPECT(write_pipe(p, &data[get_global_id(0)]) == 0); }
READER(read_each) { EXPECT(read_pipe(p, &data[get_global_id(0)]) == 0); }

// One work-item: the order is kept, the counts are exact, and the pipe ends full or empty.
WRITER(write_all) {
  EXPECT(get_pipe_max_packets(p) == PACKETS);
  for (uint i = 0; i < PACKETS; i++) {
    EXPECT(get_pipe_num_packets(p) == i);
    EXPECT(write_pipe(p, &data[i]) == 0);
  }
  EXPECT(write_pipe(p, &data[0]) < 0);
  EXPECT(!is_valid_reserve_id(reserve_write_pipe(p, 1)));
}

READER(read_all) {
  EXPECT(get_pipe_max_packets(p) == PACKETS);
  for (uint i = 0; i < PACKETS; i++) {
    EXPECT(get_pipe_num_packets(p) == PACKETS - i);
    EXPECT(read_pipe(p, &data[i]) == 0);
  }
  packet spare;
  EXPECT(read_pipe(p, &spare) < 0);
  EXPECT(!is_valid_reserve_id(reserve_read_pipe(p, 1)));
}

// Each work-item reserves its share, and goes through it backwards.
#define RESERVED(verb)                                                                  \
  uint share = PACKETS / get_global_size(0);                                            \
  reserve_id_t id = reserve_##verb##_pipe(p, share);                                    \
  EXPECT(is_valid_reserve_id(id));                                                      \
  if (is_valid_reserve_id(id)) {                                                        \
    for (uint i = share; i--;)                                                          \
      EXPECT(verb##_pipe(p, id, i, &data[get_global_id(0) * share + i]) == 0);          \
    commit_##verb##_pipe(p, id);                                                        \
  }

WRITER(write_reserved) { RESERVED(write) }
READER(read_reserved) { RESERVED(read) }

#define GROUPED(verb)                                                                   \
  reserve_id_t id = work_group_reserve_##verb##_pipe(p, get_local_size(0));             \
  EXPECT(is_valid_reserve_id(id));                                                      \
  if (is_valid_reserve_id(id)) {                                                        \
    EXPECT(verb##_pipe(p, id, get_local_id(0), &data[get_global_id(0)]) == 0);          \
    work_group_commit_##verb##_pipe(p, id);                                             \
  }

WRITER(write_grouped) { GROUPED(write) }
READER(read_grouped) { GROUPED(read) }

#ifdef SUB_GROUPS
#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif
#define SUB_GROUPED(verb)                                                               \
  reserve_id_t id = sub_group_reserve_##verb##_pipe(p, get_sub_group_size());           \
  EXPECT(is_valid_reserve_id(id));                                                      \
  if (is_valid_reserve_id(id)) {                                                        \
    EXPECT(verb##_pipe(p, id, get_sub_group_local_id(), &data[get_global_id(0)]) == 0); \
    sub_group_commit_##verb##_pipe(p, id);                                              \
  }

WRITER(write_sub_grouped) { SUB_GROUPED(write) }
READER(read_sub_grouped) { SUB_GROUPED(read) }
#endif
