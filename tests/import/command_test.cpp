#include "core/support/json.h"
#include "tests/harness/installed.h"
#include "tests/harness/test.h"
#include "tests/import/recorded_build.h"

namespace fatline::test {
namespace {

ProcessResult runImport(const Scratch& folder, Strings arguments) {
    arguments.insert(arguments.begin(), {FATLINE_BIN_DIR "/fatline", "import"});
    return folder.run(arguments);
}

} // namespace

class ImportCommand : public QObject {
    Q_OBJECT

private slots:
    void overwritesOnlyWhenTold() {
        const Scratch elsewhere;
        for (const char* name : {"fatline.toml", "fatline.local.toml"}) {
            const RecordedBuild build;
            build.record({"cc -I" + elsewhere.folder() + " -c main.c"});
            build.write(name, "# mine\n");
            const ProcessResult refused = runImport(build, {"."});
            QCOMPARE(refused.exitCode, 1);
            VERIFY_CONTAINS(refused.output, "--force");
            QCOMPARE(runImport(build, {".", "--dry-run", "--force"}).exitCode, 0);
            QCOMPARE(build.read(name), "# mine\n");
            QCOMPARE(listFolder(build.folder()).size(), 3);

            QCOMPARE(runImport(build, {"compile_commands.json", "--force"}).exitCode, 0);
            VERIFY_CONTAINS(build.read("fatline.toml"), "main.c");
            VERIFY_CONTAINS(build.read("fatline.local.toml"), elsewhere.folder());
        }
    }

    void printsJson() {
        const RecordedBuild build;
        build.record({"hipcc --offload-arch=gfx90a -fPIC -c main.hip"});
        auto json = llvm::json::parse(runImport(build, {".", "--json"}).output);
        QVERIFY(bool(json));
        const JsonObject& result = *json->getAsObject();
        QCOMPARE(textsField(result, "files"), Strings{"fatline.toml"});
        QCOMPARE(textField(result, "text"), build.read("fatline.toml"));
        const JsonObject& flag = *(*result.getArray("flags"))[1].getAsObject();
        QCOMPARE(textField(flag, "flag") + " " + textField(flag, "outcome"), "-fPIC dropped");
        QVERIFY(!textField(flag, "reason").empty());
    }

    void saysWhatToDoWithASourceFolder() {
        const Scratch folder;
        folder.write("CMakeLists.txt", "");
        const ProcessResult result = runImport(folder, {"."});
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.output, "cmake -B build");
    }

    void runsCMakeOnlyWhenAllowed() {
        REQUIRE_INSTALLED(!program("cmake").empty(), "CMake");
        const Scratch project;
        project.write("main.c", "int main(void) {}\n");
        project.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\nproject(p C)\n"
                                        "file(TOUCH ${CMAKE_SOURCE_DIR}/ran)\nadd_executable(app main.c)\n"
                                        "if(EXISTS ${CMAKE_SOURCE_DIR}/break)\nmessage(FATAL_ERROR broken)\nendif()\n");
        QVERIFY(project.run({"cmake", "-G", "Ninja", "-B", "b"}).succeeded());
        VERIFY_OK(removeFile(project.path("ran")));

        QVERIFY(session::examineImport(project.path("b"))->configure);
        QCOMPARE(session::previewImport({project.path("b"), project.folder()}).error().code, "needs-configure");
        QCOMPARE(runImport(project, {"b", "--dry-run"}).exitCode, 1);
        QCOMPARE(runImport(project, {"b", "--no-configure"}).exitCode, 1);
        QVERIFY(!isFile(project.path("ran")));

        project.write("break", "");
        VERIFY_CONTAINS(runImport(project, {"b"}).output, "broken");
        VERIFY_OK(removeFile(project.path("break")));
        QCOMPARE(runImport(project, {"b"}).exitCode, 0);
        VERIFY_CONTAINS(project.read("fatline.toml"), "[targets.app]");
        QVERIFY(!session::examineImport(project.path("b/CMakeCache.txt"))->configure);
    }
};

FATLINE_TEST(ImportCommand);

} // namespace fatline::test

#include "command_test.moc"
