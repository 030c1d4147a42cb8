#include "app/gui/editor/editor_page.h"
#include "app/gui/widgets/theme.h"
#include "tests/app/gui/window_driver.h"

#include <QToolTip>

#include <csignal>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

#define REQUIRE_CLANGD()                                                                                               \
    REQUIRE_INSTALLED(!program("clangd-19").empty() && !program("clangd-22").empty(), "clangd 19 and 22")

namespace {

/// The texts that are underlined, and those that are dimmed.
QStringList marked(const SourceEditor& editor, QTextFormat::Property how) {
    QStringList texts;
    for (const QTextEdit::ExtraSelection& each : editor.extraSelections())
        if (each.format.hasProperty(how))
            texts << each.cursor.selectedText().trimmed();
    return texts;
}

QStringList underlined(const SourceEditor& editor) {
    return marked(editor, QTextFormat::TextUnderlineStyle);
}

QStringList dimmed(const SourceEditor& editor) {
    return marked(editor, QTextFormat::ForegroundBrush);
}

void writeSources(const Scratch& folder, const std::string& runtime, const std::string& source,
                  const std::string& onGpu) {
    folder.write("inc/k.h", "#pragma once\n" + runtime +
                                "/// Doubles it.\n__device__ inline int twice(int n) { return n * 2 + threadIdx.x; }\n"
                                "int inHeader = wrongInHeader;\n");
    folder.write(
        source,
        "#include \"k.h\"\n#include <vector>\n__global__ void k(int* out) {\n    *out = twice(TILE);\n#if " + onGpu +
            "\n    int device;\n#else\n    int host;\n#endif\n}\nint main() { k<<<1, 1>>>(nullptr); return wrong; }\n");
}

} // namespace

class AssistantTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_CLANGD(); }

    void sourcesAndHeadersAreSeenAsTheChosenSideSeesThem_data() {
        QTest::addColumn<QString>("toolchain");
        QTest::addColumn<QString>("clangd");
        QTest::newRow("HIP") << "clang-19" << "19";
        QTest::newRow("CUDA") << "clang-22" << "22";
        QTest::newRow("nvcc") << "nvcc" << "22";
    }

    void sourcesAndHeadersAreSeenAsTheChosenSideSeesThem() {
        QFETCH(const QString, toolchain);
        QFETCH(const QString, clangd);
        const bool isHip = clangd == "19";
        REQUIRE_INSTALLED(!(isHip ? rocmDeviceLibraries() : cudaToolkit()).empty(), "HIP and CUDA");
        WindowDriver driver;
        const std::string source = isHip ? "k.hip" : "k.cu";
        writeSources(driver.scratch, isHip ? "#include <hip/hip_runtime.h>\n" : "\n", source,
                     isHip ? "defined(__gfx90a__)" : "__CUDA_ARCH__ == 800");
        driver.open("version = 1\n[targets.app]\nsources = ['" + source +
                    "']\ninclude_dirs = ['inc']\ndefines = ['TILE=4']\ntoolchain = '" + toolchain.toStdString() +
                    "'\narchs = ['" + (isHip ? "gfx90a" : "sm_80") + "']\n");
        const SourceEditor& header = edit(driver, "inc/k.h");
        EVENTUALLY(!underlined(header).isEmpty());
        QCOMPARE(underlined(header), QStringList{"wrongInHeader"});
        QVERIFY(driver.text("clangdState").contains(clangd));

        driver.scratch.write("inc/k.h",
                             toQt(driver.scratch.read("inc/k.h")).replace("wrongInHeader", "0").toStdString());
        const SourceEditor& editor = edit(driver, source);
        EVENTUALLY(!underlined(editor).isEmpty() && !dimmed(editor).isEmpty());
        QCOMPARE(underlined(editor), QStringList{"wrong"});
        QCOMPARE(dimmed(editor), QStringList{"int host;"});
        choose(driver.find<QComboBox>("viewedArch"), "As the host");
        EVENTUALLY(dimmed(editor) == QStringList{"int device;"});
    }

    void completesNavigatesAndOutlivesClangd() {
        WindowDriver driver;
        driver.scratch.write("point.h",
                             "struct Point { int across, down; };\n/// Counts the points.\nint countPoints(void);\n");
        driver.scratch.write("other.c", "#include \"point.h\"\nint countPoints(void) { return 2; }\n");
        driver.scratch.write(
            "main.c", "#include \"point.h\"\nint main(void) {\n    struct Point p = {countPoints()};\n    \n}\n");
        driver.open(hostProject);
        SourceEditor& editor = edit(driver, "main.c", 4, 5);
        QTest::keyClicks(&editor, "return nothing;");
        EVENTUALLY(underlined(editor) == QStringList{"nothing"});

        bool hasEnded = false;
        const QObject receiver;
        const LanguageServer& server = driver.workspace().language;
        connect(&server, &LanguageServer::stateChanged, &receiver, [&] { hasEnded |= server.programName().isEmpty(); });
        // The newest, since that of an earlier test may not have left yet.
        const std::string clangd =
            driver.scratch.run({"pgrep", "-nP", std::to_string(QCoreApplication::applicationPid()), "clangd"}).output;
        QCOMPARE(kill(std::stoi(clangd), SIGKILL), 0);
        EVENTUALLY(hasEnded);
        EVENTUALLY(underlined(editor) == QStringList{"nothing"});
        QCOMPARE(driver.scratch.read("main.c").find("nothing"), std::string::npos);

        for (int left = 8; left > 0; --left)
            QTest::keyClick(&editor, Qt::Key_Backspace);
        QTest::keyClicks(&editor, "p.do");
        EVENTUALLY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(editor.textCursor().block().text(), "    return p.down");

        editor.goToLine(3, 26);
        driver.press("Ctrl+K");
        EVENTUALLY(QToolTip::text().contains("Counts the points."));
        QToolTip::hideText();
        // Other files are indexed in the background.
        EVENTUALLY((driver.trigger("references"), QTest::qWait(100),
                    driver.shown("matches").contains("other.c:2|int countPoints(void) {")));
        driver.trigger("definition");
        EVENTUALLY(driver.window->pages().currentEditor()->file().path().endsWith("other.c"));
        driver.press("Alt+Left");
        QCOMPARE(&driver.window->pages().currentEditor()->editor(), &editor);
    }

    void theExportServesAnyClangd() {
        REQUIRE_HIP();
        REQUIRE_INSTALLED(!cudaToolkit().empty(), "CUDA");
        const Scratch project;
        project.write("fatline.toml",
                      "version = 1\n[targets.a]\nsources = ['k.hip']\narchs = ['gfx90a']\ntoolchain = 'clang-19'\n"
                      "[targets.b]\nsources = ['n.cu']\narchs = ['sm_80']\ntoolchain = 'nvcc'\n");
        project.write("k.h", "#pragma once\n#include <hip/hip_runtime.h>\n__global__ void k(float*);\n");
        project.write("k.hip", "#include \"k.h\"\n__global__ void k(float*) {}\nint main() {}\n");
        project.write("n.h", "__device__ inline int lane() { return threadIdx.x; }\n");
        project.write("n.cu", "#include \"n.h\"\n__global__ void n() {}\nint main() { n<<<1, 1>>>(); }\n");
        project.write("compile_commands.json",
                      project.run({FATLINE_BIN_DIR "/fatline", "export", "compile-commands"}).output);
        for (const auto& [clangd, file] : std::vector<std::pair<std::string, std::string>>{
                 {"19", "k.h"}, {"22", "k.hip"}, {"22", "n.h"}, {"22", "n.cu"}})
            VERIFY_CONTAINS(project.run({"clangd-" + clangd, "--check=" + file, "--check-lines=1"}).output,
                            "All checks completed, 0 errors");
    }

    void withoutClangdItSaysHowToGetIt() {
        WindowDriver driver;
        driver.scratch.write("main.c", "int main(void) { return 0; }\n");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        driver.scratch.write("CMakeLists.txt",
                             "cmake_minimum_required(VERSION 3.25)\nproject(p C)\nadd_executable(app main.c)\n");
        driver.scratch.write("bin/.keep", "");
        for (const char* tool : {"cmake", "ninja", "cc", "as", "ld", "sh"})
            driver.scratch.run({"ln", "-s", program(tool), "bin/"});
        qputenv("PATH", driver.scratch.path("bin").c_str());
        driver.open("version = 1\n[cmake]\nvariables = ['CMAKE_C_COMPILER=" + driver.scratch.path("bin/cc") + "']\n");
        driver.click("trust");
        driver.settle();
        edit(driver, "main.c");
        EVENTUALLY(driver.text("clangdState").contains("apt install clangd"));
        qputenv("PATH", path);
        driver.press("F5");
        EVENTUALLY(driver.text("clangdState").endsWith("clangd-22"));
    }
};

FATLINE_TEST(AssistantTest);
#include "assistant_test.moc"
