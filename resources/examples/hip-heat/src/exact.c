#include <math.h>

// A half sine wave between two cold ends keeps its shape, and shrinks by the same factor in every step.
double exact_temperature(int point, int points, int steps, double rate) {
    const double angle = acos(-1.0) / (points - 1);
    return sin(angle * point) * pow(1 - 2 * rate * (1 - cos(angle)), steps);
}
