#include "core/build/observe/observed_facts.h"
#include "core/session/session.h"
#include "core/support/path.h"
#include "tests/incremental/gpu_project.h"
#include "tests/incremental/strace_paths.h"

using namespace fatline;
using namespace fatline::test;

namespace {

/// A host program that prints V.
class SmallProject : public Scratch {
public:
    void configure(const std::string& settings, const std::string& text) const {
        write("fatline.toml", "version = 1\n[targets.app]\ntoolchain = \"clang-19\"\nmodel = \"host\"\n"
                              "sources = [\"src/*.cpp\"]\n" +
                                  settings + "\n");
        write("src/main.cpp",
              text + "\nextern \"C\" int printf(const char*, ...);\nint main() { printf(\"%d\", (int)(V)); }\n");
    }

    /// `lib PATH N` makes an archive whose function k gives N.
    ProcessResult shell(const std::string& line) const {
        return run(
            {"sh", "-ec",
             "lib() { mkdir -p $(dirname $1); echo \"int k(void) { return $2; }\" | clang-19 -fPIC -c -xc - -o k.o;"
             " rm -f $1; ar rc $1 k.o; }\n" +
                 line},
            {{"FATLINE", fatlinePath}});
    }

    /// What the program prints after a build, or why there is none.
    std::string result() const {
        const ProcessResult built = run({fatlinePath, "build"});
        return built.succeeded() ? run({path(appPath)}).output : built.output;
    }
};

} // namespace

/// What a job depends on is what its tools were seen to read and look for, however they came to it.
class ObservationTest : public QObject {
    Q_OBJECT

    Scratch m_cache;

private slots:
    void init() {
        REQUIRE_INSTALLED(hasHip(), "clang 19, HIP and LLVM 22's tools");
        qputenv("FATLINE_CACHE_DIR", m_cache.folder());
    }

