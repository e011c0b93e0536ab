// Transposes an n x n matrix. A group of 32 x 8 moves a tile of 32 x 32.
// Press F10 to learn why it is slow on a GPU.
kernel void transpose(global float* out, global const float* in, int n)
{
    const int x = get_local_id(0), y = get_local_id(1);
    const int left = get_group_id(0) * 32, top = get_group_id(1) * 32;

    for (int j = y; j < 32; j += 8) {
        const float value = in[(top + j) * n + left + x];
        out[(left + x) * n + top + j] = value;
    }
}
