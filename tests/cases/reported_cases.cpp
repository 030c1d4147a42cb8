#include "tests/cases/case.h"

namespace fatline::test {
namespace {

const std::string hip = "model = 'hip'\narchs = ['gfx90a']\n";
const std::string cuda = "model = 'cuda'\narchs = ['sm_80']\n";
const std::string openMp = "model = 'openmp'\n";

std::vector<Case> cudaCases() {
    return {
        {.name = "cuda-device-link-omits-arch",
         .project = "objects = ['main.o']",
         .prepare = {"CUDA22 --offload-arch=sm_80 -fgpu-rdc --no-offload-new-driver main.cu"},
         .images = {"sm_80"}},
        {.name = "cuda-no-image-for-newer-gpu",
         .project = "sources = ['main.cu']\narchs = ['sm_75']",
         .usesRealHeaders = true,
         .images = {"ptx", "sm_75"}},
        {.name = "cuda-rdc-kernel-in-other-file",
         .project = cuda + "sources = ['launch.cu', 'fill.cu']\nrdc = true",
         .code = "kernel-in-other-file",
         .words = {"fill(int", "-foffload-lto"},
         .hasEdits = true,
         .images = {"sm_80"}},
        {.name = "cuda-rdc-without-device-link",
         .project = "model = 'host'\nsources = ['status.c']\nuses = ['lib']\n[targets.lib]\ntype = 'static'\n" + cuda +
                    "sources = ['main.cu']\nrdc = true\ndriver = 'classic'",
         .images = {"sm_80"}},
        {.name = "cuda-toolkit-newer-than-clang",
         .project = cuda + "sources = ['main.cu']\ntoolchain = 'clang-19'",
         .code = "toolkit-newer-than-compiler",
         .words = {"CUDA 13", "clang-22"},
         .hasEdits = true,
         .images = {"ptx", "sm_80"}},
    };
}

std::vector<Case> hipCompileCases() {
    return {
        {.name = "hip-arch-newer-than-clang",
         .project = "model = 'hip'\narchs = ['gfx950']\nsources = ['main.cu']\ntoolchain = 'clang-19'",
         .code = "arch-unknown-to-compiler",
         .words = {"gfx950", "clang 19"}},
        {.name = "hip-builtin-on-one-arch-only",
         .project = "model = 'hip'\narchs = ['gfx90a', 'gfx1030']\nsources = ['matrix.cu']\n#",
         .code = "instruction-not-on-arch",
         .words = {"matrix.cu:", "not on gfx1030.", "#if !defined(__gfx1030__)"},
         .mending = {"#", "defines = ['GUARDED']"},
         .images = {"gfx1030", "gfx90a"}},
        {.name = "hip-default-arch",
         .project = "model = 'hip'\nsources = ['main.cu']\n#",
         .code = "missing-archs",
         .words = {"archs = ["},
         .mending = {"#", "archs = ['gfx1030']"},
         .images = {"gfx1030"}},
        {.name = "hip-device-libs-not-found",
         .project = hip + "sources = ['main.cu']\ndevice_lib_path = 'include'",
         .code = "sdk-not-found",
         .words = {"device_lib_path"},
         .mending = {"device_lib_path = 'include'", ""},
         .images = {"gfx90a"}},
        {.name = "hip-device-libs-older-abi",
         .project = hip + "sources = ['main.cu']\ntoolchain = 'clang-22'",
         .images = {"gfx90a"}},
        {.name = "hip-host-function-in-kernel",
         .project = hip + "sources = ['seven.cu']\ndefines = ['WHERE=']",
         .code = "host-code-on-device",
         .words = {"seven.cu:3", "__host__ __device__"},
         .mending = {"WHERE=", "WHERE=__host__ __device__"},
         .images = {"gfx90a"}},
        {.name = "hip-host-hardening-flag",
         .project = hip + "sources = ['main.cu']\nflags = ['-Wall', '-fcf-protection=full']",
         .code = "host-flag-on-device",
         .words = {"fatline.toml:", "host_flags"},
         .hasEdits = true,
         .images = {"gfx90a"}},
        {.name = "hip-lds-over-limit",
         .project = hip + "sources = ['tile.cu']\ndefines = ['COUNT=20000']",
         .code = "shared-memory-limit",
         .words = {"tile.cu:3", "__shared__", "80000", "65536 bytes or less"},
         .mending = {"20000", "16384"},
         .images = {"gfx90a"}},
        {.name = "hip-native-arch-without-gpu",
         .project = "model = 'hip'\narchs = ['native']\nsources = ['main.cu']",
         .code = "no-native-gpu",
         .words = {"no GPU", "gfx90a"},
         .mending = {"native", "gfx90a"},
         .images = {"gfx90a"}},
        {.name = "hip-object-after-x-hip",
         .project = hip + "sources = ['mixed.cpp']\nobjects = ['status.o']",
         .prepare = {"clang-19 -c status.c"},
         .images = {"gfx90a"}},
        {.name = "hip-target-id-any-with-xnack",
         .project = "model = 'hip'\narchs = ['gfx90a', 'gfx90a:xnack-']\nsources = ['main.cu']",
         .code = "conflicting-archs",
         .words = {"gfx90a:xnack+"},
         .hasEdits = true,
         .images = {"gfx90a:xnack+", "gfx90a:xnack-"}},
        {.name = "hip-wavefront-macro-removed",
         .project = "model = 'hip'\narchs = ['gfx90a', 'gfx1030']\nsources = ['warp.cu']\ntoolchain = 'clang-22'\n"
                    "device.gfx90a.defines = ['WAVE=64']\ndevice.gfx1030.defines = ['WAVE=32']",
         .usesRealHeaders = true,
         .images = {"gfx1030", "gfx90a"}},
    };
}

std::vector<Case> hipLinkCases() {
    return {
        {.name = "hip-device-call-without-rdc",
         .project = hip + "sources = ['call.cu', 'twice.cu']",
         .code = "missing-rdc",
         .words = {"twice(int)", "twice.cu", "rdc = true"},
         .hasEdits = true,
         .images = {"gfx90a"}},
        {.name = "hip-partial-link-extern-variable",
         .project = hip + "type = 'object'\nsources = ['user.cu']\nrdc = true\ndevice_link = true",
         .code = "partial-link-is-final",
         .words = {"gain", "'sources'"},
         .mending = {"'user.cu'", "'user.cu', 'gain.cu'"},
         .images = {"gfx90a"}},
        {.name = "hip-rdc-archive-xnack-mismatch",
         .project = hip + "sources = ['call.cu']\nobjects = ['libtwice.a']\nrdc = true",
         .prepare = {"HIP19 --offload-arch=gfx90a:xnack- -fgpu-rdc twice.cu", "ar rcs libtwice.a twice.o"},
         .code = "input-target-id-mismatch",
         .words = {"libtwice.a", "gfx90a:xnack-"},
         .hasEdits = true,
         .images = {"gfx90a:xnack-"}},
        {.name = "hip-rdc-link-omits-arch",
         .project = "objects = ['main.o']",
         .prepare = {"HIP19 --offload-arch=gfx90a -fgpu-rdc main.cu"},
         .images = {"gfx90a"}},
        {.name = "hip-rdc-link-without-hip-link",
         .project = "sources = ['status.c']\nobjects = ['main.o']",
         .prepare = {"HIP19 --offload-arch=gfx90a -fgpu-rdc main.cu"},
         .images = {"gfx90a"}},
        {.name = "hip-runtime-not-linked",
         .project = "objects = ['main.o']",
         .prepare = {"HIP19 --offload-arch=gfx90a main.cu"},
         .images = {"gfx90a"}},
    };
}

std::vector<Case> openMpCases() {
    return {
        {.name = "openmp-device-code-only-in-archive",
         .project = "sources = ['caller.c']\nuses = ['lib']\n[targets.lib]\ntype = 'static'\n" + openMp +
                    "sources = ['library.c']\narchs = ['host']",
         .run = "offloaded"},
        {.name = "openmp-image-for-other-device",
         .project = openMp + "sources = ['region.c']\narchs = ['gfx90a']",
         .run = "no-gpu"},
        {.name = "openmp-nvptx-runtime-not-found",
         .project = openMp + "sources = ['region.c']\narchs = ['sm_80']",
         .images = {"sm_80"}},
        {.name = "openmp-runtime-not-found-at-run",
         .project = openMp + "sources = ['region.c']\narchs = ['host']",
         .run = "offloaded"},
    };
}

} // namespace

std::vector<Case> reportedCases() {
    std::vector<Case> cases;
    for (const auto group : {cudaCases, hipCompileCases, hipLinkCases, openMpCases})
        llvm::append_range(cases, group());
    return cases;
}

} // namespace fatline::test
