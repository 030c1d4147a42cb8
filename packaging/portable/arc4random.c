// LLVM's libraries call this, and glibc has it only from 2.36.

#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((visibility("hidden"))) uint32_t __wrap_arc4random(void) {
    uint32_t value = 0;
    if (getentropy(&value, sizeof value) != 0)
        abort();
    return value;
}
