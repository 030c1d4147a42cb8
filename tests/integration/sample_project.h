#pragma once

#include "core/session/session.h"
#include "core/support/json.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

namespace fatline::test {

bool hasHip();
bool hasCuda();
bool hasOpenMp();

#define REQUIRE_HIP() REQUIRE_INSTALLED(fatline::test::hasHip(), "clang 19 and 22, HIP and the ROCm device libraries")
#define REQUIRE_CUDA() REQUIRE_INSTALLED(fatline::test::hasCuda(), "clang 22, a CUDA toolkit and cuobjdump")
#define REQUIRE_OPENMP() REQUIRE_INSTALLED(fatline::test::hasOpenMp(), "clang 19 with its OpenMP runtime")

#define VERIFY_BUILT(result)                                                                                           \
    do {                                                                                                               \
        const BuildResult& built = (result);                                                                           \
        QVERIFY2(built.ok, fatline::test::shown(built.diagnostics));                                                   \
    } while (false)

#define VERIFY_REPORTS(diagnostics, code)                                                                              \
    do {                                                                                                               \
        const Diagnostics reported = (diagnostics);                                                                    \
        QVERIFY2(fatline::test::findCode(reported, code), fatline::test::shown(reported));                             \
    } while (false)

/// A project in a temporary folder, with these sources, each usable as HIP or CUDA:
/// main.cpp (kernel `first`), second.cpp (kernel `second`), caller.cpp (kernel `caller`, which needs twice.cpp),
/// and for OpenMP main.c, which calls region.c.
class SampleProject : public Scratch {
public:
    SampleProject();

    /// `settings` go into [settings], and `rest` after them.
    void configure(const std::string& settings, const std::string& rest) const;
    /// The same, for HIP or CUDA without the runtime's headers.
    void configureBare(const std::string& settings, const std::string& rest) const;

    Plan plan(session::Detail detail = session::Detail::Commands) const;
    BuildResult build() const;
    ProcessResult fatline(Strings arguments, std::map<std::string, std::string> environment = {}) const;

    /// Applies a diagnostic's one-click fix.
    void apply(const Diagnostic& diagnostic) const;

    /// Runs an outside tool, and throws if it fails. `line` is split at spaces.
    std::string tool(const std::string& line) const;
    /// Compiles with plain clang, as someone else's build would.
    void prebuild(const std::string& clang, const std::string& flags, const std::string& source,
                  const std::string& object) const;

    /// "gfx1030: a b; gfx90a: a b", as LLVM's and NVIDIA's tools see the file. An OpenMP kernel is named by its
    /// function.
    std::string kernels(const std::string& file) const;
};

/// The jobs of a stage, for one arch if it is given.
std::vector<Job> jobsOf(const Plan& plan, Stage stage, const std::string& arch = {});

/// The last argument that starts so, which is the one that counts; or nothing.
std::string lastStartingWith(const Job& job, std::string_view start);

} // namespace fatline::test
