kernel void add_one(global uchar *x) { x[get_global_id(0)]++; }

kernel void take_value(global uchar16 *out, uchar16 value) { *out = value; }
