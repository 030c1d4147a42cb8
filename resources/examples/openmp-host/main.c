#include <omp.h>
#include <stdio.h>

int count_primes_below(int limit);

int main(void) {
    int ran_on_host = 1;
#pragma omp target map(from : ran_on_host)
    ran_on_host = omp_is_initial_device();
    if (ran_on_host) {
        fputs("No offload device that this program was built for was found, so nothing was computed.\n", stderr);
        return 1;
    }

    const int limit = 100000;
    const int known = 9592;
    const int count = count_primes_below(limit);
    printf("%s: the offload device counted %d primes below %d\n", count == known ? "Passed" : "FAILED", count, limit);
    return count != known;
}
