#include "core/shortcuts/steady_order.h"

#include "core/driver/clang/frontend_command.h"
#include "core/images/code/listers.h"
#include "core/images/payloads/bitcode_module.h"
#include "core/support/digest.h"
#include "core/support/files.h"

namespace fatline {

std::optional<std::string> digestWithoutOrder(const Job& job, const std::string& outputPath) {
    constexpr llvm::StringRef list = "@__clang_gpu_used_external";
    if (job.stage != Stage::Compile || job.outputs.size() != 1 || !hasArgument(job, "-fgpu-rdc") ||
        !hasArgument(job, "-fcuda-is-device") || !hasArgument(job, "-emit-llvm-bc"))
        return std::nullopt;
    const Result<std::string> bytes = readFile(outputPath);
    if (!bytes || !llvm::StringRef(*bytes).contains(list.drop_front()))
        return std::nullopt;
    const Result<BitcodeModule> module = readBitcodeModule(*bytes);
    const Result<std::string> text =
        module && module->contents.bitcodeWriter.starts_with("LLVM1") ? llvmIrText(*bytes) : std::string();
    if (!text || text->empty())
        return std::nullopt;
    // A kernel of another file is declared when the list comes to it.
    Strings ordered{module->contents.bitcodeWriter}, unordered;
    for (const llvm::StringRef line : llvm::split(*text, '\n'))
        if (line.starts_with(list))
            for (const llvm::StringRef item : llvm::split(line.split("] [").second.rsplit(']').first, ", "))
                unordered.push_back(item.str());
        else if (line.starts_with("declare ") || (line.starts_with('@') && line.contains(" = external ")))
            unordered.push_back(line.str());
        else if (!line.starts_with(';'))
            ordered.push_back(line.str());
    llvm::sort(unordered);
    return digestOfFields({digestOfFields(ordered), digestOfFields(unordered)});
}

} // namespace fatline
