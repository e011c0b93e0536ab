// The same layer, with eight columns in each
// work-item, so an eighth of the global size will do.
kernel void dense(global float* out,
                  global const float* x,
                  global const float* weights,
                  global const float* bias,
                  int rows, int columns, int depth)
{
    const int part = get_global_id(0);
    const int row = get_global_id(1);
    if (row >= rows || 8 * part >= columns)
        return;

    float8 sum = vload8(part, bias);
    for (int k = 0; k < depth; ++k)
        sum += x[row * depth + k]
             * vload8(part, weights + k * columns);
    vstore8(fmax(sum, 0.0f), part, out + row * columns);
}
