// c = a * b for square matrices. Each work-item
// computes a tile of ROWS x COLUMNS elements.
// Press F8 to find the best tile and work-group
// for your device, then apply them.
kernel void gemm(global float* c,
                 global const float* a,
                 global const float* b)
{
    const int column = get_global_id(0) * COLUMNS;
    const int row = get_global_id(1) * ROWS;

    float sum[ROWS][COLUMNS] = {{0}};
    for (int k = 0; k < N; ++k) {
        #pragma unroll
        for (int y = 0; y < ROWS; ++y) {
            const float left = a[(row + y) * N + k];
            #pragma unroll
            for (int x = 0; x < COLUMNS; ++x)
                sum[y][x] += left * b[k * N + column + x];
        }
    }
    #pragma unroll
    for (int y = 0; y < ROWS; ++y) {
        #pragma unroll
        for (int x = 0; x < COLUMNS; ++x)
            c[(row + y) * N + column + x] = sum[y][x];
    }
}
