// Fills `samples` with bytes in a bell shape, and counts how often each occurs.
void make_samples(unsigned char* samples, int count, unsigned* bins) {
    unsigned state = 1;
    for (int i = 0; i < count; ++i) {
        state = state * 1664525u + 1013904223u;
        samples[i] = ((state >> 24) + (state >> 16 & 255)) / 2;
        ++bins[samples[i]];
    }
}
