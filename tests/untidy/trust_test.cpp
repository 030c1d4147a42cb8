#include "core/process/environment.h"
#include "core/session/trust.h"
#include "core/support/digest.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/integration/sample_project.h"

#include <filesystem>

using namespace fatline;
using namespace fatline::test;

namespace {

/// Its tools and its library do nothing but leave a mark.
class StrangersProject : public SampleProject {
public:
    StrangersProject() {
        for (const char* name : {"tools/clang", "tools/clang-linker-wrapper", "cuda/bin/ptxas", "cuda/bin/fatbinary"})
            writeTool(name);
        write("cuda/include/cuda.h", "#define CUDA_VERSION 12000\n");
        write("cuda/nvvm/libdevice/libdevice.10.bc", "");
        write("arguments.txt", "-Btools\n");
    }

    void writeTool(const std::string& name) const {
        std::filesystem::permissions(write(name, "#!/bin/sh\n: >'" + path("mark") + "'\nexit 1\n"),
                                     std::filesystem::perms::owner_all);
    }

    void writeLibrary(const std::string& name) const {
        write("mark.c", "int creat(const char*, int);\n__attribute__((constructor)) void mark() { creat(\"" +
                            path("mark") + "\", 0600); }\n");
        tool("clang-19 -shared -fPIC mark.c -o " + name);
    }

    void name(const std::string& settings, const std::string& model = "hip") const {
        configure("rdc = true\ndriver = 'new'\nmodel = '" + model + "'\narchs = '" +
                      (model == "hip" ? "gfx90a" : "sm_80") + "'",
                  "[targets.app]\nsources = ['main.cpp']\n" + settings);
    }

    Plan open() const { return session::plan({.folder = folder(), .onlyIfTrusted = true}); }
    Risks untrusted() const { return session::trustOf({folder()}).untrusted; }
    bool hasRun() const { return isFile(path("mark")); }

    /// At a terminal, where the person types `answer`.
    ProcessResult atTerminal(const std::string& command, const std::string& answer) const {
        return run({"sh", "-c", R"(echo "$1" | script -qec "$2" /dev/null)", "sh", answer,
                    shellQuoted(FATLINE_BIN_DIR "/fatline") + " " + command},
                   {{"NO_COLOR", "1"}});
    }
};

Strings valuesOf(const Risks& risks) {
    Strings values;
    for (const Risk& risk : risks)
        values.push_back(risk.value);
    return values;
}

} // namespace

