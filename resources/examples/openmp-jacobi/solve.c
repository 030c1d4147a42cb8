static void sweep(const double* from, double* to, const double* b, int n) {
#pragma omp target teams distribute parallel for map(to : from[0 : n + 2], b[0 : n + 2]) map(tofrom : to[0 : n + 2])
    for (int i = 1; i <= n; ++i)
        to[i] = (b[i] + from[i - 1] + from[i + 1]) / 4;
}

// Solves 4 x[i] - x[i-1] - x[i+1] = b[i] for i from 1 to n. The data stays on the device between sweeps.
void solve(double* x, double* scratch, const double* b, int n, int rounds) {
#pragma omp target data map(tofrom : x[0 : n + 2]) map(to : scratch[0 : n + 2], b[0 : n + 2])
    for (int round = 0; round < rounds; ++round) {
        sweep(x, scratch, b, n);
        sweep(scratch, x, b, n);
    }
}
