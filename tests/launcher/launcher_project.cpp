#include "tests/launcher/launcher_project.h"

#include "tests/harness/installed.h"

namespace fatline::test {

std::string hipCompiler(const std::string& archs) {
    return "clang++-19 -O2 -x hip -nogpuinc -nogpulib --offload-arch=" + archs;
}

std::string cudaCompiler() {
    return "clang++-22 -O2 -x cuda -nogpuinc -nogpulib -Wno-unknown-cuda-version --offload-arch=sm_75,sm_80 --cuda-path=" +
           shellQuoted(cudaToolkit());
}

std::string openMpCompiler() {
    return "clang-19 -O2 -fopenmp -fopenmp-targets=$(clang-19 -dumpmachine)";
}

ProcessResult LauncherProject::shell(const std::string& line) const {
    return run({"sh", "-c", "unset MAKEFLAGS MAKELEVEL FATLINE_CACHE_SIZE; " + line},
               {{"FATLINE_CACHE_DIR", path("cache")}, {"FATLINE", fatlinePath}});
}

ProcessResult LauncherProject::cc(const std::string& line) const {
    return shell("exec \"$FATLINE\" cc " + line);
}

BuildRecord LauncherProject::record(const std::string& folder) const {
    Result<BuildRecord> read = session::readRecord(session::findRecord(path(folder)).value());
    if (!read)
        throw std::runtime_error(read.error().message);
    return std::move(*read);
}

Strings LauncherProject::jobsOf(const std::string& output, JobStatus status) const {
    Strings ids;
    for (const BuildEvent& event : record().events)
        if (llvm::StringRef id = event.id; event.status == status && id.consume_front(output + "/"))
            ids.push_back(id.str());
    llvm::sort(ids);
    return ids;
}

size_t occurrences(std::string_view part, std::string_view text) {
    return llvm::StringRef(text).count(part);
}

} // namespace fatline::test
