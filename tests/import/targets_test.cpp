#include "core/project/resolve.h"
#include "tests/harness/test.h"
#include "tests/import/recorded_build.h"

#include <QDir>

#include <random>

namespace fatline::test {
namespace {

Strings valuesOf(const SourcedList& list) {
    Strings values;
    for (const SourcedText& item : list)
        values.push_back(item.value);
    return values;
}

struct MadeUpCompile {
    std::string opt;
    std::string standard;
    Strings defines;
    Strings includes;
    Strings flags;

    std::string line() const {
        Strings words{"-O" + opt};
        if (!standard.empty())
            words.push_back("-std=" + standard);
        for (const std::string& define : defines)
            words.push_back("-D" + define);
        for (const std::string& folder : includes)
            words.push_back("-I" + folder);
        llvm::append_range(words, flags);
        return join(words, " ");
    }
};

/// Most are alike, so that there is something to hoist.
MadeUpCompile madeUp(std::mt19937& random, bool isC) {
    const auto some = [&](Strings items) {
        std::erase_if(items, [&](const std::string&) { return random() % 8 == 0; });
        if (random() % 8 == 0)
            std::ranges::reverse(items);
        return items;
    };
    const Strings standards = isC ? Strings{"c11", "c11", "c99", ""} : Strings{"c++17", "c++17", "c++20", ""};
    return {random() % 4 ? "2" : "1", standards[random() % 4], some({"A", "B=1"}), some({"x", "y"}),
            split(join(some({"-Wall", "-mllvm -a", "-mllvm -b"}), " "), ' ')};
}

} // namespace

class Targets : public QObject {
    Q_OBJECT

private slots:
    void shareWhatIsCommon() {
        const RecordedBuild build;
        build.write("lib/unused.c", "");
        build.write("inc/a.h", "");
        const std::string hip = "hipcc --offload-arch=gfx90a -fgpu-rdc -O2 -Iinc -DX -c ";
        const ImportDraft draft = build.import(
            {hip + "-o CMakeFiles/math.dir/a.o lib/a.hip", hip + "-o CMakeFiles/math.dir/b.o lib/b.hip",
             "cc -O2 -Iinc -DX -c -o CMakeFiles/math.dir/c.o lib/c.c",
             "cc -O2 -Iinc -DX -c -o CMakeFiles/math.dir/d.o lib/d.c", hip + "-DAPP -o CMakeFiles/app.dir/m.o main.hip",
             "g++ -O2 -Iinc -DAPP -DX -c -o CMakeFiles/app.dir/1.o io/1.cpp",
             "g++ -O2 -Iinc -DAPP -DX -c -o CMakeFiles/app.dir/2.o io/2.cpp"});
        QCOMPARE(settingsOf(draft),
                 "version = 1\n\n"
                 "[settings]\nmodel = \"hip\"\narchs = [\"gfx90a\"]\nrdc = true\nopt = \"2\"\n"
                 "defines = [\"X\"]\ninclude_dirs = [\"inc\"]\n\n"
                 "[targets.app]\nsources = [\"main.hip\", \"io/*.cpp\"]\nuses = [\"math\"]\n"
                 "defines = [\"APP\"]\n\n"
                 "[targets.app.file.\"io/*.cpp\"]\nmodel = \"host\"\n\n"
                 "[targets.math]\ntype = \"static\"\nsources = [\"lib/c.c\", \"lib/d.c\", \"lib/*.hip\"]\n");
    }

    void giveEachFileItsOwnFlagsAgain() {
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        for (int round = 0; round < 60; ++round) {
            const RecordedBuild build;
            std::map<std::string, MadeUpCompile> compiles;
            Strings commands;
            for (unsigned index = 0, count = 1 + (random() % 7); index < count; ++index) {
                const unsigned kind = random() % 3;
                const std::string source = "f" + std::to_string(index) + std::array{".c", ".cpp", ".hip"}.at(kind);
                compiles[source] = madeUp(random, kind == 0);
                commands.push_back("clang --offload-arch=gfx90a -c " + compiles[source].line() + " -o CMakeFiles/t" +
                                   std::to_string(random() % 2) + ".dir/" + source + ".o " + source);
            }
            const ImportDraft draft = build.import(commands);
            size_t seen = 0;
            for (const TargetSettings& target : resolve(readProject(build.folder(), draft.text).project, {}).targets)
                for (const SourceSettings& source : target.sources) {
                    MadeUpCompile expected = compiles.at(source.path.value);
                    const CompileSettings& side = source.devices.empty() ? source.host : source.devices.front();
                    MadeUpCompile actual{side.opt.value, side.standard.value, valuesOf(side.defines),
                                         valuesOf(side.includeDirs), valuesOf(side.flags)};
                    llvm::sort(expected.defines);
                    llvm::sort(actual.defines);
                    QCOMPARE(actual.line(), expected.line());
                    QCOMPARE(source.model.value == Model::Hip, source.path.value.ends_with(".hip"));
                    ++seen;
                }
            QCOMPARE(seen, compiles.size());
        }
    }

