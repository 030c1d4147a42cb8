#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

using namespace fatline;
using namespace fatline::test;

/// Builds core/process/windows with MinGW, and runs each check of program/checks.cpp under Wine.
class WindowsTest : public QObject {
    Q_OBJECT

    ProcessResult inWine(Strings command) const {
        // The overrides keep Wine from fetching Mono and Gecko, and from adding to the user's menus.
        return m_scratch.run(std::move(command), {{"WINEPREFIX", realPath(FATLINE_BIN_DIR "/..") + "/test-wine"},
                                                  {"WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=d"},
                                                  {"WINEDEBUG", "-all"},
                                                  {"DISPLAY", ""},
                                                  {"LC_ALL", "C.UTF-8"}});
    }

    Scratch m_scratch;
    bool m_hasWine = false;

private slots:
    void initTestCase() {
        const std::string compiler = program("x86_64-w64-mingw32-g++-posix");
        REQUIRE_INSTALLED(!compiler.empty() && !program("wine").empty(), "MinGW and Wine");
        // As one unit, which reads windows.h once.
        Strings sources = listFolder(FATLINE_SOURCE_DIR "/core/process/windows");
        llvm::append_range(sources, listFolder(FATLINE_SOURCE_DIR "/tests/windows/program"));
        llvm::append_values(sources, "core/process/quoting.cpp", "core/process/response_file.cpp");
        std::string unit;
        for (const std::string& source : sources)
            if (extension(source) == ".cpp")
                unit += "#include <" + pathBelow(FATLINE_SOURCE_DIR, source) + ">\n";
        const ProcessResult built =
            m_scratch.run({compiler, "-std=c++20", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Werror",
                           "-municode", "-static", "-I", FATLINE_SOURCE_DIR, m_scratch.write("unit.cpp", unit),
                           "-lntdll", "-o", "the checks.exe"});
        QVERIFY2(built.succeeded(), built.output.c_str());
        m_hasWine = true;
    }

    void cleanupTestCase() {
        if (m_hasWine)
            inWine({"wineserver", "--kill"});
    }

    void everyCheckPasses() {
        const ProcessResult result = inWine({"wine", "the checks.exe"});
        qInfo("%s", result.output.c_str());
        QVERIFY(result.succeeded());
        VERIFY_CONTAINS(result.output, "all checks passed");
    }
};

FATLINE_TEST(WindowsTest);
#include "windows_test.moc"
