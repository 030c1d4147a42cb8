#pragma once

#include "core/support/json.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <set>

namespace fatline::test {

inline const std::string fatlinePath = FATLINE_BIN_DIR "/fatline";
inline const std::string appPath = "build/default/app";

/// What `fatline build --json` said.
struct Report {
    struct Event {
        std::string stage;
        std::string source;
        std::string arch;
        std::string status;
        std::string reason;
    };

    int exitCode = 0;
    std::string text;
    std::vector<Event> events;
    std::set<std::string> codes;
    std::set<std::string> placedDiagnostics; ///< "src/a.hip:3:5: message"

    /// "SOURCE ARCH", sorted, for the jobs of that stage, or of any, that ran.
    Strings ran(std::string_view stage = {}) const;
    bool gaveReason(std::string_view part) const;
};

/// A program of three sources that share a header, built by the `fatline` command and, to compare, by the plain driver.
/// It begins as HIP without the runtime's headers, which compiles in milliseconds.
class GpuProject : public Scratch {
public:
    GpuProject();

    /// With the model's real headers, and two sources.
    void useRuntime(const std::string& newModel, Strings newArchs);

    /// A source like the others, with text before its includes and in its kernel, its host function and at its end.
    struct Parts {
        std::string first;
        std::string device;
        std::string host;
        std::string last;
    };
    std::string sourceText(const std::string& name, const Parts& parts) const;
    void writeSource(const std::string& name, const Parts& parts = {}) const;
    void writeProjectFile() const;

    ProcessResult fatline(Strings arguments) const;
    Report build(Strings arguments = {});

    /// Builds with Fatline, then from nothing with the driver. Empty if both succeed or both fail, with the same
    /// diagnostics, symbols, instructions and printed results.
    QByteArray differenceFromPlainBuild();

    std::string printedByApp() const { return run({path(appPath)}, environment).output; }

    std::string model = "hip";
    std::string compiler = "clang-19";
    Strings archs{"gfx90a", "gfx1030"};
    Strings flags{"-nogpuinc", "-nogpulib", "-Wall"};
    Strings objects;
    std::string opt = "2";
    bool rdc = false;
    bool newDriver = false;
    bool debug = false;
    std::string moreSettings;
    std::map<std::string, std::string> environment;
    Report last;

private:
    ProcessResult buildPlainly() const;

    int m_number; ///< in the sources, so that the cache does not serve one test with the results of another
};

bool hasHip();

} // namespace fatline::test

#define VERIFY_LIKE_PLAIN_BUILD(project)                                                                               \
    do {                                                                                                               \
        const QByteArray difference = (project).differenceFromPlainBuild();                                            \
        QVERIFY2(difference.isEmpty(), difference);                                                                    \
    } while (false)

/// Also that the program was made.
#define VERIFY_BUILT_RIGHT(project)                                                                                    \
    do {                                                                                                               \
        VERIFY_LIKE_PLAIN_BUILD(project);                                                                              \
        QVERIFY2((project).last.exitCode == 0, (project).last.text.c_str());                                           \
    } while (false)

#define VERIFY_BUILDS(project) QVERIFY2((project).build().exitCode == 0, (project).last.text.c_str())
