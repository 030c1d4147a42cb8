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
                                    << "same --offload-arch";
        QTest::newRow("no device link") << "new.o" << "arch-lost" << "--offload-link";
        QTest::newRow("archive") << "--offload-link user.o -L. -lnew" << "no-kernels" << "--whole-archive";
        QTest::newRow("uneven objects") << "both.o one.o" << "input-lacks-arch" << "same --offload-arch";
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
