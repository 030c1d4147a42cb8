#include "core/process/environment.h"
#include "core/session/session.h"
#include "core/support/path.h"
#include "tests/harness/compilers.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <QRegularExpression>

using namespace fatline;
using namespace fatline::test;

// The planner looks into the libraries of a link, in the folders that the recording names.
#define REQUIRE_RECORDED_RUNTIME()                                                                                     \
    REQUIRE_INSTALLED(isFile("/usr/lib/x86_64-linux-gnu/libamdhip64.so"), "libamdhip64-dev")

namespace {

bool records() {
    return !environmentVariable("FATLINE_RECORD_DRIVERS").empty();
}

/// A project, with empty SDKs and with a clang that answers from a recording.
class ReplayedProject : public Scratch {
public:
    explicit ReplayedProject(int major)
        : m_recording(FATLINE_SOURCE_DIR "/tests/inputs/drivers/clang-" + std::to_string(major) + ".txt") {
        const Result<std::string> answers = readFile(m_recording);
        write("answers.txt", answers ? *answers : "");
        const std::string tools = records() ? parentPath(realPath(TestedCompiler{major}.path())) : "";
        for (const std::string& tool : {std::string("clang"), "clang-" + std::to_string(major),
                                        std::string("clang-linker-wrapper"), std::string("clang-nvlink-wrapper")})
            addProgram("llvm/bin/" + tool, "REAL_TOOLS='" + tools +
                                               "' LIBRARY_PATH= exec '" FATLINE_BIN_DIR "/replayed_tool' '" + folder() +
                                               "' " + tool + " \"$@\"");
        for (const char* tool : {"llvm/bin/llvm-ar", "sdk/bin/fatbinary", "sdk/bin/nvlink"})
            addProgram(tool, "exit 1");
        addProgram("sdk/bin/ptxas", "echo \"'sm_80'\"");
        write("sdk/include/hip/hip_version.h", "#define HIP_VERSION_MAJOR 7\n");
        write("sdk/include/cuda.h", "#define CUDA_VERSION 12010\n");
        for (const char* file : {"a.cpp", "sdk/nvvm/libdevice/libdevice.10.bc", "sdk/amdgcn/bitcode/ocml.bc",
                                 "sdk/amdgcn/bitcode/oclc_abi_version_600.bc", "llvm/lib/libomptarget.so",
                                 "llvm/lib/libomptarget-amdgpu.bc", "sdk/amdgcn/bitcode/oclc_isa_version_90a.bc",
                                 "sdk/amdgcn/bitcode/oclc_isa_version_1030.bc"})
            write(file, "");
        qputenv("FATLINE_TOOLCHAIN_PATH", path("llvm") + ":" + path("sdk"));
        qputenv("FATLINE_CACHE_DIR", path("cache"));
    }

    Plan plan(const std::string& settings) const {
        write("fatline.toml", "version = 1\n[targets.app]\nsources = ['a.cpp']\nlink_flags = ['-nostdlib']\n"
                              "flags = ['-nostdinc', '-nogpuinc', '-nogpulib']\n" +
                                  settings);
        Plan plan = session::plan({.folder = folder(), .examinesHeaders = false});
        if (records() && !m_isAltered)
            std::ignore = writeFileAtomically(m_recording, read("answers.txt"));
        return plan;
    }

    /// Makes it a compiler that nobody has met. The questions stay as they are.
    void alterAnswers(const char* pattern, const char* replacement) {
        m_isAltered = true;
        QStringList lines = QString::fromStdString(read("answers.txt")).split('\n');
        for (QString& line : lines)
            if (!line.startsWith('$'))
                line.replace(QRegularExpression(pattern), replacement);
        write("answers.txt", lines.join('\n').toStdString());
    }

private:
    void addProgram(const std::string& name, const std::string& line) const {
        QFile::setPermissions(write(name, "#!/bin/sh\n" + line + "\n").c_str(), QFile::ReadOwner | QFile::ExeOwner);
    }

