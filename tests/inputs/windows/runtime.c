// Stands in for Microsoft's C runtime, or with GPU defined for HIP's and CUDA's, which then only counts kernels.

#ifdef GPU

int registeredKernels;

void __hipRegisterFunction(void) {
    ++registeredKernels;
}
void __cudaRegisterFunction(void) {
    ++registeredKernels;
}

#define UNUSED(name)                                                                                                   \
    void* name(void) {                                                                                                 \
        return &registeredKernels;                                                                                     \
    }
UNUSED(__hipRegisterFatBinary)
UNUSED(__hipUnregisterFatBinary)
UNUSED(__hipPopCallConfiguration)
UNUSED(hipLaunchKernel)
UNUSED(__cudaRegisterFatBinary)
UNUSED(__cudaRegisterFatBinaryEnd)
UNUSED(__cudaUnregisterFatBinary)
UNUSED(__cudaPopCallConfiguration)
UNUSED(cudaLaunchKernel)

#else

typedef void (*Constructor)(void);
__attribute__((section(".CRT$XCA"))) static const Constructor volatile first = 0;
__attribute__((section(".CRT$XCZ"))) static const Constructor volatile last = 0;
int _fltused;

int atexit(void (*function)(void)) {
    return !function;
}

int _DllMainCRTStartup(void) {
    for (const Constructor volatile* each = &first; each < &last; ++each)
        if (*each)
            (*each)();
    return 1;
}

__attribute__((weak)) int main(void) {
    return 0;
}

int mainCRTStartup(void) {
    _DllMainCRTStartup();
    return main();
}

#endif
