// With one more element in each row, the elements of a column
// lie in different banks.
kernel void transpose(global float* out, global const float* in, int n)
{
    const int x = get_local_id(0), y = get_local_id(1);
    const int left = get_group_id(0) * 32, top = get_group_id(1) * 32;
    local float tile[32][33];

    for (int j = y; j < 32; j += 8) {
        tile[j][x] = in[(top + j) * n + left + x];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = y; j < 32; j += 8) {
        out[(left + j) * n + top + x] = tile[x][j];
    }
}
