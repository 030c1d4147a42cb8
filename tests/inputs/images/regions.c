void twice(double* values, int count) {
#pragma omp target teams distribute parallel for map(tofrom : values[0 : count])
    for (int i = 0; i < count; ++i)
        values[i] *= 2;
}

int main(void) {
    double values[4] = {1, 2, 3, 4};
    twice(values, 4);
    return values[3] == 8 ? 0 : 1;
}
