// c = a * b for square matrices. Set LANES to 16
// and press F9 to compare it with the original:
// each work-item then takes 16 columns, which the
// compiler can do as a vector.
#define LANES 1

kernel void matmul(global float* c,
                   global const float* a,
                   global const float* b, int n)
{
    const int column = get_global_id(0) * LANES;
    const int row = get_global_id(1);
    if (column >= n)
        return;

    float sum[LANES] = {0};
    for (int k = 0; k < n; ++k) {
        const float left = a[row * n + k];
        #pragma unroll
        for (int i = 0; i < LANES; ++i)
            sum[i] += left * b[k * n + column + i];
    }
    for (int i = 0; i < LANES; ++i)
        c[row * n + column + i] = sum[i];
}