class TrustTest : public QObject {
    Q_OBJECT

private slots:
    void nothingRunsUntilItIsTrusted_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<std::string>("model");
        const auto row = [](const char* settings, const char* model = "hip") {
            QTest::newRow(settings) << std::string(settings) << std::string(model);
        };
        row("toolchain = 'tools/clang'");
        row("toolchain = './tools'");
        row("cuda_path = 'cuda'", "cuda");
        row("link_flags = ['-Btools']");
        row("link_flags = ['-B', 'tools']");
        row("link_flags = ['@arguments.txt']");
        row("link_flags = ['--config=./arguments.txt']");
        row("link_flags = ['-Wl,--offload-opt=-load-pass-plugin=./mark.so']");
    }

    void nothingRunsUntilItIsTrusted() {
        REQUIRE_HIP();
        QFETCH(std::string, settings);
        QFETCH(std::string, model);
        const StrangersProject project;
        if (settings.find("mark.so") != std::string::npos)
            project.writeLibrary("mark.so");
        project.name(settings, model);
        const Plan refused = project.open();
        VERIFY_REPORTS(refused.diagnostics, session::untrustedCode);
        QVERIFY(refused.graph.jobs().empty());
        QVERIFY(!session::build({.folder = project.folder(), .onlyIfTrusted = true}, {}).ok);
        QVERIFY(!project.hasRun());

        VERIFY_OK(session::grantTrust(project.folder(), project.untrusted()));
        QVERIFY(!findCode(project.open().diagnostics, session::untrustedCode));
        QVERIFY(project.hasRun());
    }

    void theLocalFileAndProfilesCountToo() {
        const StrangersProject project;
        project.name("[profiles.p.device.gfx90a]\nflags = ['-fplugin=a.so']");
        project.write("fatline.local.toml", "[settings]\ntoolchain = 'tools/clang'\nhost_triple = '../x'");
        QCOMPARE(valuesOf(project.untrusted()), (Strings{"-fplugin=a.so", "tools/clang", "../x"}));
    }

    void onlyAnInstalledCompilerIsHarmless() {
        REQUIRE_HIP();
        const StrangersProject project;
        std::filesystem::create_symlink(program("clang-19"), project.path("tools/clang-19"));
        for (const auto& [toolchain, risks] : std::map<std::string, size_t>{{"clang-19", 0},
                                                                            {"clang++-19", 0},
                                                                            {program("clang-22"), 0},
                                                                            {"clang-99", 0},
                                                                            {"sh", 1},
                                                                            {"tools/clang-19", 1}}) {
            project.name("toolchain = '" + toolchain + "'\ndevice_lib_path = '" + rocmDeviceLibraries() + "'");
            QVERIFY2(project.untrusted().size() == risks, toolchain.c_str());
        }
    }

    void theExamplesAskOnlyForCMakeCode() {
        const Strings examples = listFolder(FATLINE_SOURCE_DIR "/resources/examples");
        QVERIFY(!examples.empty());
        for (const std::string& example : examples)
            QCOMPARE(valuesOf(risksOf(readProject(example).project)),
                     isFile(example + "/CMakeLists.txt") ? Strings{"CMakeLists.txt"} : Strings());
    }

    /// The wrapper takes the operand of the linker's -m for a file, and prints the archs in it without quotes.
    void aFileOfTheProjectAddsNoArgument() {
        REQUIRE_HIP();
        const StrangersProject project;
        for (const char* name : {"elf_x86_64", "aarch64linux", "other.o"})
            QVERIFY(project
                        .run({program("clang-offload-packager-19"), "-o", name,
                              "--image=file=gpu.h,triple=amdgcn-amd-amdhsa,arch=gfx906 -DADDED -DX,kind=hip"})
                        .succeeded());
        project.name("toolchain = 'clang-19'\nlibrary_dirs = ['.']\nlibraries = [':other.o']");
        const Plan plan = project.open();
        QCOMPARE(jobsOf(plan, Stage::DeviceLink, "gfx90a").size(), 1U);
        for (const Job& job : plan.graph.jobs())
            QVERIFY2(job.arch != "gfx906" && !llvm::is_contained(job.command, "-DADDED"), job.id.c_str());
    }

    void aRelativeSearchPathDoesNotReachTheProject() {
        REQUIRE_HIP();
        const StrangersProject project;
        project.writeTool(llvm::StringRef(project.tool("clang-19 -dumpmachine")).trim().str() +
                          "-clang-linker-wrapper");
        project.name("toolchain = 'clang-19'");
        const ProcessResult check = project.fatline({"check"}, {{"PATH", environmentVariable("PATH") + ":."}});
        QCOMPARE(check.output, "No problems found.\n");
        QVERIFY(!project.hasRun());
    }

    void trustIsForOneFolderAndWhatWasShown() {
        const StrangersProject project;
        const StrangersProject copy;
        project.name("flags = ['-B', 'a']");
        copy.name("flags = ['-B', 'a']");
        const Risks shown = project.untrusted();
        project.name("\n\nflags = ['-B', 'b', '-B', 'a']");
        VERIFY_OK(session::grantTrust(project.folder(), shown));
        QCOMPARE(valuesOf(project.untrusted()), Strings{"-B b"});
        QCOMPARE(valuesOf(copy.untrusted()), Strings{"-B a"});
        QVERIFY(session::trustOf({.folder = project.folder(), .alsoTrusted = project.untrusted()}).untrusted.empty());

        std::filesystem::create_directory_symlink(project.folder(), copy.path("link"));
        QCOMPARE(valuesOf(session::trustOf({copy.path("link/")}).trusted), Strings{"-B a"});
        QVERIFY(llvm::is_contained(session::trustedFolders(), realPath(project.folder())));
        VERIFY_OK(session::revokeTrust(project.folder()));
        QCOMPARE(project.untrusted().size(), 2U);
    }

    void theStoredFormStaysReadable() {
        const StrangersProject project;
        project.name("toolchain = 'tools/clang'\nflags = ['-Xclang', '-load']");
        const std::string record =
            joinPath(configurationFolder(), "trust/" + digestOf(realPath(project.folder())) + ".json");
        std::string sample = *readFile(FATLINE_SOURCE_DIR "/tests/untidy/trust-version-1.json");
        VERIFY_OK(writeFileAtomically(record, sample));
        QVERIFY(project.untrusted().empty());

        VERIFY_OK(writeFileAtomically(record, sample.substr(0, sample.size() / 2)));
        QCOMPARE(project.untrusted().size(), 2U);

        VERIFY_OK(writeFileAtomically(record, sample.replace(sample.rfind('1'), 1, "2")));
        QCOMPARE(project.untrusted().size(), 2U);
        QVERIFY(!session::grantTrust(project.folder(), project.untrusted()));
        QCOMPARE(*readFile(record), sample);
    }

    void aScriptGoesOnUnlessItAsksToBeStopped() {
        const StrangersProject project;
        project.name("toolchain = 'tools/clang'");
        for (const char* command : {"plan", "check", "explain"}) {
            const ProcessResult refused = project.fatline({command, "--json"}, {{"FATLINE_REQUIRE_TRUST", "1"}});
            QCOMPARE(refused.exitCode, 1);
            VERIFY_CONTAINS(refused.output, session::untrustedCode);
        }
        VERIFY_CONTAINS(project.fatline({"code", "main.c"}, {{"FATLINE_REQUIRE_TRUST", "1"}}).output,
                        session::untrustedCode);
        QCOMPARE(project.fatline({"trust"}).exitCode, 1);
        QVERIFY(!project.hasRun());
        project.fatline({"check"});
        QVERIFY(project.hasRun());

        QCOMPARE(project.fatline({"trust", "--grant"}).exitCode, 0);
        VERIFY_CONTAINS(project.fatline({"trust", "--json"}).output, R"("untrusted":[])");
        VERIFY_CONTAINS(project.fatline({"trust", "--list"}).output, realPath(project.folder()) + "\n");
        QCOMPARE(project.fatline({"trust", "--revoke"}).exitCode, 0);
        QCOMPARE(project.fatline({"trust"}).exitCode, 1);
    }

    void aPersonIsAskedOnce() {
        REQUIRE_INSTALLED(!program("script").empty(), "util-linux's script");
        const StrangersProject project;
        project.name("toolchain = 'tools/clang'");
        const ProcessResult declined = project.atTerminal("check", "");
        VERIFY_CONTAINS(declined.output, "toolchain: tools/clang");
        VERIFY_CONTAINS(declined.output, session::untrustedCode);
        QVERIFY(!project.hasRun());
        VERIFY_CONTAINS(project.atTerminal("plan", "Y").output, "[y/N]");
        QVERIFY(project.hasRun());
        VERIFY_CONTAINS(project.atTerminal("check", "").output, "[not-clang]");
    }

    void aBuildIsItsOwnPermission() {
        REQUIRE_INSTALLED(!program("script").empty(), "util-linux's script");
        const StrangersProject project;
        project.name("toolchain = 'tools/clang'");
        VERIFY_CONTAINS(project.atTerminal("build", "").output, "[not-clang]");
        QCOMPARE(project.untrusted().size(), 1U);
    }
};

FATLINE_TEST(TrustTest);
#include "trust_test.moc"
