#include "tests/launcher/launcher_project.h"

using namespace fatline;
using namespace fatline::test;

class PassThroughTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_HIP(); }

    void leavesAllAsTheCompilerDoes_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"g++ -c ../main.c -o out",
                                 "clang-19 --version",
                                 "clang-19 -E ../main.c",
                                 "clang-19 -x c - -S -o -",
                                 "clang-19 ../main.c -S -o -",
                                 "clang-19 -M ../main.c",
                                 "clang-19 -c ../main.c -o /dev/null",
                                 "clang-19 -c ../main.c -MD -MF -",
                                 "clang-19 -c ../main.c -Xclang -fdump-record-layouts",
                                 "clang-19 -c ../main.c -MJ entry",
                                 "clang-19 -c ../main.c -fstack-usage",
                                 "clang-19 -c -x c /dev/stdin",
                                 "clang-19 -c ../main.c -frecord-command-line",
                                 "clang-19 -c ../main.c -fno-integrated-as",
                                 "clang-19 -c ../conftest.c",
                                 "clang-19 -c ../absent.c",
                                 "clang-19 -x c-header ../region.c -o out",
                                 "clang-19",
                                 "../clang-script -c ../main.c",
                                 "sh -c 'cat; echo wrong >&2; exit 42'"})
            QTest::newRow(line) << line;
    }

    void leavesAllAsTheCompilerDoes() {
        QFETCH(QString, line);
        const LauncherProject project;
        project.write("conftest.c", "int x;");
        project.write("clang-script", "#!/bin/sh\necho seen >>log\nexec clang-19 \"$@\"\n");
        const auto outcome = [&](const std::string& launcher) {
            return project
                .shell("chmod +x clang-script; rm -rf work; mkdir work; cd work; echo 'int piped;' | " + launcher +
                       line.toStdString() + " >stdout 2>stderr; echo $?; cat stdout stderr; cksum $(ls -A)")
                .output;
        };
        QCOMPARE(outcome("\"$FATLINE\" cc --no-record "), outcome(""));
    }

    void theCompilerTakesTheLaunchersPlace() {
        const LauncherProject project;
        QCOMPARE(project.cc("sh -c 'kill -TERM $$'").signal, "Terminated");
    }

    void saysWhyWhenAsked() {
        const LauncherProject project;
        VERIFY_CONTAINS(project.cc("--verbose true").output, "Passed through: 'true' is no compiler that");
        VERIFY_CONTAINS(project.cc("-v -- clang-19 -c main.c -ftime-trace").output, "is left to the compiler");
    }

    void refusesWrongUse() {
        const LauncherProject project;
        for (const char* line : {"", "--strict", "-c main.c", "--slots=many clang-19", "--strict=no clang-19"}) {
            const ProcessResult result = project.cc(line);
            QCOMPARE(result.exitCode, 2);
            VERIFY_CONTAINS(result.output, "bad-launcher-command");
        }
        QCOMPARE(project.cc("no-such-compiler -c main.c").exitCode, 127);
    }
};

FATLINE_TEST(PassThroughTest);
#include "pass_through_test.moc"
