#include "core/process/arguments.h"

#include "core/process/windows/win32.h"

#include <shellapi.h>

namespace fatline {

Strings utf8Arguments(int, char**) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    Strings arguments;
    for (int index = 1; index < count; ++index)
        arguments.push_back(native::toUtf8(words[index]));
    LocalFree(static_cast<void*>(words));
    return arguments;
}

} // namespace fatline
