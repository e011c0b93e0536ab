kernel void scale(global int* y, global const int* x, int factor, local int* tile, int2 pair, global int* again)
{
    const size_t i = get_global_id(0) - get_global_offset(0);
    tile[get_local_id(0)] = x[i];
    y[i] = again[i] * factor + tile[get_local_id(0)] + pair.x - pair.y + BIAS;
}