    void aChangeIsNoticed_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("change");
        const QString k = "extern \"C\" int k();\n#define V k()";
        const QString optional = "\n#define V 2\n#else\n#define V 1\n#endif";
        const auto row = [](const char* name) -> QTestData& { return QTest::newRow(name); };
        row("response file") << "flags = ['@f.rsp']" << "" << "echo -DV=1 >f.rsp" << "echo -DV=2 >f.rsp";
        row("nested response file") << "flags = ['@f.rsp']" << "" << "echo @g.rsp >f.rsp; echo -DV=1 >g.rsp"
                                    << "echo -DV=2 >g.rsp";
        row("nested configuration") << "flags = ['--config=./f.cfg']" << "" << "echo @g.cfg >f.cfg; echo -DV=1 >g.cfg"
                                    << "echo -DV=2 >g.cfg";
        row("link's response file") << "link_flags = ['@l.rsp']" << k
                                    << "lib a/libk.a 1; lib b/libk.a 2; echo a/libk.a >l.rsp" << "echo b/libk.a >l.rsp";
        row("--library-path") << "link_flags = ['-Wl,--library-path,l', '-lk']" << k << "lib l/libk.a 1"
                              << "lib l/libk.a 2";
        row("an earlier library") << "library_dirs = ['a', 'b']\nlibraries = ['k']" << k << "mkdir a; lib b/libk.a 1"
                                  << "lib a/libk.a 2";
        row("lld") << "link_flags = ['-fuse-ld=lld', '-La', '-Lb', '-lk']" << k << "lib b/libk.a 1" << "lib a/libk.a 2";
        row("a script's INCLUDE")
            << "link_flags = ['-Wl,-T,v.ld', '-no-pie']" << "extern \"C\" char v[];\n#define V (long)v"
            << "echo 'INCLUDE layout SECTIONS { u = 1; } INSERT AFTER .text;' >v.ld; echo 'v = 1;' >layout"
            << "echo 'v = 2;' >layout";
        row(".include") << "" << "asm(\".include \\\"v.s\\\"\"); extern \"C\" int v;\n#define V v"
                        << "printf '.data\\n.globl v\\nv: .long 1\\n.text\\n' >v.s" << "sed -i 's/long 1/long 2/' v.s";
        row(".incbin under LTO")
            << "flags = ['-flto']\nlink_flags = ['-fuse-ld=lld']"
            << "asm(\".data\\n.globl v\\nv: .incbin \\\"v.bin\\\"\\n.text\"); extern \"C\" char v;\n#define V v - '0'"
            << "echo 1 >v.bin" << "echo 2 >v.bin";
        row("__has_include in a macro") << "include_dirs = ['i']"
                                        << "#define HAVE(x) __has_include(x)\n#if HAVE(<o.h>)" + optional << "mkdir i"
                                        << "touch i/o.h";
        row("a folder that appears") << "flags = ['-Inew']" << "#if __has_include(<a/o.h>)" + optional << ""
                                     << "mkdir -p new/a; touch new/a/o.h";
        row("a link that comes to lead somewhere") << "include_dirs = ['i']" << "#if __has_include(<o.h>)" + optional
                                                   << "mkdir i far; ln -s ../far/o.h i/o.h" << "touch far/o.h";
        row("a computed include") << "include_dirs = ['i']\ndefines = ['NAME=\"c/v.h\"']" << "#include NAME"
                                  << "mkdir -p i/c; echo '#define V 1' >i/c/v.h"
                                  << "mkdir src/c; echo '#define V 2' >src/c/v.h";
        row("a swapped link") << "include_dirs = ['now']" << "#include <v.h>"
                              << "for n in 1 2; do mkdir $n; echo \"#define V $n\" >$n/v.h; done; ln -s 1 now"
                              << "ln -sfn 2 now";
        row("a copy in place of a link") << "" << "enum { V = 0\n#include \"a.h\"\n#include \"b.h\"\n};"
                                         << "printf '#pragma once\\n+1\\n' >src/a.h; ln -s a.h src/b.h"
                                         << "rm src/b.h; cp src/a.h src/b.h";
        row("a folder named .jobs") << "include_dirs = ['x/.jobs/i']" << "#include <v.h>"
                                    << "mkdir -p x/.jobs/i; echo '#define V 1' >x/.jobs/i/v.h"
                                    << "echo '#define V 2' >x/.jobs/i/v.h";
    }
    void aChangeIsNoticed() {
        QFETCH(QString, settings);
        QFETCH(QString, text);
        QFETCH(QString, before);
        QFETCH(QString, change);
        const SmallProject project;
        project.configure(settings.toStdString(), text.toStdString());
        QVERIFY(project.shell(before.toStdString()).succeeded());
        QCOMPARE(project.result(), "1");
        VERIFY_CONTAINS(project.run({fatlinePath, "build"}).output, "Up to date");
        QVERIFY(project.shell(change.toStdString()).succeeded());
        QCOMPARE(project.result(), "2");
        QVERIFY(project.run({fatlinePath, "clean"}).succeeded());
        QCOMPARE(project.result(), "2");
    }

    void theLauncherNoticesThemToo() {
        const SmallProject project;
        project.configure("", "#define HAVE(x) __has_include(x)\nasm(\".include \\\"v.s\\\"\"); extern \"C\" int v;\n"
                              "#if HAVE(<o.h>)\n#define V v + 10\n#else\n#define V v\n#endif");
        const std::string line = "; \"$FATLINE\" cc clang++-19 -Ii -c src/main.cpp -o m.o; clang++-19 m.o -o m; ./m";
        QCOMPARE(project.shell("mkdir i; printf '.data\\n.globl v\\nv: .long 1\\n.text\\n' >v.s" + line).output, "1");
        QCOMPARE(project.shell("sed -i 's/long 1/long 2/' v.s" + line).output, "2");
        QCOMPARE(project.shell("touch i/o.h" + line).output, "12");
    }

    void theClockIsSeenThroughMacrosSystemHeadersAndSilencedWarnings() {
        const SmallProject project;
        project.write("system/now.h", "static const char* now = STAMP;\n");
        project.configure("defines = ['STAMP=__TIME__']\nflags = ['-w', '-isystem', 'system']",
                          "#include <now.h>\n#define V now[7]");
        const std::string first = project.result();
        QTest::qSleep(1000);
        VERIFY_CONTAINS(project.run({fatlinePath, "explain"}).output, "'src/main.cpp' uses __TIME__");
        QVERIFY(project.run({fatlinePath, "clean"}).succeeded());
        VERIFY_CONTAINS(project.run({fatlinePath, "build"}).output, "Jobs: 2 run");
        QVERIFY(project.run({project.path(appPath)}).output != first);
    }

    void aLinkSwappedUnderAJobPoisonsNothing() {
        const SmallProject project;
        // The compiler waits at the pipe, having read the header.
        project.configure("include_dirs = ['now']",
                          "#include <v.h>\n#if __has_include(\"wait\")\n#include \"wait\"\n#endif");
        const ProcessResult swapped = project.shell(
            "for n in 1 2; do mkdir $n; echo \"#define V $n\" >$n/v.h; done; ln -s 1 now; mkfifo src/wait\n"
            "\"$FATLINE\" build & exec 3>src/wait; ln -sfn 2 now; exec 3>&-; wait");
        VERIFY_CONTAINS(swapped.output, "'now/v.h' changed while the build ran");
    }

    void anOutputThatLostItsModeIsMadeAgain() {
        const SmallProject project;
        project.configure("", "#define V 1");
        QCOMPARE(project.result(), "1");
        QVERIFY(project.shell("chmod a-x build/default/app").succeeded());
        VERIFY_CONTAINS(project.run({fatlinePath, "explain"}).output, "lost its permissions");
        QCOMPARE(project.result(), "1");
    }

    void aToolThatCannotBeObservedIsNeitherTrustedNorCached() {
        const SmallProject project;
        project.write("ld.c", "#include <unistd.h>\nint main(int, char** v) { execv(v[0] = \"/usr/bin/ld\", v); }");
        QVERIFY(project.shell("clang-19 -std=c23 -static ld.c -o static-ld; lib l/libk.a 1").succeeded());
        project.configure("link_flags = ['--ld-path=" + project.path("static-ld") + "', '-Ll', '-lk']",
                          "extern \"C\" int k();\n#define V k()");
        VERIFY_CONTAINS(project.run({fatlinePath, "build"}).output, "could not see which files 'static-ld' reads");
        VERIFY_CONTAINS(project.run({fatlinePath, "build"}).output, "Jobs: 1 run, 0 from the cache");
        QVERIFY(project.shell("lib l/libk.a 2").succeeded());
        QCOMPARE(project.result(), "2");
    }

    void aJobThatWritesAnotherFileIsNotCached() {
        const SmallProject project;
        project.configure("link_flags = ['-Wl,--dependency-file=link.d']", "#define V 1");
        QCOMPARE(project.result(), "1");
        QVERIFY(project.shell("rm link.d; \"$FATLINE\" clean; \"$FATLINE\" build; test -f link.d").succeeded());
    }

    void theUsersOwnPreloadIsKept() {
        const SmallProject project;
        project.write("mark.c",
                      "#include <stdio.h>\n__attribute__((constructor)) void mark(void) { printf(\"marked\"); }");
        QVERIFY(project.shell("clang-19 -shared -fPIC mark.c -o mark.so").succeeded());
        qputenv("LD_PRELOAD", project.path("mark.so"));
        const Result<ProcessResult> run = runProcess({{"true"}}, {.isObserved = true});
        qunsetenv("LD_PRELOAD");
        QVERIFY(run->observation.isComplete);
        QCOMPARE(run->output, "marked");
    }

    void aJobsPeakMemoryIsItsOwn() {
        constexpr size_t held = size_t{300} << 20;
        const std::vector<char> ballast(held, 1);
        const Result<ProcessResult> small = runProcess({{"true"}}, {.isObserved = true});
        const Result<ProcessResult> large =
            runProcess({{"sh", "-c", "dd bs=100M count=1 </dev/zero >/dev/null; true"}}, {.isObserved = true});
        QVERIFY(small->peakMemory > 0 && small->peakMemory < ballast.size() / 10);
        QVERIFY(large->peakMemory >= held / 3 && large->peakMemory < held / 2);
    }

    void twoProjectsWithTheSameNamesCanBeLinkedTogether() {
        const SmallProject both;
        for (const std::string name : {"one", "two"}) {
            both.write(name + "/fatline.toml",
                       "version = 1\n[targets.k]\ntype = 'static'\ntoolchain = 'clang-19'\n"
                       "sources = ['k.hip']\narchs = ['gfx906']\nflags = ['-nogpuinc', '-nogpulib']\n");
            both.write(name + "/k.hip", "static int helper() { return 1; }\nint " + name +
                                            "() { return helper(); }\n"
                                            "__attribute__((device)) int " +
                                            name + "_value;\n");
            QVERIFY(both.run({fatlinePath, "build", "-C", name}).succeeded());
        }
        both.write("main.cpp", "int one(), two(); int main() { return one() + two(); }");
        const ProcessResult linked = both.shell("clang++-19 main.cpp */build/default/libk.a -lamdhip64");
        QVERIFY2(linked.succeeded(), linked.output.c_str());
    }

    void everyPathThatStraceSeesIsRecorded_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("arch");
        QTest::addColumn<bool>("rdc");
        QTest::newRow("HIP") << "hip" << "gfx90a" << false;
        QTest::newRow("HIP with rdc") << "hip" << "gfx90a" << true;
        QTest::newRow("CUDA with rdc") << "cuda" << "sm_80" << true;
        QTest::newRow("CUDA") << "cuda" << "sm_80" << false;
        QTest::newRow("OpenMP") << "openmp" << "gfx90a" << false;
    }
    void everyPathThatStraceSeesIsRecorded() {
        QFETCH(QString, model);
        QFETCH(QString, arch);
        QFETCH(bool, rdc);
        REQUIRE_INSTALLED(!program("strace").empty() && !cudaToolkit().empty() && !openMpLibraries().empty(),
                          "strace, CUDA and OpenMP");
        GpuProject project;
        project.useRuntime(model.toStdString(), {arch.toStdString()});
        VERIFY_OK(removeFile(project.path("src/a.cpp")));
        project.rdc = rdc;
        VERIFY_BUILDS(project);
        project.write(
            "loaded.c",
            "#include <unistd.h>\n__attribute__((constructor)) void mark(void) { access(\"/proc/self/loaded\", 0); }");
        QVERIFY(project.run({"clang-19", "-shared", "-fPIC", "-Wl,-z,initfirst", "loaded.c", "-o", "loaded.so"})
                    .succeeded());

        const BuildState state(project.folder());
        const Plan plan = session::plan({project.folder()});
        size_t compared = 0;
        for (const Job& job : plan.graph.jobs()) {
            if (!job.parent.empty())
                continue;
            // The folders on the way to a recorded path are covered by it.
            std::set<std::string> recorded{".", project.folder()};
            Strings names{job.command.front(), job.dependencyFile};
            llvm::append_range(names, llvm::concat<const std::string>(job.inputs, job.outputs));
            for (const Facts& set : state.discovered(*state.job(job.outputs.front()))) {
                QVERIFY2(!findFact({set}, Fact::Kind::Unobserved), job.id.c_str());
                for (const Fact& fact : set->facts)
                    names.push_back(fact.name);
            }
            for (const std::string& name : names)
                for (std::string path : {name, project.path(name), realPath(project.path(name))})
                    for (; !path.empty(); path = parentPath(path))
                        recorded.insert(llvm::StringRef(path).rtrim('/').str());

            const Scratch temporary;
            Strings traced{"strace", "-f",
                           "-qq",    "-s4096",
                           "-e",     "trace=%file",
                           "-o",     temporary.path("trace"),
                           "-E",     "LD_PRELOAD=" + project.path("loaded.so")};
            llvm::append_range(traced, job.command);
            QVERIFY2(project.run(traced, {{"TMPDIR", temporary.folder()}, {"PWD", project.folder()}}).succeeded(),
                     job.id.c_str());
            for (const std::string& path : pathsInTrace(temporary.read("trace"), temporary.folder())) {
                QVERIFY2(recorded.contains(llvm::StringRef(path).rtrim('/').str()) ||
                             llvm::StringRef(temporary.folder()).starts_with(path),
                         (job.id + " uses " + path).c_str());
                ++compared;
            }
        }
        QVERIFY(compared > 500);
    }
};

FATLINE_TEST(ObservationTest);
#include "observation_test.moc"
