#include "core/process/native.h"
#include "core/process/windows/win32.h"

namespace fatline::native {

bool isJobserver(const std::string& address) {
    return own(OpenSemaphoreW(SEMAPHORE_MODIFY_STATE | SYNCHRONIZE, FALSE, toWide(address).c_str())) != nullptr;
}

} // namespace fatline::native
