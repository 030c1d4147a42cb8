#include "core/images/code/crash_guard.h"

#include <llvm/Support/CrashRecoveryContext.h>
#include <llvm/Support/ErrorHandling.h>

namespace fatline {
namespace {

/// LLVM's own handler would print. Outside guarded work, a fatal error is a bug, and ends the program as any does.
void leaveWork(void*, const char* reason, bool) {
    if (llvm::CrashRecoveryContext* context = llvm::CrashRecoveryContext::GetCurrent())
        context->HandleExit(1);
    throw std::runtime_error(reason);
}

} // namespace

bool survives(llvm::function_ref<void()> work) {
    static std::once_flag installed;
    std::call_once(installed, [] {
        llvm::CrashRecoveryContext::Enable();
        llvm::install_fatal_error_handler(leaveWork);
        llvm::install_bad_alloc_error_handler(leaveWork);
    });
    try {
        return llvm::CrashRecoveryContext().RunSafely(work);
    } catch (const std::exception&) {
        // A damaged count can ask for more memory than there is.
        return false;
    }
}

} // namespace fatline
