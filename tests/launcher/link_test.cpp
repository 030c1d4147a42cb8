#include "tests/harness/installed.h"
#include "tests/launcher/launcher_project.h"

using namespace fatline;
using namespace fatline::test;

namespace {

const std::string sharedLink = "clang++-19 -O2 -shared -o out ";

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        REQUIRE_HIP();
        const std::string rdc = hipCompiler() + " -fPIC -fgpu-rdc -c ";
        VERIFY_RAN(m_project.shell(
            rdc + "main.cpp -o classic.o && " + rdc +
            "--offload-new-driver second.cpp -o new.o && ar rc libnew.a new.o && " + hipCompiler() +
            " -fPIC -c main.cpp -o both.o && " + hipCompiler("gfx906") + " -fPIC -c second.cpp -o one.o && " +
            "echo 'void useSecond(); void f() { useSecond(); }' | clang++-19 -fPIC -c -x c++ - -o user.o"));
    }

    void warnsOfASilentLoss_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("fix");
        QTest::newRow("no arch") << "-fgpu-rdc --hip-link classic.o" << "arch-lost" << "--offload-arch";
        QTest::newRow("other arch") << "-fgpu-rdc --hip-link --offload-arch=gfx908 classic.o" << "input-lacks-arch"
                                    << "for the same GPUs";
        QTest::newRow("no device link") << "new.o" << "arch-lost" << "--offload-link";
        QTest::newRow("archive") << "--offload-link user.o -L. -lnew" << "no-kernels" << "--whole-archive";
        QTest::newRow("uneven objects") << "both.o one.o" << "input-lacks-arch" << "for the same GPUs";
    }

    void warnsOfASilentLoss() {
        QFETCH(QString, arguments);
        QFETCH(QString, code);
        QFETCH(QString, fix);
        const std::string line = sharedLink + arguments.toStdString();
        const ProcessResult warned = m_project.cc(line);
        VERIFY_RAN(warned);
        VERIFY_CONTAINS(warned.output, "warning: ");
        VERIFY_CONTAINS(warned.output, code.toStdString());
        VERIFY_CONTAINS(warned.output, fix.toStdString());
        VERIFY_REPORTS(m_project.record().result.diagnostics, code.toStdString());
        QVERIFY(isFile(m_project.path("out")));

        // An archive's members may just not be needed, so that stays a warning.
        const bool isCertain = code != "no-kernels";
        QCOMPARE(m_project.cc("--strict " + line).exitCode, isCertain ? 1 : 0);
        QCOMPARE(isFile(m_project.path("out")), !isCertain);
    }

    void isSilentOnASoundLink_data() {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments :
             {"both.o", "user.o", "-fgpu-rdc --hip-link --offload-arch=gfx906,gfx1030 classic.o",
              "-fgpu-rdc --hip-link --offload-arch=gfx1030 classic.o", "--offload-link -nogpulib new.o",
              "--offload-link user.o -Wl,--whole-archive,libnew.a,--no-whole-archive"})
            QTest::newRow(arguments) << arguments;
    }

    void isSilentOnASoundLink() {
        QFETCH(QString, arguments);
        const std::string line = sharedLink + "-w " + arguments.toStdString();
        VERIFY_RAN(m_project.shell(line + " && mv out plain"));
        const ProcessResult result = m_project.cc("--strict " + line);
        VERIFY_RAN(result);
        QCOMPARE(result.output, "");
        QCOMPARE(m_project.kernels("out"), m_project.kernels("plain"));
    }

    void strictFailsALinkedMemberThatLacksAnArch_data() {
        QTest::addColumn<QString>("library");
        for (const char* library : {"libomplicated.a", "-L. -lomplicated", "-L. -l:libomplicated.a",
                                    "-L. -Wl,-l,omplicated", "-v libomplicated.a"})
            QTest::newRow(library) << library;
    }

    void strictFailsALinkedMemberThatLacksAnArch() {
        QFETCH(QString, library);
        const std::string rdc = " -fPIC -fgpu-rdc --offload-new-driver -c ";
        if (!isFile(m_project.path("libomplicated.a")))
            VERIFY_RAN(m_project.shell(hipCompiler("gfx906") + rdc +
                                       "second.cpp -o narrow.o && ar rc libomplicated.a narrow.o && " + hipCompiler() +
                                       rdc + "main.cpp -o wide.o"));
        const std::string line = "--strict " + sharedLink + "--offload-link -nogpulib wide.o ";
        const ProcessResult unused = m_project.cc(line + library.toStdString());
        VERIFY_RAN(unused);
        const ProcessResult used = m_project.cc(line + "user.o " + library.toStdString());
        QCOMPARE(used.exitCode, 1);
        VERIFY_CONTAINS(used.output, "has no code that gfx1030 can use");
        QVERIFY(!isFile(m_project.path("out")));
    }

    void anInputThatCannotBeReadIsNoPass() {
        std::string object = m_project.read("both.o");
        const size_t count = object.find("__CLANG_OFFLOAD_BUNDLE__") + 24;
        m_project.write("damaged.o", object.replace(count, 4, "\xff\xff\xff\x7f"));
        const ProcessResult warned = m_project.cc(sharedLink + "damaged.o");
        VERIFY_RAN(warned);
        VERIFY_CONTAINS(warned.output, "check-not-made");
        QCOMPARE(m_project.cc("--strict " + sharedLink + "damaged.o").exitCode, 1);
    }

    void strictSaysWhenItPassesDeviceCodeThrough() {
        const ProcessResult result = m_project.cc("--strict " + hipCompiler() + " -H -c second.cpp -o listed.o");
        VERIFY_RAN(result);
        VERIFY_CONTAINS(result.output, "passed through unchecked");
    }

    void aCompileIsCheckedAndCanBeVerified() {
        const LauncherProject project;
        const ProcessResult verified = project.cc("--verify " + hipCompiler() + " -MD -c main.cpp second.cpp");
        VERIFY_RAN(verified);
        QCOMPARE(verified.output, "");
        VERIFY_CONTAINS(project.read("main.d"), "gpu.h");

        project.write("some.cpp", "#include \"gpu.h\"\n#ifndef __gfx906__\nKERNEL(rare) {}\n#endif\n");
        const ProcessResult warned = project.cc("--strict " + hipCompiler() + " -c some.cpp");
        VERIFY_RAN(warned);
        VERIFY_CONTAINS(warned.output, "host code registers 'rare', which the code for gfx906 lacks");

        // A header that is not the same for the two compiles.
        project.write("clock.cpp", "#include \"pipe.h\"\n");
        const ProcessResult differing = project.shell(
            "mkfifo pipe.h; (echo 'int a = 1;' >pipe.h; sleep 0.5; echo 'int a = 2;' >pipe.h) & \"$FATLINE\" cc --verify clang++-19 -c clock.cpp");
        QCOMPARE(differing.exitCode, 1);
        VERIFY_CONTAINS(differing.output, "verify-mismatch");
        QVERIFY(!isFile(project.path("clock.o")));
    }

    void keepsTheLinkersStreamsAndStatus() {
        const auto outcome = [&](const std::string& launcher) {
            return m_project.shell(launcher + "clang++-19 user.o -Wl,--trace -o out 2>err; echo $?; cat err").output;
        };
        QCOMPARE(outcome("\"$FATLINE\" cc "), outcome(""));
        VERIFY_REPORTS(m_project.record().result.diagnostics, "undefined-symbol");
    }

    void compilesAndLinksInOneCommand() {
        const LauncherProject project;
        const std::string line = hipCompiler() + " -shared -fPIC main.cpp second.cpp -o out";
        VERIFY_RAN(project.cc(line));
        VERIFY_CONTAINS(project.cc("-v " + line).output, "Jobs: 1 run, 16 from the cache");
        QCOMPARE(project.kernels("out"), "gfx1030: first second; gfx906: first second");
        VERIFY_RAN(project.cc(hipCompiler() + " -shared -fPIC -fgpu-rdc caller.cpp twice.cpp -o rdc"));
        QCOMPARE(project.kernels("rdc"), "gfx1030: caller; gfx906: caller");
    }

    void anOpenMpProgramRunsItsRegionOnTheDevice() {
        REQUIRE_OPENMP();
        const LauncherProject project;
        const std::string runtime = shellQuoted(openMpLibraries());
        VERIFY_RAN(project.cc("--strict " + openMpCompiler() + " main.c region.c -o app -L" + runtime + " -Wl,-rpath," +
                              runtime));
        const ProcessResult result = project.shell("LIBOMPTARGET_INFO=16 ./app");
        VERIFY_RAN(result);
        VERIFY_CONTAINS(result.output, "Launching kernel");
    }

private:
    LauncherProject m_project;
};

FATLINE_TEST(LinkTest);
#include "link_test.moc"
