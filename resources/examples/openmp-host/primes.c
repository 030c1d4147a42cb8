#pragma omp declare target
static int is_prime(int number) {
    for (int divisor = 2; divisor * divisor <= number; ++divisor)
        if (number % divisor == 0)
            return 0;
    return 1;
}
#pragma omp end declare target

int count_primes_below(int limit) {
    int count = 0;
#pragma omp target teams distribute parallel for reduction(+ : count)
    for (int number = 2; number < limit; ++number)
        count += is_prime(number);
    return count;
}
