#include "core/process/environment.h"
#include "core/support/path.h"
#include "tests/harness/compilers.h"
#include "tests/harness/installed.h"
#include "tests/integration/sample_project.h"

using namespace fatline;
using namespace fatline::test;

namespace {

using Environment = std::map<std::string, std::string>;

class Site : public SampleProject {
public:
    Site() { configureBare("model = 'hip'\narchs = ['gfx90a']", "[targets.app]\nsources = ['main.cpp']"); }

    /// A clang 22 that says `version` of itself, and lies where it says.
    std::string addCompiler(const std::string& prefix, const std::string& version) const {
        const std::string file = prefix + "/bin/clang";
        write(file, "#!/bin/sh\n[ \"$1\" != --version ] || exec printf '" + version +
                        "\\nTarget: %s\\nInstalledDir: " + path(prefix) +
                        "/bin\\n' \"$(clang-22 -dumpmachine)\"\nexec " + program("clang-22") + " \"$@\"\n");
        tool("chmod +x " + file);
        return path(file);
    }

    /// HIP 7 under another number.
    std::string addHip(const std::string& prefix, int minor) const {
        tool("cp -r " + hip7() + " " + prefix);
        tool("sed -i /define.HIP_VERSION_MINOR/s/[0-9]*$/" + std::to_string(minor) + "/ " + prefix +
             "/include/hip/hip_version.h");
        tool("mkdir " + prefix + "/bin");
        return path(prefix);
    }

    void remember(const std::string& prefix) const { write("config/fatline/toolchains.txt", path(prefix) + "\n"); }

    std::string said(const std::string& command, Environment environment = {}) const {
        environment.insert({{"XDG_CONFIG_HOME", path("config")}, {"FATLINE_CACHE_DIR", path("cache")}});
        return fatline({command}, environment).output;
    }
};

} // namespace

class ChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        REQUIRE_HIP();
        REQUIRE_INSTALLED(!hip7().empty(), "what packaging/compilers.sh installs");
    }

    void theLoadedHipWinsOverANewerOneWithItsCompiler() {
        const Site site;
        const std::string loaded = site.addHip("loaded", 50);
        site.addHip("other", 60);
        const std::string other = site.addCompiler("other/llvm", "AMD clang version 30.0.0git");
        site.remember("other");
        VERIFY_CONTAINS(site.said("plan"), other + ": it comes with HIP 7.60");

        const std::string withoutOwn = site.said("plan", {{"ROCM_PATH", loaded}});
        VERIFY_CONTAINS(withoutOwn, "clang 22.");
        VERIFY_CONTAINS(withoutOwn, "ROCM_PATH leads to HIP 7.50");

        const std::string own = site.addCompiler("loaded/llvm", "AMD clang version 19.0.0git");
        for (const Environment& environment :
             {Environment{{"HIP_PATH", loaded}},
              Environment{{"PATH", loaded + "/bin:" + site.path("other/bin:") + environmentVariable("PATH")}}})
            VERIFY_CONTAINS(site.said("plan", environment), own + ": it comes with HIP 7.50");
        VERIFY_CONTAINS(site.said("plan", {{"HIP_PATH", loaded}, {"CXX", "clang++-22"}}), "CXX leads to it");
    }

    void aLoadedHipThatCannotBuildTheTargetIsNotLeftInSilence() {
        const Site site;
        const std::string loaded = site.addHip("loaded", 50);
        site.write("loaded/include/hip/hip_runtime.h", "#error incomplete\n");
        const std::string text = site.said("check", {{"ROCM_PATH", loaded}});
        VERIFY_CONTAINS(text, "warning: ROCM_PATH leads to HIP 7.50");
        VERIFY_CONTAINS(text, "incomplete");
    }

    void aSnapshotIsTheLastResort() {
        const Site site;
        const std::string hip = site.addHip("hip", 50);
        const std::string snapshot = site.addCompiler("snapshot", "clang version 30.0.0git");
        VERIFY_CONTAINS(
            site.said("plan", {{"FATLINE_TOOLCHAIN_PATH", snapshot + ":" + hip + ":" + program("clang-22")}}),
            "clang 22.");
        VERIFY_CONTAINS(
            site.said("plan", {{"FATLINE_TOOLCHAIN_PATH", snapshot + ":" + hip + ":" + program("clang-19")}}),
            snapshot + ": it is a snapshot");
    }

    void theHeadersAreThoseThatThePlanNames() {
        const Site site;
        site.write(
            "a.hip",
            "#include <hip/hip_runtime.h>\nstatic_assert(HIP_VERSION_MINOR == 50);\n__global__ void k() {}\nint main() {}\n");
        site.addHip("hip", 50);
        site.configure("archs = ['gfx90a']\ntoolchain = 'clang-22'\nhip_path = 'hip'",
                       "[targets.app]\nsources = ['a.hip']");
        const std::string other = site.addHip("other", 60) + "/include";
        VERIFY_CONTAINS(site.said("build", {{"CPLUS_INCLUDE_PATH", other}}), "Built");
        // That one is searched before any system folder.
        const std::string refusal = site.said("build", {{"CPATH", other}});
        VERIFY_CONTAINS(refusal, "[other-sdk-headers]");
        QCOMPARE(llvm::StringRef(refusal).count("headers of another version"), 1U);
    }

    void onlyCompilersThatCanBuildTheTargetAreOffered() {
        const Site site;
        const std::string old = site.addCompiler("old", "clang version 15.0.6");
        site.configureBare("model = 'hip'\narchs = ['gfx90a']\ntoolchain = 'g++'",
                           "[targets.app]\nsources = ['main.cpp']");
        const std::string places = join({old, hip7(), program("clang-19"), program("clang-22")}, ":");
        VERIFY_CONTAINS(site.said("check", {{"FATLINE_TOOLCHAIN_PATH", places}}), "Name one of clang-22, or");
    }

    void doctorNamesThePackageThatHasTheRuntime() {
        const Site site;
        const std::string text =
            site.said("doctor", {{"FATLINE_TOOLCHAIN_PATH", program("clang-19") + ":" + program("clang-22")}});
        VERIFY_CONTAINS(text, "libomp-19-dev");
        VERIFY_CONTAINS(text, "liboffload-22-dev");
    }

    void doctorListsOnlyWhatTheSdksInUseNeed() {
        const Site site;
        const std::string places = join({program("clang-22"), site.addHip("a", 50), site.addHip("b", 60)}, ":");
        QCOMPARE(llvm::StringRef(site.said("doctor", {{"FATLINE_TOOLCHAIN_PATH", places}}))
                     .count("the program must find HIP"),
                 1U);
    }

    void ptxIsEmbeddedForAnArchThatLaterGpusCanUse() {
        REQUIRE_CUDA();
        const Site site;
        const auto ptxFor = [&](const std::string& archs) {
            site.configureBare("model = 'cuda'\narchs = " + archs, "[targets.app]\nsources = ['main.cpp']");
            const BuildResult result = site.build();
            const std::string listing = site.run({program("cuobjdump"), "-lptx", "build/default/app"}).output;
            Strings found;
            for (const char* arch : {"sm_80", "sm_90", "sm_90a"})
                if (listing.find(std::string(arch) + ".ptx") != std::string::npos)
                    found.emplace_back(arch);
            return join(found) + (findCode(result.diagnostics, "no-ptx") ? "said" : "");
        };
        QCOMPARE(ptxFor("['sm_80', 'sm_90a']"), "sm_80");
        QVERIFY(site.fatline({"inspect", "--runs-on", "B200", "build/default/app"}).succeeded());
        QCOMPARE(ptxFor("['sm_90a', 'sm_90', 'sm_80']"), "sm_90");
        QCOMPARE(ptxFor("['sm_90a']"), "said");
    }
};

FATLINE_TEST(ChoiceTest);
#include "choice_test.moc"