    std::string m_recording;
    bool m_isAltered = false;
};

/// The tools of the jobs that are started: "clang gfx90a, lld gfx90a, bundler, clang, ld".
std::string outline(const Plan& plan) {
    Strings tools;
    for (const Job& job : plan.graph.jobs())
        if (job.parent.empty())
            tools.push_back((job.stage == Stage::Link && job.tool.ends_with("ld") ? "ld" : job.tool) +
                            (job.arch.empty() ? "" : " " + job.arch));
    return join(tools);
}

/// The archs of the jobs of that stage that have the argument; "host" for the others.
std::string sidesWith(const Plan& plan, Stage stage, const std::string& argument) {
    Strings sides;
    for (const Job& job : plan.graph.jobs())
        if (job.stage == stage && llvm::is_contained(job.command, argument))
            sides.push_back(job.arch.empty() ? "host" : job.arch);
    return join(sides);
}

const std::string twoArchs = "model = 'hip'\narchs = ['gfx90a:xnack+', 'gfx1030']\n";
const std::string withTable = twoArchs + "[targets.app.device.gfx1030]\ndevice_opt = 1\ndefines = ['OF_TABLE']\n";
const std::string newRdc =
    "model = 'hip'\narchs = ['gfx90a']\nrdc = true\ndriver = 'new'\nopt = 1\noffload_linker_args = ['--print-map']\n";
const std::string openMp = "model = 'openmp'\narchs = ['gfx90a']\n";

} // namespace

#define VERIFY_PLANNED(plan)                                                                                           \
    QVERIFY2(!hasErrors((plan).diagnostics) && !findCode((plan).diagnostics, "unknown-step") &&                        \
                 !findCode((plan).diagnostics, "check-not-made"),                                                      \
             shown((plan).diagnostics))

class ReplayTest : public QObject {
    Q_OBJECT

    static void addCompilers() {
        QTest::addColumn<int>("major");
        for (int major = 17; major <= 24; ++major)
            QTest::addRow("%d", major) << major;
    }

private slots:
    void init() { SKIP_ON_WINDOWS("a POSIX shell; tests/windows/build-projects takes its place"); }

    void eachArchHasJobsOfItsOwn_data() { addCompilers(); }
    void eachArchHasJobsOfItsOwn() {
        QFETCH(int, major);
        const Plan plan = ReplayedProject(major).plan(withTable);
        VERIFY_PLANNED(plan);
        QCOMPARE(plan.targets.front().driver, major >= 23 ? Driver::New : Driver::Classic);
        QCOMPARE(outline(plan), "clang gfx90a:xnack+, clang gfx90a:xnack+, lld gfx90a:xnack+, "
                                "clang gfx1030, clang gfx1030, lld gfx1030, bundler, clang, ld");
        QCOMPARE(sidesWith(plan, Stage::Compile, "OF_TABLE"), "gfx1030");
        QCOMPARE(sidesWith(plan, Stage::Compile, "-O2"), "gfx90a:xnack+, host");
        QCOMPARE(sidesWith(plan, Stage::DeviceLink, "-plugin-opt=O1"), "gfx1030");
    }

    void theNewDriverWithoutRdc_data() { addCompilers(); }
    void theNewDriverWithoutRdc() {
        QFETCH(int, major);
        const Plan plan = ReplayedProject(major).plan("model = 'hip'\narchs = ['gfx90a']\ndriver = 'new'");
        VERIFY_PLANNED(plan);
        QCOMPARE(outline(plan), major == 21 ? "clang gfx90a, clang gfx90a, packager, clang, linker wrapper, ld"
                                            : "clang gfx90a, clang gfx90a, lld gfx90a, bundler, clang, ld");
    }

    void theWrapperPassesLevelsAndArgumentsOn_data() { addCompilers(); }
    void theWrapperPassesLevelsAndArgumentsOn() {
        REQUIRE_RECORDED_RUNTIME();
        QFETCH(int, major);
        const Plan plan = ReplayedProject(major).plan(newRdc);
        VERIFY_PLANNED(plan);
        QCOMPARE(sidesWith(plan, Stage::DeviceLink, "--print-map"), "gfx90a");
        if (major < 20)
            QCOMPARE(sidesWith(plan, Stage::Codegen, "--opt-level=O1"), "gfx90a");
        else
            QCOMPARE(sidesWith(plan, Stage::DeviceLink, "-plugin-opt=O1"), "gfx90a");
    }

