#include "core/process/native.h"

#include <llvm/ADT/StringExtras.h>

#include <sys/stat.h>

namespace fatline::native {

bool isJobserver(const std::string& address) {
    struct stat status{};
    llvm::StringRef text = address;
    if (text.consume_front("fifo:"))
        return stat(text.str().c_str(), &status) == 0 && S_ISFIFO(status.st_mode);
    const auto isPipe = [&](llvm::StringRef number) {
        int descriptor = -1;
        return llvm::to_integer(number, descriptor, 10) && fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode);
    };
    return isPipe(text.split(',').first) && isPipe(text.split(',').second);
}

} // namespace fatline::native
