#include "core/process/environment.h"
#include "core/process/file_stamp.h"
#include "core/support/path.h"
#include "tests/export/exported.h"
#include "tests/incremental/program_listing.h"

#include <filesystem>

using namespace fatline;
using namespace fatline::test;
using session::ExportFormat;

namespace {

/// Builds the project in `folder` from an export, with "sh", "ninja" or a generator of CMake's.
class ExportedBuild {
public:
    ExportedBuild(const Scratch& scratch, std::string folder, std::string tool)
        : m_scratch(scratch), m_folder(std::move(folder)), m_tool(std::move(tool)) {
        write();
    }

    void write() const {
        const std::string text = exported(m_folder, m_tool == "sh"      ? ExportFormat::Shell
                                                    : m_tool == "ninja" ? ExportFormat::Ninja
                                                                        : ExportFormat::CMake);
        if (text.find(cacheFolder()) != std::string::npos || text.find(FATLINE_BIN_DIR "/fatline") != std::string::npos)
            throw std::runtime_error("the export needs Fatline:\n" + text);
        m_scratch.write(usesCMake() ? "export/CMakeLists.txt" : "export/" + m_tool, text);
        if (usesCMake())
            outputOf(m_scratch, {"cmake", "-S", "export", "-B", "cmake build", "-G", m_tool});
    }

    Strings command() const {
        if (usesCMake())
            return {"cmake", "--build", "cmake build", "-j2"};
        const std::string file = m_scratch.path("export/" + m_tool);
        return m_tool == "sh" ? Strings{"sh", file} : Strings{"ninja", "-j2", "-C", m_folder, "-f", file};
    }

    std::string run() const { return outputOf(m_scratch, command()); }

    std::string output(const std::string& name) const {
        return joinPath(usesCMake() ? m_scratch.path("cmake build/out") : joinPath(m_folder, "build/default"), name);
    }

private:
    bool usesCMake() const { return m_tool != "sh" && m_tool != "ninja"; }

    const Scratch& m_scratch;
    std::string m_folder;
    std::string m_tool;
};

void addToolRows(const Strings& tools) {
    QTest::addColumn<std::string>("tool");
    for (const std::string& tool : tools)
        QTest::newRow(tool.c_str()) << tool;
}

void writePrinter(const Scratch& scratch, const std::string& path, const std::string& before = {}) {
    scratch.write(path, before + "int puts(const char*);\nint main(void) { puts(TEXT); }\n");
}

} // namespace

