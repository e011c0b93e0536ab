// dst = src + gain * bias, with tensors passed as
// Arm Compute Library passes them. The window has
// four dimensions, so the kernel is dispatched
// once for each image of the batch.
#define TENSOR(name) global uchar* name##_ptr, \
    uint name##_stride_x, uint name##_step_x,  \
    uint name##_stride_y, uint name##_step_y,  \
    uint name##_stride_z, uint name##_step_z,  \
    uint name##_offset_first_element_in_bytes

#define AT(name) ((global float*)(name##_ptr   \
    + name##_offset_first_element_in_bytes     \
    + get_global_id(0) * name##_step_x         \
    + get_global_id(1) * name##_step_y         \
    + get_global_id(2) * name##_step_z))

kernel void blend(TENSOR(src), TENSOR(bias),
                  float gain, TENSOR(dst))
{
    const float4 sum = vload4(0, AT(src))
        + gain * vload4(0, AT(bias));
    vstore4(sum, 0, AT(dst));
}