    void areAProgramForEachMain() {
        const ImportDraft draft =
            RecordedBuild().import({"cc -c -o one.o main1.c", "cc -c -o two.o main2.c", "cc -c shared.c"});
        QCOMPARE(draft.targets.size(), 3);
        VERIFY_CONTAINS(draft.text, "[targets.two]\nsources = [\"main2.c\"]\nuses = [\"" + draft.targets[2] + "\"]");
        QVERIFY(findCode(draft.diagnostics, "import-links-unknown"));
    }

    void compileOneSourceTwice() {
        const ImportDraft draft = RecordedBuild().import(
            {"g++ -o app f.o d.o main.cpp", "g++ -DT=float -c -o f.o k.cpp", "g++ -DT=double -c -o d.o k.cpp"});
        QCOMPARE(draft.targets, (Strings{"app", "app-part"}));
        VERIFY_CONTAINS(draft.text, "[targets.app.file.\"k.cpp\"]\ndefines = [\"T=double\"]");
        VERIFY_CONTAINS(draft.text, "type = \"object\"\nsources = [\"k.cpp\"]\ndefines = [\"T=float\"]");
    }

    void holdAllThatWasAddedToAnArchive() {
        const RecordedBuild build;
        build.record({"cc -c a/util.c", "cc -c b/util.c", "cc -c more.c", "ar q libx.a util.o", "ar q libx.a more.o"});
        build.write("compile_commands.json",
                    QString::fromStdString(build.read("compile_commands.json"))
                        .replace("{\"command\":\"ar", "{\"output\":\"libx.a\",\"command\":\"ar")
                        .toStdString());
        VERIFY_CONTAINS(
            build.preview()->text,
            "[targets.x]\ntype = \"static\"\nmodel = \"host\"\nsources = [\"more.c\", \"a/util.c\", \"b/util.c\"]");
    }

    void takeTheLaterOfTwoBuilds() {
        const ImportDraft draft = RecordedBuild().import({"g++ -O0 -c main.cpp", "g++ -O3 -c main.cpp"});
        QCOMPARE(draft.sourceCount, 1);
        VERIFY_CONTAINS(draft.text, "opt = \"3\"");
    }

    void keepTwoSourcesWithOneName() {
        const ImportDraft draft = RecordedBuild().import({"g++ -c a/util.cpp", "g++ -c b/util.cpp"});
        VERIFY_CONTAINS(draft.text, "sources = [\"a/util.cpp\", \"b/util.cpp\"]");
    }

    void areSplitByModelAndArchs() {
        const ImportDraft draft =
            RecordedBuild().import({"hipcc --offload-arch=gfx90a -o app a.o b.o main.hip",
                                    "hipcc --offload-arch=gfx942 -c a.hip", "nvcc -arch=sm_80 -dc b.cu"});
        QCOMPARE(draft.targets.size(), 3);
        const ResolvedProject project = resolve(readProject(QDir::tempPath().toStdString(), draft.text).project, {});
        std::map<std::string, std::string> archs;
        for (const TargetSettings& target : project.targets)
            for (const auto& arch : target.archs)
                archs[toString(arch.value)] = name(*target.model.value);
        QVERIFY2(archs == (decltype(archs){{"gfx90a", "hip"}, {"gfx942", "hip"}, {"sm_80", "cuda"}}),
                 draft.text.c_str());
    }

    void leaveOutInnerStepsSilentlyAndOtherLanguagesAloud() {
        const ImportDraft draft = RecordedBuild().import(
            {"clang -c main.c", "clang -cc1 -emit-obj -o /tmp/x.o main.c", "gcc -c tmpxft_1_a.cudafe1.cpp",
             "g++ -x c++-header -c all.h", "gcc -c -x c++ crt/link.stub", "gfortran -c solver.f90", "nvcc -ptx k.cu"});
        QCOMPARE(draft.sourceCount, 1);
        Strings named;
        for (const Diagnostic& warning : draft.diagnostics)
            if (warning.code == "import-left-out")
                named.push_back(warning.notes.front().message);
        QCOMPARE(named, (Strings{"solver.f90", "k.cu"}));
    }

    void keepThisComputersPathsOutOfTheProjectFile() {
        const RecordedBuild build;
        const Scratch elsewhere;
        const std::string library = elsewhere.write("lib/libfft.so", "");
        elsewhere.write("include/fft.h", "");
        const ImportDraft draft = build.import({"g++ -I" + elsewhere.path("include") + " -I" + build.path("inc") +
                                                " -o app " + library + " " + build.path("main.cpp")});
        QVERIFY2(draft.text.find('/') == std::string::npos, draft.text.c_str());
        VERIFY_CONTAINS(draft.text, "libraries = [\"fft\"]");
        VERIFY_CONTAINS(draft.localText, "include_dirs = [\"" + elsewhere.path("include") + "\"]");
        VERIFY_CONTAINS(draft.localText, "library_dirs = [\"" + elsewhere.path("lib") + "\"]");
    }
};

FATLINE_TEST(Targets);

} // namespace fatline::test

#include "targets_test.moc"
