#include "core/driver/option_length.h"

#include "core/driver/clang/frontend_command.h"

#include <llvm/ADT/StringExtras.h>

namespace fatline {

size_t likelyOptionLength(const Strings& command, size_t at) {
    if (at == 0 || at + 1 == command.size() || !command[at].starts_with('-'))
        return 1;
    const auto takesNext = [&](Dialect dialect) { return readOption(command, at, dialect).length == 2; };
    const std::string& next = command[at + 1];
    const bool isNegativeNumber = next.size() > 1 && next[0] == '-' && llvm::isDigit(next[1]);
    // `-cc1` has its one input last, so any other bare word is a value.
    const bool takesValue = isFrontEnd(command)
                                ? takesNext(Dialect::FrontEnd) || (!next.starts_with('-') && at + 2 < command.size())
                                : takesNext(Dialect::Driver) || takesNext(Dialect::Linker) ||
                                      isAmong(command[at], "--gpu-name --output-file");
    return takesValue || isNegativeNumber ? 2 : 1;
}

} // namespace fatline
