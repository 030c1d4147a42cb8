#include "tests/harness/installed.h"
#include "tests/integration/sample_project.h"

#include <QFile>

using namespace fatline;
using namespace fatline::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    static JsonObject parsed(const std::string& text) {
        auto value = llvm::json::parse(text);
        if (!value)
            throw std::runtime_error(llvm::toString(value.takeError()) + "\n" + text);
        return *value->getAsObject();
    }

    static JsonObject supportOf(const JsonObject& report, const std::string& compiler, const std::string& model) {
        for (const Json& each : *report.getArray("compilers"))
            for (const Json& support : *each.getAsObject()->getArray("models"))
                if (textField(*each.getAsObject(), "version").starts_with(compiler) &&
                    textField(*support.getAsObject(), "model") == model)
                    return *support.getAsObject();
        throw std::runtime_error("doctor has no " + model + " for clang " + compiler);
    }

private slots:
    void aProjectFileThatIsNoRegularFileIsRefused() {
        const Scratch folder;
        for (const char* make : {"mkfifo fatline.toml", "ln -sf /dev/zero fatline.toml",
                                 "rm fatline.toml; echo version = 1 >fatline.toml; mkfifo fatline.local.toml"}) {
            QVERIFY(folder.run({"sh", "-c", make}).succeeded());
            for (const char* command : {"build", "check", "plan"}) {
                const ProcessResult result = folder.run({FATLINE_BIN_DIR "/fatline", command});
                QCOMPARE(result.exitCode, 2);
                VERIFY_CONTAINS(result.output, "not a regular file");
            }
        }
    }

    void exitStatusSaysWhoseFaultItIs() {
        REQUIRE_HIP();
        const SampleProject project;
        QCOMPARE(project.fatline({"--version"}).exitCode, 0);
        QCOMPARE(project.fatline({"frobnicate"}).exitCode, 2);
        VERIFY_CONTAINS(project.fatline({"biuld"}).output, "Did you mean 'build'?");
        QCOMPARE(project.fatline({"help", "plan"}).output, project.fatline({"plan", "--help"}).output);
        QCOMPARE(project.fatline({"check"}).exitCode, 2);
        project.configureBare("model = 'hip'\narchs = ['gfx90a']", "[targets.app]\nsources = ['main.cpp']");
        QCOMPARE(project.fatline({"check"}).exitCode, 0);
        QCOMPARE(project.fatline({"check", "--profile", "none"}).exitCode, 2);
        QCOMPARE(project.fatline({"check", "--arch", "gfx90a", "--arch", "gfx90a:xnack+"}).exitCode, 2);
        project.write("main.cpp", "int main() { return missing; }\n");
        QCOMPARE(project.fatline({"build"}).exitCode, 1);
    }

    void compilingOneFileCallsNoOutputOld() {
        REQUIRE_HIP();
        const SampleProject project;
        project.write("alone.c", "int main(void) { return 0; }\n");
        project.configureBare("model = 'host'", "[targets.app]\nsources = ['alone.c']");
        QCOMPARE(project.fatline({"build"}).exitCode, 0);
        QCOMPARE(project.fatline({"build", "alone.c"}).output, "Up to date.\n");
    }

    void planPrintsEveryPromisedField() {
        REQUIRE_HIP();
        const SampleProject project;
        project.configureBare("model = 'hip'\narchs = ['gfx906']", "[targets.app]\nsources = ['main.cpp']");
        const JsonObject plan = parsed(project.fatline({"--json", "plan", "--arch", "MI250", "app"}).output);
        std::set<std::string> ids;
        std::set<std::string> archs;
        for (const Json& each : *plan.getArray("jobs")) {
            const JsonObject& job = *each.getAsObject();
            for (const char* field :
                 {"id", "target", "stage", "source", "triple", "arch", "command", "inputs", "outputs", "needs"})
                QVERIFY2(job.get(field), field);
            for (const std::string& need : textsField(job, "needs"))
                QVERIFY(ids.contains(need));
            QVERIFY(ids.insert(textField(job, "id")).second);
            archs.insert(textField(job, "arch"));
        }
        QCOMPARE(archs, (std::set<std::string>{"", "gfx90a"}));
    }

    void doctorGivesAReasonAndARemedyForEachGap() {
        REQUIRE_OPENMP();
        REQUIRE_CUDA();
        const JsonObject report = parsed(SampleProject().fatline({"doctor", "--json"}).output);
        QVERIFY(llvm::is_contained(textsField(supportOf(report, "19", "hip"), "archs"), "gfx90a"));
        QVERIFY(llvm::is_contained(textsField(supportOf(report, "22", "hip"), "archs"), "gfx1030"));
        QVERIFY(llvm::is_contained(textsField(supportOf(report, "22", "cuda"), "archs"), "sm_90"));
        QVERIFY(llvm::is_contained(textsField(supportOf(report, "19", "openmp"), "archs"), "host"));
        const JsonObject hip = supportOf(report, "19", "hip");
        QVERIFY(!llvm::is_contained(textsField(hip, "archs"), "gfx950"));
        QVERIFY(!hip.getArray("gaps")->empty());
        for (const Json& gap : *hip.getArray("gaps"))
            QVERIFY(!textField(*gap.getAsObject(), "reason").empty() &&
                    !textField(*gap.getAsObject(), "remedy").empty());
    }

    void aFixIsWrittenWhereItTakesEffect() {
        REQUIRE_HIP();
        const SampleProject project;
        project.configure(
            "",
            "[targets.app]\nmodel = 'standalone'\narchs = ['gfx950']\nsources = ['region.c']\n[profiles.old]\ntoolchain = 'clang-19'");
        const session::ProjectRequest request{project.folder(), {}, {.profile = "old"}};
        const Plan refused = session::plan(request);
        VERIFY_REPORTS(refused.diagnostics, "arch-unknown-to-compiler");
        project.apply(refused.diagnostics.front());
        QVERIFY(session::plan(request).diagnostics.empty());

        project.write("fatline.local.toml", "[targets.app]\ntoolchain = 'clang-19'\n");
        QVERIFY(project.plan().diagnostics.front().edits.empty());
    }

    void probesAreRememberedUntilTheCompilerChanges() {
        REQUIRE_HIP();
        const SampleProject project;
        const auto install = [&](const std::string& comment) {
            const std::string script = project.write("bin/clang", "#!/bin/sh\n# " + comment + "\necho \"$*\" >> " +
                                                                      shellQuoted(project.path("calls")) + "\nexec " +
                                                                      program("clang-19") + " \"$@\"\n");
            QFile::setPermissions(QString::fromStdString(script),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        const auto callsOfPlan = [&] {
            project.write("calls", "");
            const Plan plan = project.plan();
            return hasErrors(plan.diagnostics) ? plan.diagnostics.front().message : project.read("calls");
        };
        project.configure("toolchain = 'bin/clang'",
                          "[targets.app]\nmodel = 'standalone'\narchs = ['gfx90a']\nsources = ['region.c']");
        install("first");
        VERIFY_CONTAINS(callsOfPlan(), "probe.c");
        QCOMPARE(callsOfPlan(), "");
        install("second");
        VERIFY_CONTAINS(callsOfPlan(), "probe.c");
    }

    void withoutACompilerItSaysSoAndStillInspects() {
        REQUIRE_HIP();
        const SampleProject project;
        project.prebuild("clang-19", "-nogpuinc -x hip --offload-arch=gfx90a", "main.cpp", "main.o");
        project.configure("", "[targets.app]\nmodel = 'host'\nsources = ['main.c']");
        const std::map<std::string, std::string> nothing{{"FATLINE_TOOLCHAIN_PATH", project.folder()},
                                                         {"PATH", project.folder()}};
        VERIFY_CONTAINS(project.fatline({"doctor"}, nothing).output, "[no-compiler]");
        VERIFY_CONTAINS(project.fatline({"build"}, nothing).output, "[no-compiler]");
        VERIFY_CONTAINS(project.fatline({"inspect", "--kernels", "main.o"}, nothing).output, "first");
    }

    void anAddedSdkIsKeptInAFileThatLaterReleasesRead() {
        const SampleProject project;
        project.write("sdk/amdgcn/bitcode/ocml.bc", "");
        const std::map<std::string, std::string> home{{"XDG_CONFIG_HOME", project.path("settings")}};
        QCOMPARE(project.fatline({"doctor", "--add", "settings"}, home).exitCode, 2);
        VERIFY_CONTAINS(project.fatline({"doctor", "--add", "sdk"}, home).output, "sdk/amdgcn/bitcode");
        QCOMPARE(project.read("settings/fatline/toolchains.txt"), project.path("sdk") + "\n");
        QVERIFY(project.fatline({"doctor", "--remove", "sdk"}, home).output.find("sdk/amdgcn") == std::string::npos);
    }

    void runPassesArgumentsAndTheExitStatusOn() {
        REQUIRE_HIP();
        const SampleProject project;
        project.write(
            "echo.c",
            "int puts(const char*);\nint main(int count, char** words) { puts(words[count - 1]); return count; }\n");
        project.configure("", "[targets.app]\nmodel = 'host'\nsources = ['echo.c']");
        const ProcessResult result = project.fatline({"run", "--", "plain", "--json", "a $b"});
        QCOMPARE(result.exitCode, 4);
        VERIFY_CONTAINS(result.output, "a $b\n");
    }

    void runExplainsAProgramThatDidNotOffload() {
        REQUIRE_OPENMP();
        const SampleProject project;
        // No GPU that anyone still runs tests on is a gfx700.
        project.configure("", "[targets.app]\nmodel = 'openmp'\narchs = ['gfx700']\nsources = ['*.c']");
        const ProcessResult elsewhere = project.fatline({"run"});
        QCOMPARE(elsewhere.exitCode, 0);
        VERIFY_CONTAINS(elsewhere.output, "did not offload");
        VERIFY_CONTAINS(elsewhere.output, "has code for gfx700");
        VERIFY_CONTAINS(project.fatline({"run", "--arch", "host"}, {{"OMP_TARGET_OFFLOAD", "disabled"}}).output,
                        "[not-offloaded]");
    }
};

FATLINE_TEST(CommandLineTest);
#include "command_line_test.moc"