class BuildFilesTest : public QObject {
    Q_OBJECT

private slots:
    void eachBuildsTheSameProgram_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<std::string>("targets");
        QTest::addColumn<std::string>("kernels");
        const std::string bare = "flags = ['-nogpuinc']\n";
        const std::string hip = bare + "model = 'hip'\narchs = ['gfx90a:xnack+', 'gfx1030']\n";
        const std::string linked = "[targets.lib]\ntype = 'static'\nsources = ['twice.cpp']\n"
                                   "[targets.app]\nsources = ['main.cpp', 'caller.cpp']\nuses = ['lib']";
        QTest::newRow("HIP, a shared library, settings for one arch")
            << hip
            << std::string(
                   "[targets.lib]\ntype = 'shared'\nsources = ['second.cpp']\n"
                   "[targets.app]\nsources = ['main.cpp']\nuses = ['lib']\nlink_flags = ['-Wl,--no-as-needed']\n"
                   "[targets.app.device.gfx1030]\ndefines = ['first=renamed']\nopt = '0'")
            << std::string("gfx1030: renamed; gfx90a:xnack+: first");
        for (const std::string driver : {"classic", "new"})
            QTest::addRow("HIP rdc %s", driver.c_str())
                << hip + "rdc = true\ndriver = '" + driver + "'" << linked
                << std::string("gfx1030: caller first; gfx90a:xnack+: caller first");
        QTest::newRow("CUDA rdc") << bare + "model = 'cuda'\narchs = ['sm_80']\nrdc = true" << linked
                                  << std::string("sm_80: caller first");
        QTest::newRow("CUDA") << bare + "model = 'cuda'\narchs = ['sm_80', 'sm_90']"
                              << std::string("[targets.app]\nsources = ['main.cpp']")
                              << std::string("sm_80: first; sm_90: first");
        QTest::newRow("OpenMP") << std::string("model = 'openmp'\narchs = ['host', 'gfx90a']")
                                << std::string("[targets.app]\nsources = ['main.c', 'region.c']")
                                << std::string("gfx90a: region; host: region");
    }

    void eachBuildsTheSameProgram() {
        QFETCH(std::string, settings);
        QFETCH(std::string, targets);
        QFETCH(std::string, kernels);
        REQUIRE_OPENMP();
        REQUIRE_CUDA();
        const SampleProject project;
        project.configure(settings, targets);
        VERIFY_BUILT(project.build());
        QCOMPARE(project.kernels("build/default/app"), kernels);
        const Strings listing = programListing(project, "build/default/app");

        for (const char* tool : {"sh", "ninja", "Ninja"}) {
            std::filesystem::remove_all(project.path("build"));
            const Scratch elsewhere;
            const ExportedBuild build(elsewhere, project.folder(), tool);
            build.run();
            QCOMPARE(programListing(project, build.output("app")), listing);
            QVERIFY(project.run({build.output("app")}).succeeded() || !kernels.ends_with("region"));
            QVERIFY(project.run({"ldd", build.output("app")}).output.find("not found") == std::string::npos);
        }
    }

    void anEditRunsWhatItMust_data() { addToolRows({"ninja", "Ninja", "Unix Makefiles"}); }

    void anEditRunsWhatItMust() {
        QFETCH(std::string, tool);
        REQUIRE_HIP();
        const SampleProject project;
        project.write("rdna.h", "KERNEL(before) {}\n");
        project.write("main.cpp", project.read("main.cpp") + "#ifdef __gfx1030__\n#include \"rdna.h\"\n#endif\n");
        project.configureBare("model = 'hip'\narchs = ['gfx90a', 'gfx1030']", "[targets.app]\nsources = ['main.cpp']");
        const ExportedBuild build(project, project.folder(), tool);
        build.run();
        const FileStamp built = stampOf(build.output("app"));
        build.run();
        QVERIFY(built.exists() && stampOf(build.output("app")) == built);

        project.write("rdna.h", "KERNEL(after) {}\n");
        const std::string printed = build.run();
        QVERIFY2(printed.find("gfx90a") == std::string::npos, printed.c_str());
        QCOMPARE(project.kernels(build.output("app")), "gfx1030: after first; gfx90a: first");
    }

    void settingsAndLibrariesAreFollowed_data() { addToolRows({"ninja", "Ninja", "Unix Makefiles"}); }

    void settingsAndLibrariesAreFollowed() {
        QFETCH(std::string, tool);
        REQUIRE_HIP();
        const SampleProject project;
        const auto makeLibrary = [&](const std::string& text) {
            project.write("word.c", "const char* word = \"" + text + "\";\n");
            project.tool("clang-19 -fPIC -c word.c");
            project.tool("llvm-ar-22 rcs libword.a word.o");
        };
        const auto configure = [&](const std::string& text) {
            project.configure("model = 'host'\ndefines = ['TEXT=" + text + "']",
                              "[targets.all]\nsources = ['print.c']\nlibraries = ['word']\nlibrary_dirs = ['.']");
        };
        writePrinter(project, "print.c", "extern const char* word;\n");
        makeLibrary("one");
        configure("word");
        const ExportedBuild build(project, project.folder(), tool);
        build.run();
        makeLibrary("two");
        build.run();
        QCOMPARE(project.run({build.output("all")}).output, "two\n");

        configure("word+1");
        build.write();
        build.run();
        QCOMPARE(project.run({build.output("all")}).output, "wo\n");

        project.write("print.c", "wrong");
        for (int again = 0; again < 2; ++again)
            QVERIFY(!project.run(build.command()).succeeded());
    }

    void fatlineAndAnExportDoNotMisleadEachOther_data() { addToolRows({"sh", "ninja"}); }

    void fatlineAndAnExportDoNotMisleadEachOther() {
        QFETCH(std::string, tool);
        REQUIRE_HIP();
        const SampleProject project;
        writePrinter(project, "print.c", "extern const char one[];\n");
        project.write("words.c", "const char first[] = \"first\", second[] = \"second\";\n");
        const auto configure = [&](const std::string& word) {
            project.configure("model = 'host'\ndefines = ['TEXT=one']\nlink_flags = ['-Wl,--defsym=one=" + word + "']",
                              "[targets.app]\nsources = ['print.c', 'words.c']");
        };
        configure("first");
        const ExportedBuild build(project, project.folder(), tool);
        configure("second");
        for (int turn = 0; turn < 2; ++turn) {
            VERIFY_BUILT(project.build());
            QCOMPARE(project.run({build.output("app")}).output, "second\n");
            build.run();
            QCOMPARE(project.run({build.output("app")}).output, "first\n");
        }
    }

    void textStaysText_data() { addToolRows({"sh", "ninja", "Ninja", "Unix Makefiles"}); }

    void textStaysText() {
        QFETCH(std::string, tool);
        REQUIRE_HIP();
        const SampleProject scratch;
        const std::string folder = "my pröject, $HOME 'a' \"b\"; #c/";
        const std::string source = "-a b,$(c)'d'\"e\";é|.c";
        const std::string text = "a b,'c' $HOME ${x} $(y) $<z> `id`;]] ]=] @d@ #e && é build/default/app";
        scratch.write(folder + "-in $c, é;/word.h", "#define TEXT GIVEN \"1\"\n");
        writePrinter(scratch, folder + source, "#include \"word.h\"\n");
        scratch.write(folder + "fatline.toml", "version = 1\n[targets.app]\nmodel = 'host'\nsources = ['''" + source +
                                                   "''']\ninclude_dirs = ['-in $c, é;']\ndefines = ['''GIVEN=\"" +
                                                   text + "\" ''']\n");
        // CMake's folder must be reached from the project's without a comma.
        const Scratch elsewhere;
        const ExportedBuild build(elsewhere, scratch.path(folder.substr(0, folder.size() - 1)), tool);
        build.run();
        QCOMPARE(scratch.run({build.output("app")}).output, text + "1\n");
        if (tool != "sh" && tool != "ninja")
            QCOMPARE(build.run().find("link app"), std::string::npos);
        scratch.write(folder + "-in $c, é;/word.h", "#define TEXT GIVEN \"2\"\n");
        build.run();
        QCOMPARE(scratch.run({build.output("app")}).output, text + "2\n");
    }

    void aCopyOfTheProjectBuildsItsOwnSources() {
        REQUIRE_HIP();
        const SampleProject project;
        writePrinter(project, "print.c", "#define TEXT \"original\"\n");
        project.configure("model = 'host'", "[targets.app]\nsources = ['print.c']");
        const Scratch copy;
        writePrinter(copy, "print.c", "#define TEXT \"copy\"\n");
        copy.write("build.sh", project.fatline({"export", "sh"}).output);
        copy.write("CMakeLists.txt", project.fatline({"export", "cmake", "app"}).output);
        QVERIFY(!isFolder(project.path("build")));
        outputOf(copy, {"sh", "build.sh"});
        outputOf(copy, {"cmake", "-B", "other"});
        outputOf(copy, {"cmake", "--build", "other", "--target", "app"});
        QCOMPARE(copy.run({copy.path("build/default/app")}).output, "copy\n");
        QCOMPARE(copy.run({copy.path("other/out/app")}).output, "copy\n");
    }

    void ninjaTakesACommandOfAnyLength() {
        REQUIRE_HIP();
        const SampleProject project;
        writePrinter(project, "print.c");
        const std::string padding(60'000, 'x');
        project.configure("model = 'host'\ndefines = ['TEXT=\"long\"', 'A=" + padding + "', 'B=" + padding +
                              "', 'C=" + padding + "']",
                          "[targets.app]\nsources = ['print.c']");
        const ExportedBuild build(project, project.folder(), "ninja");
        build.run();
        QCOMPARE(project.run({build.output("app")}).output, "long\n");
    }

    void whatCannotBeExportedIsNamed() {
        REQUIRE_HIP();
        const SampleProject project;
        project.write("two\nlines/main.c", "int main(void) {}\n");
        project.write("two\nlines/fatline.toml", "version = 1\n[targets.app]\nmodel = 'host'\nsources = ['main.c']\n");
        project.configure("", "[targets.app]\nmodel = 'host'\nsources = ['main.c']");
        const session::Exported result = session::exportProject({project.path("two\nlines")}, ExportFormat::Ninja);
        VERIFY_REPORTS(result.diagnostics, "cannot-export");
        QCOMPARE(result.text, "");
        QCOMPARE(project.fatline({"export", "make"}).exitCode, 2);
        QCOMPARE(project.fatline({"export", "sh", "missing"}).exitCode, 2);
    }
};

FATLINE_TEST(BuildFilesTest);
#include "build_files_test.moc"
