#include "core/driver/clang/driver_script.h"

#include "core/support/message.h"

#include <llvm/Support/raw_ostream.h>

namespace fatline {

Result<std::string> driverScript(const Job& job, std::string_view printed) {
    std::string script;
    llvm::raw_string_ostream stream(script);
    const size_t start = printed.find("HIP Object Generator");
    if (start == std::string_view::npos)
        return makeError("driver-script-missing", msg("clang did not print the file that embeds the device code"));
    for (const llvm::StringRef line : llvm::drop_begin(llvm::split(llvm::StringRef(printed).substr(start), '\n'))) {
        const llvm::StringRef text = line.ltrim();
        if (text.starts_with(".incbin")) {
            stream << "  .incbin \"";
            stream.write_escaped(job.scriptBundle) << "\"\n";
        } else if (text.starts_with(".") || (text.starts_with("__hip") && text.ends_with(":"))) {
            stream << line << '\n';
        }
    }
    return script;
}

} // namespace fatline
