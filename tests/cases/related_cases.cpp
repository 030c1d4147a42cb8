#include "tests/cases/case.h"

namespace fatline::test {
namespace {

const std::string twice = "['call.cu', 'twice.cu']";

/// Each of these must hold for both vendors.
std::vector<Case> casesFor(const std::string& model, const std::string& older, const std::string& newer) {
    const std::string one = "model = '" + model + "'\narchs = ['" + older + "']\n";
    const std::string both = "model = '" + model + "'\narchs = ['" + older + "', '" + newer + "']\n";
    const std::string library = "\n[targets.lib]\ntype = 'static'\nsources = ['twice.cu']\n";
    std::vector<Case> cases{
        {.name = "library-without-rdc",
         .project = one + "sources = ['call.cu']\nuses = ['lib']" + library + one,
         .code = "missing-rdc",
         .words = {"[targets.app], [targets.lib]"},
         .hasEdits = true,
         .images = {older}},
        {.name = "variable-without-rdc",
         .project = one + "sources = ['read.cu', 'gain.cu']",
         .code = "missing-rdc",
         .words = {"gain.cu"},
         .hasEdits = true,
         .images = {older}},
        {.name = "library-not-used",
         .project = one + "sources = ['call.cu']\nrdc = true" + library + one + "rdc = true",
         .code = "missing-uses",
         .hasEdits = true,
         .images = {older}},
        {.name = "library-lacks-an-arch",
         .project = both + "sources = ['call.cu']\nrdc = true\nuses = ['lib']" + library + one + "rdc = true",
         .code = "input-lacks-arch",
         .words = {newer},
         .hasEdits = true},
        {.name = "definition-under-an-if",
         .project = both + "sources = ['call.cu', 'guarded.cu']\nrdc = true",
         .code = "symbol-on-other-archs",
         .words = {"guarded.cu", "Define it for " + older}},
        {.name = "other-signature",
         .project = one + "sources = ['call.cu', 'float.cu']\nrdc = true",
         .code = "signature-mismatch",
         .words = {"twice(float)"}},
        {.name = "defined-nowhere",
         .project = one + "sources = ['call.cu']\nrdc = true",
         .code = "undefined-device-symbol",
         .words = {"call.cu", "twice(int)"}},
        {.name = "static-variable-that-the-host-uses-late",
         .project = one + "sources = ['late.cu']\nrdc = true",
         .code = "static-used-by-host",
         .words = {"late.cu", "'given'"},
         .mending = {"late.cu", "early.cu"},
         .images = {older}},
        {.name = "defined-twice",
         .project = one + "sources = ['call.cu', 'twice.cu', 'again.cu']\nrdc = true",
         .code = "duplicate-device-symbol",
         .words = {"again.cu, twice.cu"}},
        {.name = "shared-memory-in-the-device-link",
         .project = one + "sources = ['tile.cu']\ndefines = ['COUNT=20000']\nrdc = true",
         .code = "shared-memory-limit",
         .words = {"tile.cu:3", "80000 bytes"}},
    };
    for (Case& each : cases)
        each.name = model + "-" + each.name;
    return cases;
}

std::vector<Case> cudaCases() {
    const std::string cuda = "model = 'cuda'\narchs = ['sm_80']\n";
    return {
        {.name = "cuda-device-call-without-rdc",
         .project = cuda + "sources = " + twice,
         .code = "missing-rdc",
         .hasEdits = true,
         .images = {"sm_80"}},
        {.name = "cuda-static-variables-of-one-name",
         .project = cuda + "sources = ['late.cu', 'constant.cu']\nrdc = true",
         .code = "static-used-by-host",
         .words = {"'given'"}},
        {.name = "cuda-shared-memory",
         .project = cuda + "sources = ['tile.cu']\ndefines = ['COUNT=20000']",
         .code = "shared-memory-limit",
         .words = {"tile.cu:3", "49152 bytes or less"}},
        {.name = "cuda-arguments",
         .project = cuda + "sources = ['argument.cu']",
         .code = "argument-limit",
         .words = {"80000"}},
        {.name = "cuda-device-function-on-host",
         .project = cuda + "sources = ['backwards.cu']",
         .code = "device-code-on-host"},
        {.name = "cuda-constant-memory",
         .project = cuda + "sources = ['table.cu']",
         .code = "constant-memory-limit",
         .words = {"120000"}},
        {.name = "cuda-builtin-on-one-arch-only",
         .project = "archs = ['sm_80', 'sm_90']\nsources = ['cluster.cu']",
         .code = "instruction-not-on-arch",
         .words = {"not on sm_80.", "#if __CUDA_ARCH__ >= 900"}},
        {.name = "cuda-host-function-in-kernel",
         .project = cuda + "sources = ['seven.cu']\ndefines = ['WHERE=']",
         .code = "host-code-on-device"},
        {.name = "cuda-host-flag",
         .project = cuda + "sources = ['main.cu']\nflags = ['-mfpmath=sse']",
         .code = "host-flag-on-device",
         .hasEdits = true},
        {.name = "cuda-with-hip-header",
         .project = cuda + "sources = ['hip-only.cu']",
         .code = "other-vendors-code",
         .words = {"AMD's HIP"}},
        {.name = "cuda-with-amd-builtin",
         .project = cuda + "sources = ['matrix.cu']",
         .code = "other-vendors-code",
         .words = {"__builtin_amdgcn_mfma"}},
    };
}

std::vector<Case> hipCases() {
    const std::string hip = "model = 'hip'\narchs = ['gfx90a']\n";
    return {
        {.name = "hip-stack",
         .project = hip + "sources = ['stack.cu']",
         .code = "stack-limit",
         .words = {"stack.cu:3"}},
        {.name = "hip-with-cuda-header",
         .project = hip + "sources = ['cuda-only.cu']",
         .code = "other-vendors-code",
         .words = {"NVIDIA's CUDA"}},
        {.name = "hip-with-ptx",
         .project = hip + "sources = ['lane.cu']",
         .code = "other-vendors-code",
         .words = {"assembly"}},
        {.name = "hip-without-its-header", .project = hip + "sources = ['bare.cu']", .code = "missing-hip-header"},
        {.name = "hip-kernel-in-c-file",
         .project = hip + "sources = ['kernel.c']",
         .code = "kernel-in-host-file",
         .hasEdits = true,
         .images = {"gfx90a"}},
        {.name = "hip-device-libs-lack-a-function",
         .project = hip + "sources = ['ocml.cu']",
         .code = "device-libs-mismatch"},
        {.name = "hip-prebuilt-library-lacks-an-arch",
         .project = hip + "sources = ['call.cu']\nobjects = ['libtwice.a']\nrdc = true",
         .prepare = {"HIP19 --offload-arch=gfx908 -fgpu-rdc twice.cu", "ar rcs libtwice.a twice.o"},
         .code = "arch-missing-in-input",
         .words = {"libtwice.a(twice.o)", "gfx908"}},
        {.name = "hip-device-libs-left-out",
         .project = hip + "sources = ['root.cu']\ndevice_flags = ['-nogpulib']",
         .code = "device-libs-mismatch",
         .words = {"-nogpulib"},
         .hasEdits = true},
        {.name = "hip-prebuilt-for-other-code-object",
         .project = hip + "sources = ['call.cu']\nobjects = ['twice.o']\nrdc = true",
         .prepare = {"HIP19 --offload-arch=gfx90a -fgpu-rdc -mcode-object-version=4 twice.cu"},
         .code = "version-skew",
         .words = {"-mcode-object-version"}},
        {.name = "hip-prebuilt-without-rdc",
         .project = hip + "sources = ['call.cu']\nobjects = ['both.o']\nrdc = true",
         .prepare = {"HIP19 --offload-arch=gfx90a both.cu"},
         .code = "undefined-device-symbol",
         .words = {"both.o", "-fgpu-rdc"}},
        {.name = "hip-prebuilt-by-newer-clang",
         .project = hip + "sources = ['call.cu']\nobjects = ['twice.o']\nrdc = true\ntoolchain = 'clang-19'",
         .prepare = {"HIP22 --offload-arch=gfx90a -fgpu-rdc twice.cu"},
         .code = "input-compiler-mismatch",
         .words = {"twice.o", "clang-22"},
         .hasEdits = true,
         .images = {"gfx90a"}},
        {.name = "hip-rdc-object-among-link-flags",
         .project = "sources = ['status.c']\nlink_flags = ['-Wl,main.o']",
         .prepare = {"HIP19 --offload-arch=gfx90a -fgpu-rdc main.cu"},
         .code = "missing-device-link",
         .words = {"'objects'"}},
        {.name = "hip-new-driver-defined-nowhere",
         .project = hip + "sources = ['call.cu']\nrdc = true\ndriver = 'new'",
         .code = "undefined-device-symbol"},
    };
}

std::vector<Case> otherCases() {
    return {
        {.name = "openmp-function-not-declared-target",
         .project = "model = 'openmp'\narchs = ['gfx90a']\nsources = ['call.c', 'twice.c']\n#",
         .code = "not-compiled-for-device",
         .words = {"twice.c", "declare target"},
         .mending = {"#", "defines = ['DECLARED']"}},
        {.name = "openmp-function-not-on-cpu-plugin",
         .project = "model = 'openmp'\narchs = ['host']\nsources = ['call.c', 'twice.c']",
         .code = "not-compiled-for-device"},
        {.name = "host-header-not-found",
         .project = "sources = ['wave.c']\nlibraries = ['m']",
         .code = "header-not-found",
         .hasEdits = true},
        {.name = "host-library-left-out",
         .project = "sources = ['wave.c']\ninclude_dirs = ['include']",
         .code = "missing-library",
         .hasEdits = true},
        {.name = "host-library-not-found",
         .project = "sources = ['wave.c']\ninclude_dirs = ['include']\nlibraries = ['m', 'status']",
         .prepare = {"clang-19 -c status.c", "ar rcs include/libstatus.a status.o"},
         .code = "library-not-found",
         .hasEdits = true},
        {.name = "host-c-function-from-cpp",
         .project = "sources = ['status.cpp', 'status.c']",
         .code = "signature-mismatch"},
        {.name = "host-without-main", .project = "sources = ['status.c']", .code = "missing-main"},
    };
}

} // namespace

std::vector<Case> relatedCases() {
    std::vector<Case> cases;
    for (const std::vector<Case>& group : {casesFor("hip", "gfx908", "gfx90a"), casesFor("cuda", "sm_80", "sm_90"),
                                           cudaCases(), hipCases(), otherCases()})
        llvm::append_range(cases, group);
    return cases;
}

} // namespace fatline::test
