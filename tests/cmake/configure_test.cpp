#include "core/session/trust.h"
#include "core/support/path.h"
#include "tests/cmake/cmake_project.h"

using namespace fatline;
using namespace fatline::test;

class ConfigureTest : public QObject {
    Q_OBJECT

private slots:
    void aFreshCloneBuildsAndStaysClean() {
        CMakeProject project;
        QVERIFY(project.run({"sh", "-c", "git init -q && git add -A"}).succeeded());
        const BuildResult result = project.build();
        VERIFY_BUILT(result);
        QCOMPARE(result.outputs.at("app"), ownFolder + "app");
        QCOMPARE(project.printed(), "0 0");
        QCOMPARE(project.run({"git", "ls-files", "--others", "--modified", "--exclude-standard"}).output, "");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.jobs(JobStatus::Ran), Strings());
    }

    void thePreviewFollowsTheCMakeFiles_data() { addGenerators(); }
    void thePreviewFollowsTheCMakeFiles() {
        QFETCH(const std::string, generator);
        const CMakeProject project;
        project.set(generator);
        project.addToLists("file(GLOB more CONFIGURE_DEPENDS more/*.c)\ntarget_sources(app PRIVATE ${more})");
        const Plan first = project.plan();
        QCOMPARE(first.graph.find("app/link")->needs,
                 (Strings{"CMakeFiles/app.dir/app.c.o/compile", "libwords.a/archive"}));
        QVERIFY(!isFile(project.path(ownFolder + "app")));

        project.addToLists("target_compile_definitions(app PRIVATE WORD=4)");
        QVERIFY(
            llvm::is_contained(project.plan().graph.find("CMakeFiles/app.dir/app.c.o/compile")->command, "-DWORD=4"));
        project.write("more/new.c", "int more;\n");
        QCOMPARE(jobsOf(project.plan(), Stage::Compile).size(), 3U);
    }

    void aSecondPreviewHasTheSameCommands_data() {
        QTest::addColumn<std::string>("language");
        QTest::addColumn<std::string>("lists");
        QTest::addColumn<std::string>("settings");
        const auto add = [](const char* name, const char* language, const char* lists, const char* settings) {
            QTest::newRow(name) << std::string(language) << std::string(lists) << std::string(settings);
        };
        add("nvcc", "CUDA", "", "archs = ['sm_80']\ntoolchain = 'nvcc'");
        add("nvcc with rdc", "CUDA", "set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)",
            "archs = ['sm_80']\ntoolchain = 'nvcc'");
        add("HIP", "HIP", "", "archs = ['gfx90a']");
        add("HIP with rdc", "HIP", "set(CMAKE_HIP_FLAGS -fgpu-rdc)", "archs = ['gfx90a']");
    }

    void aSecondPreviewHasTheSameCommands() {
        REQUIRE_CUDA();
        REQUIRE_HIP();
        QFETCH(const std::string, language);
        QFETCH(const std::string, lists);
        QFETCH(const std::string, settings);
        const CMakeProject project;
        project.write("k.cpp", "int main() {}\n");
        project.setLists(language,
                         lists + "\nadd_executable(app k.cpp)\nset_source_files_properties(k.cpp PROPERTIES LANGUAGE " +
                             language + ")");
        project.set("", "[settings]\n" + settings);
        const Plan first = project.plan();
        const Plan second = project.plan();
        QVERIFY2(first.graph.jobs().size() > 3, shown(first.diagnostics));
        for (const Job& job : first.graph.jobs())
            QCOMPARE(second.graph.find(job.id)->command, job.command);
    }

    void variablesAreShownAndSetAndForgotten() {
        CMakeProject project;
        project.addToLists(
            "set(ZED 1 CACHE STRING \"The word of the program\")\nset_property(CACHE ZED PROPERTY STRINGS 1 2)\n"
            "target_compile_definitions(app PRIVATE WORD=${ZED})");
        const CacheVariable first = project.plan().cmake->variables.front();
        QCOMPARE(first.name + first.value + first.help + join(first.choices), "ZED1The word of the program1, 2");
        QVERIFY(project.fatline({"configure", "--set", "variables=-DZED = 2", "--save"}).succeeded());
        QCOMPARE(project.read("fatline.toml"), "version = 1\n\n[cmake]\nvariables = [\"ZED=2\"]\n");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.printed(), "2 0");
        project.set("");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.printed(), "1 0");
    }

    void presetsAndProfilesKeepTheirOwnFolders() {
        CMakeProject project;
        project.addToLists(
            "add_custom_command(TARGET app POST_BUILD COMMAND sh -c \"echo $GREETING > greeting\" VERBATIM)");
        project.write("CMakePresets.json", R"({"version": 3, "configurePresets": [{"name": "base", "hidden": true,
            "binaryDir": "${sourceDir}/out/$env{KIND}-${presetName}", "environment": {"KIND": "k", "GREETING": "hello"}}]})");
        project.write("CMakeUserPresets.json", R"({"version": 3, "configurePresets": [
            {"name": "mine", "inherits": "base", "cacheVariables": {"CMAKE_C_FLAGS": "-DWORD=7"}}]})");
        project.set("", "[profiles.mine.cmake]\npreset = 'mine'\n[profiles.typo.cmake]\npreset = 'min'");
        VERIFY_BUILT(project.build({"mine"}));
        VERIFY_BUILT(project.build());
        QCOMPARE(project.printed("out/k-mine/app") + project.printed(), "7 70 0");
        QCOMPARE(project.read("out/k-mine/greeting"), "hello\n");
        VERIFY_BUILT(project.build({"mine"}));
        QCOMPARE(project.jobs(JobStatus::Ran), Strings());
        VERIFY_REPORTS(project.build({"typo"}).diagnostics, "unknown-preset");
    }

    void theCacheOfAFolderThatExistsIsRespected() {
        CMakeProject project;
        project.addToLists(
            "if(REFUSED)\nmessage(FATAL_ERROR no)\nendif()\ntarget_compile_definitions(words PRIVATE WORD=${EARLY})");
        project.write("early.cmake", "set(EARLY 5)\n");
        QVERIFY(project
                    .run({"cmake", "-B", "b", "-DCMAKE_C_COMPILER=clang-22", "-DCMAKE_BUILD_TYPE=Debug",
                          "-DCMAKE_PROJECT_INCLUDE_BEFORE=" + project.path("early.cmake")})
                    .succeeded());
        const std::string folder = "build_dir = 'b'\n";
        project.set(folder + "variables = ['CMAKE_BUILD_TYPE=Release']");
        VERIFY_BUILT(project.build());
        QCOMPARE(project.printed("b/app"), "0 5");
        QCOMPARE(project.cached("b", "CMAKE_BUILD_TYPE") + fileName(project.cached("b", "CMAKE_C_COMPILER")),
                 "Releaseclang-22");

        const std::string cache = project.read("b/CMakeCache.txt");
        project.set(folder + "variables = ['REFUSED=ON']");
        VERIFY_REPORTS(project.build().diagnostics, "cmake-error");
        project.set(folder + "variables = ['CMAKE_C_COMPILER=gcc']");
        VERIFY_REPORTS(project.build().diagnostics, "cmake-wrong-folder");
        QCOMPARE(project.read("b/CMakeCache.txt"), cache);

        project.set(folder, "[settings]\ntoolchain = 'clang-19'");
        VERIFY_REPORTS(project.build().diagnostics, "cmake-keeps-compilers");
        QCOMPARE(project.cached("b", "CMAKE_BUILD_TYPE"), "Debug");

        const CMakeProject other;
        other.set("build_dir = '" + project.path("b") + "'");
        const std::string before = project.read("b/CMakeCache.txt");
        const ProcessResult refused = other.fatline({"build"});
        VERIFY_CONTAINS(refused.output, "is a build folder of other sources");
        QCOMPARE(refused.exitCode, 2);
        QCOMPARE(project.read("b/CMakeCache.txt"), before);
    }

    void anErrorHasItsFileAndLineAndLosesNothing() {
        CMakeProject project;
        VERIFY_BUILT(project.build());
        const std::string lists = project.read("CMakeLists.txt");
        project.write("sub dir/CMakeLists.txt",
                      "\nmessage(WARNING \"careful\")\nfind_package(Nothing CONFIG REQUIRED)\n");
        project.addToLists("add_subdirectory(\"sub dir\")");
        const BuildResult failed = project.build();
        QVERIFY(!failed.ok);
        QCOMPARE(toString(findCode(failed.diagnostics, "cmake-error")->location), "sub dir/CMakeLists.txt:3");
        VERIFY_CONTAINS(findCode(failed.diagnostics, "cmake-error")->message,
                        "provided by \"Nothing\" with any of the following");
        QCOMPARE(findCode(failed.diagnostics, "cmake-warning")->message, "careful");
        QCOMPARE(project.printed(), "0 0");
        project.write("CMakeLists.txt", lists);
        VERIFY_BUILT(project.build());
        QCOMPARE(project.jobs(JobStatus::Ran), Strings());
    }

    void whatCannotWorkIsRefusedBeforeCMakeRuns_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("code");
        const auto add = [](const char* text, const char* code) {
            QTest::newRow(text) << std::string(text) << std::string(code);
        };
        add("source = 'nowhere'", "no-cmake-lists");
        add("build_dir = '.'", "cmake-wrong-folder");
        add("variables = ['A']", "invalid-value");
        add("variables = ['A=1 B=2']", "several-in-one-string");
        add("archs = ['gfx90a']", "misplaced-key");
        add("[settings]\npreset = 'a'", "misplaced-key");
        add("[targets.app]\nsources = ['app.c']", "left-to-cmake");
    }
    void whatCannotWorkIsRefusedBeforeCMakeRuns() {
        QFETCH(const std::string, text);
        QFETCH(const std::string, code);
        CMakeProject project;
        project.set(text);
        const BuildResult result = project.build();
        VERIFY_REPORTS(result.diagnostics, code);
        QVERIFY(result.settingsAreWrong);
        QVERIFY(!isFolder(project.path("build")));
    }

    void nothingRunsWithoutCMakeOrTrustOrASavedFolder() {
        const CMakeProject project;
        VERIFY_CONTAINS(project.fatline({"build"}, {{"PATH", project.folder()}}).output, "[cmake-not-found]");
        VERIFY_REPORTS(session::plan({.folder = project.folder(), .onlyIfTrusted = true}).diagnostics,
                       session::untrustedCode);
        QVERIFY(!isFolder(project.path("build")));
        VERIFY_REPORTS(session::plan({project.folder(), "[cmake]\nbuild_dir = 'bu'\n"}).diagnostics,
                       "save-to-configure");
        QVERIFY(!isFolder(project.path("bu")));
    }

    void anImportNoticesThatItsOriginChanged() {
        CMakeProject project;
        QVERIFY(project.run({"cmake", "-B", "b"}).succeeded());
        QVERIFY(project.fatline({"import", "b"}).succeeded());
        QVERIFY(!findCode(project.build().diagnostics, "origin-changed"));
        project.addToLists("target_compile_definitions(app PRIVATE WORD=4)");
        const BuildResult result = project.build();
        VERIFY_REPORTS(result.diagnostics, "origin-changed");
        project.apply(*findCode(result.diagnostics, "origin-changed"));
        QVERIFY(!findCode(project.build().diagnostics, "origin-changed"));
        QCOMPARE(project.fatline({"test"}).exitCode, 2);
    }
};

FATLINE_TEST(ConfigureTest);
#include "configure_test.moc"
