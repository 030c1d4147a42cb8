#include <omp.h>
#include <stdio.h>

void solve(double* x, double* scratch, const double* b, int n, int rounds);

enum { n = 100000 };
static double x[n + 2], scratch[n + 2], b[n + 2];

static double solution(int i) {
    return i < 1 || i > n ? 0 : i % 7;
}

int main(void) {
    if (omp_get_num_devices() == 0) {
        fputs("No GPU that this program was built for was found, so nothing was computed.\n", stderr);
        return 1;
    }

    for (int i = 1; i <= n; ++i)
        b[i] = 4 * solution(i) - solution(i - 1) - solution(i + 1);
    solve(x, scratch, b, n, 25);

    int wrong = 0;
    for (int i = 1; i <= n; ++i)
        wrong += !(x[i] > solution(i) - 1e-9 && x[i] < solution(i) + 1e-9);
    printf("%s: %d of %d unknowns differ from the known solution\n", wrong ? "FAILED" : "Passed", wrong, n);
    return wrong != 0;
}
