// A dense layer: out = max(x * weights + bias, 0).
// It has no launch file. Press Run to draft one.
kernel void dense(global float* out,
                  global const float* x,
                  global const float* weights,
                  global const float* bias,
                  int rows, int columns, int depth)
{
    const int column = get_global_id(0);
    const int row = get_global_id(1);
    if (row >= rows || column >= columns)
        return;

    float sum = bias[column];
    for (int k = 0; k < depth; ++k)
        sum += x[row * depth + k]
             * weights[k * columns + column];
    out[row * columns + column] = fmax(sum, 0.0f);
}
