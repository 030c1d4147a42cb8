#include "core/project/examples.h"
#include "core/session/init.h"
#include "tests/core/project/sample.h"

using namespace fatline;
using namespace fatline::test;

class InitTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleIsListedAndResolvesWithoutNamingAComputer() {
        size_t fileCount = 0;
        for (const session::Example& example : session::examples()) {
            const Scratch scratch;
            const Result<Strings> files = session::writeExample(example.name, scratch.folder());
            VERIFY_OK(files);
            fileCount += files->size();
            const ParsedProject parsed = readProject(scratch.folder());
            VERIFY_CLEAN(parsed);
            const ResolvedProject project = parsed.project.isCMake() ? ResolvedProject() : resolve(parsed.project, {});
            VERIFY_CLEAN(project);
            for (const Setting& setting : allSettings())
                for (const SettingsTable& table : parsed.project.tables)
                    QVERIFY(setting.group != SettingGroup::Toolchain || !table.find(setting.key));
        }
        QCOMPARE(fileCount, bundledExamples().size());
    }

    void nothingIsOverwritten() {
        const Scratch scratch;
        scratch.write("primes.c", "mine");
        QCOMPARE(session::writeExample("openmp-host", scratch.folder()).error().code, "file-exists");
        QCOMPARE(listFolder(scratch.folder()).size(), 1U);
        scratch.write(projectFileName, "mine");
        QCOMPARE(session::initProject({scratch.folder()}).error().code, "file-exists");
        QCOMPARE(scratch.read(projectFileName) + scratch.read("primes.c"), "minemine");
    }

    void draftsAProjectFromWhatTheSourcesSay() {
        const Scratch scratch;
        scratch.write("my app/include/app/gpu.h", "#include <hip/hip_runtime.h>\r\n#include <math.h>\r\n");
        scratch.write("my app/src/kernels.cu", "#include \"app/gpu.h\"\n");
        scratch.write("my app/src/io.cpp", "int main();\n");
        scratch.write("my app/src/main.cpp", "int\nmain(int argc, char** argv) {}\n");
        scratch.write("my app/out/CMakeFiles/id.cpp", "int main() {}\n");
        VERIFY_OK(session::initProject({scratch.path("my app"), "", {"MI250"}}));
        QCOMPARE(scratch.read("my app/fatline.toml"), "version = 1\n\n"
                                                      "[settings]\n"
                                                      "model = \"hip\"\n"
                                                      "archs = [\"gfx90a\"]\n"
                                                      "include_dirs = [\"include\"]\n"
                                                      "libraries = [\"m\"]\n\n"
                                                      "[targets.my_app]\n"
                                                      "sources = [\"src/*.cpp\", \"src/kernels.cu\"]\n\n"
                                                      "[profiles.debug]\n"
                                                      "opt = \"0\"\n"
                                                      "debug = true\n");
    }

    void asksWhereTheSourcesDisagree() {
        const Scratch scratch;
        QCOMPARE(session::draftProject({scratch.folder()}).error().code, "no-sources");
        scratch.write("a.c", "int main(void) {\n#  pragma omp target\n;}");
        scratch.write("b.c", "int main(void) { return 0; }");
        scratch.write("k.cu", "");
        VERIFY_CONTAINS(session::draftProject({scratch.folder()}).error().message, "cuda (k.cu), openmp (a.c)");
        QCOMPARE(session::draftProject({scratch.folder(), "cuda", {"gfx90a"}}).error().code, "wrong-vendor");
        const Result<session::DraftProject> draft = session::draftProject({scratch.folder(), "OpenMP"});
        VERIFY_OK(draft);
        QCOMPARE(draft->targets, (Strings{"a", "b"}));
        QCOMPARE(draft->archs, Strings{"host"});
        QCOMPARE(draft->sourceCount, 2U);
    }
};

FATLINE_TEST(InitTest);
#include "init_test.moc"
