#include "core/session/export.h"

#include "core/support/message.h"

namespace fatline::session {

const std::vector<ExportFormatInfo>& exportFormats() {
    using enum ExportFormat;
    static const std::vector<ExportFormatInfo> formats{
        {Shell, "sh", msgLater("Shell script"), "build.sh", true},
        {Ninja, "ninja", msgLater("Ninja file"), "build.ninja"},
        {CMake, "cmake", msgLater("CMake project"), "CMakeLists.txt"},
        {CompileCommands, "compile-commands", msgLater("Compile commands for clangd"), "compile_commands.json"},
        {Dot, "dot", msgLater("Job graph for Graphviz"), "jobs.dot"}};
    return formats;
}

} // namespace fatline::session