    void cudaIsLinkedWithTheChosenToolkit_data() { addCompilers(); }
    void cudaIsLinkedWithTheChosenToolkit() {
        QFETCH(int, major);
        const ReplayedProject project(major);
        const Plan plan = project.plan("model = 'cuda'\narchs = ['sm_80']\nrdc = true");
        VERIFY_PLANNED(plan);
        QVERIFY2(outline(plan).starts_with("clang sm_80, clang sm_80, ptxas sm_80, packager, clang, linker wrapper"),
                 outline(plan).c_str());
        for (const Job& job : plan.graph.jobs())
            if (job.tool == "linker wrapper")
                QVERIFY(llvm::is_contained(job.command, "--cuda-path=" + project.path("sdk")));
    }

    void openMpCompilesTheHostFirst_data() { addCompilers(); }
    void openMpCompilesTheHostFirst() {
        QFETCH(int, major);
        const Plan plan = ReplayedProject(major).plan(openMp);
        VERIFY_PLANNED(plan);
        QVERIFY2(outline(plan).starts_with("clang, clang gfx90a, packager, clang, linker wrapper"),
                 outline(plan).c_str());
        QCOMPARE(sidesWith(plan, Stage::Compile, "-fno-autolink"), "gfx90a");
    }

    void aCompilerWithoutTheClassicDriverSaysSo() {
        const Plan plan = ReplayedProject(24).plan(twoArchs + "driver = 'classic'");
        QVERIFY2(findCode(plan.diagnostics, "classic-driver-removed"), shown(plan.diagnostics));
    }

    void anUnknownDeviceRunsWholeOrNotAtAll() {
        ReplayedProject(24).plan(twoArchs);
        ReplayedProject project(24);
        project.alterAnswers("\"-triple\" \"amdgpu[0-9.a]+", "\"-triple\" \"novel");
        QCOMPARE(outline(project.plan(twoArchs)), "clang, ld");
        const Plan refused = project.plan(withTable);
        QVERIFY2(findCode(refused.diagnostics, "cannot-split-compile"), shown(refused.diagnostics));
    }

    void aSettingThatIsDroppedIsAnError_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<std::string>("pattern");
        QTest::addColumn<std::string>("message");
        using Text = std::string;
        QTest::newRow("a macro") << withTable << Text("\"-D\" \"OF_TABLE\"")
                                 << Text("defines = \"OF_TABLE\" to gfx1030");
        QTest::newRow("a level") << withTable << Text("\"-O1\"") << Text("device_opt = \"1\" to gfx1030");
        QTest::newRow("the link's level")
            << newRdc << Text("\"-plugin-opt=O1\"") << Text("to the device link for gfx90a");
    }
    void aSettingThatIsDroppedIsAnError() {
        QFETCH(std::string, settings);
        QFETCH(std::string, pattern);
        QFETCH(std::string, message);
        if (settings == newRdc)
            REQUIRE_RECORDED_RUNTIME();
        ReplayedProject project(23);
        project.alterAnswers(("(^ \".*?)" + pattern).c_str(), "\\1");
        const Plan plan = project.plan(settings);
        QVERIFY2(findCode(plan.diagnostics, "setting-not-applied"), shown(plan.diagnostics));
        VERIFY_CONTAINS(shown(plan.diagnostics).toStdString(), message);
        QVERIFY(plan.graph.jobs().empty());
    }

    // As ROCm 6.2 to 6.4 link OpenMP, going by their driver's source.
    void aLinkWithoutTheWrapperRunsWholeOnTheRealObjects() {
        ReplayedProject project(19);
        project.alterAnswers("^ \"[^\"]*clang-linker-wrapper\"",
                             " \"llvm-link\" \"-o\" \"{root}/cache/stand-ins/tmp/a.bc\"\n"
                             " \"clang-offload-wrapper\" \"{root}/cache/stand-ins/tmp/a.bc\"\n \"ld.lld\"");
        const Plan plan = project.plan(openMp);
        QVERIFY2(!hasErrors(plan.diagnostics) && findCode(plan.diagnostics, "unknown-step"), shown(plan.diagnostics));
        const Job& link = plan.graph.jobs().back();
        QVERIFY(link.runsWhole);
        QVERIFY(*std::prev(llvm::find(link.command, link.inputs.front())) != "-Xlinker");
        QVERIFY(llvm::none_of(link.command, [](const std::string& word) {
            return word.starts_with("--wrapper") || word.starts_with("--device-");
        }));
    }
};

FATLINE_TEST(ReplayTest);
#include "replay_test.moc"
