typedef struct { char shift; float slope; } Line;

kernel void gather(global float* y, global const float* x, global const int* at, Line line)
{
    y[get_global_id(0)] = line.slope * x[at[get_global_id(0)]] + line.shift;
}
