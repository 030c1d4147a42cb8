#include "core/diagnostics/explain.h"
#include "core/diagnostics/merge.h"
#include "core/diagnostics/tool_output.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <random>

using namespace fatline;

class ToolOutputTest : public QObject {
    Q_OBJECT

    const Job m_link{.id = "link", .target = "app", .stage = Stage::Link, .tool = "tool"};
    const Job m_compile{.id = "compile", .target = "app", .source = "a.hip", .arch = "gfx90a", .tool = "clang"};

    /// What clang 19 and 22, lld 19, GNU ld 2.40 and CUDA 13.0 printed.
    static std::string captured(const std::string& name) {
        return *readFile(FATLINE_SOURCE_DIR "/tests/inputs/tool-output/" + name + ".txt");
    }

    static Strings briefly(const Diagnostics& diagnostics) {
        Strings lines;
        for (const Diagnostic& diagnostic : diagnostics)
            lines.push_back(toString(diagnostic.location) + "|" + diagnostic.code + "|" + diagnostic.message);
        return lines;
    }

    static void row(const char* name, const QStringList& expected, int exitCode = 1) {
        QTest::newRow(name) << exitCode << expected;
    }

    static Plan planOfOneFile() {
        Plan plan{.folder = "/app", .targets = {{.settings = {.name = "app"}}}};
        std::vector<Job> jobs{{.id = "host", .target = "app", .source = "a.hip"}};
        for (const char* arch : {"gfx90a", "gfx1030"}) {
            jobs.push_back({.id = arch, .target = "app", .source = "a.hip", .arch = arch});
            plan.targets[0].settings.archs.push_back({*parseTargetId(arch)});
        }
        plan.graph = JobGraph(jobs);
        return plan;
    }

private slots:
    void readsEachTool_data() {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QStringList>("expected");
        const QString lds = "|link-error|local memory (80000) exceeds limit (65536) in function 'mirror(float*, int)'";
        const QString shared =
            "|link-error|Entry function 'mirror(float*, int)' uses too much shared data (0x13880 bytes, 0xc000 max)";
        row("lds-rdc", {lds});
        row("lds-new", {lds});
        row("ptxas-shared", {shared});
        row("nvlink-shared", {shared});
        row("stack", {"|link-error|stack frame size (1200016) exceeds limit (131056) in function 'deep(float*, int)'"});
        row("asm-nv-arch", {"|link-error|Modifier '.async' requires .target sm_90 or higher"});
        row("asm-amd", {"asm.hip:1:40|link-error|invalid instruction"});
        row("backend", {"|link-error|error in backend: #pragma clang __debug llvm_fatal_error"});
        row("lld-undefined-g", {"/home/user/app/u.hip:3|undefined-symbol|undefined protected symbol: gain",
                                "/home/user/app/u.hip:3|undefined-symbol|undefined hidden symbol: twice(int)"});
        row("wrapper-undefined", {"|undefined-symbol|undefined protected symbol: gain",
                                  "|undefined-symbol|undefined hidden symbol: twice(int)"});
        row("ptxas-undefined", {"|undefined-symbol|Unresolved extern function 'twice(int)'"});
        row("nvlink-undefined", {"|undefined-symbol|Undefined reference to 'twice(int)'",
                                 "|undefined-symbol|Undefined reference to 'gain'"});
        row("lld-dup", {"|duplicate-symbol|duplicate symbol: twice(int)", "|duplicate-symbol|duplicate symbol: gain"});
        row("nvlink-dup", {"|duplicate-symbol|Multiple definition of 'twice(int)'",
                           "|duplicate-symbol|Multiple definition of 'gain'"});
        row("lld-host", {"/home/user/app/m.c:1|duplicate-symbol|duplicate symbol: dup"});
        row("ld", {"|duplicate-symbol|multiple definition of `dup'", "|undefined-symbol|undefined reference to `a'"});
        row("ld-g", {"/home/user/app/n.c:1|duplicate-symbol|multiple definition of `dup'",
                     "/home/user/app/m.c:3|undefined-symbol|undefined reference to `a'"});
        row("ld-lib", {"|link-error|cannot find -lnothing: No such file or directory"});
        row("ld-opt", {"|link-error|unrecognized option '--bogus'"});
        row("ld-warn", {"|link-warning|the use of `tmpnam' is dangerous, better use `mkstemp'"}, 0);
        row("fatbinary", {"|link-error|Unknown option 'image'"});
        row("bundler", {"|link-error|'none.o': No such file or directory"});
        row("ptxas-v", {"|tool-output|tool printed:"}, 0);
        row("crash", {"|tool-crashed|tool crashed"});
    }

    void readsEachTool() {
        QFETCH(int, exitCode);
        const Diagnostics found =
            diagnoseJob(m_link, {.exitCode = exitCode, .output = captured(QTest::currentDataTag())});
        QTEST(QString::fromStdString(join(briefly(found), "\n")).split('\n'), "expected");
        for (const Diagnostic& diagnostic : found)
            QVERIFY(!diagnostic.toolText.empty());
    }

    // Written after Microsoft's documentation of these messages.
    void readsMicrosoftsTools() {
        const std::string output = "C:/Program Files (x86)/a.cpp(12,3): error C2065: 'x': undeclared identifier\r\n"
                                   "a.o : error LNK2019: unresolved external symbol f referenced in function main\r\n"
                                   "app.exe : fatal error LNK1120: 1 unresolved externals\r\n";
        QCOMPARE(briefly(diagnoseJob(m_link, {.exitCode = 2, .output = output})),
                 (Strings{"C:/Program Files (x86)/a.cpp:12|link-error|'x': undeclared identifier (C2065)",
                          "|link-error|unresolved external symbol f referenced in function main (LNK2019)"}));
    }

    void keepsClangsNotesFlagsAndFixIts() {
        const Diagnostics found = diagnoseJob(m_compile, {.exitCode = 1, .output = captured("clang")});
        QCOMPARE(found.size(), 4U);
        QCOMPARE(toString(found[0].location), "inner.h:1:38");
        QCOMPARE(toString(found[0].notes.at(0).location) + " " + toString(found[0].notes.at(1).location),
                 "outer.h:1 a.hip:1");
        QCOMPARE(found[0].fixIts.at(0).replacement, ";");
        VERIFY_CONTAINS(found[0].toolText, "In file included from a.hip:1:\n");
        VERIFY_CONTAINS(found[0].toolText, "return 1 }\n      |");
        VERIFY_CONTAINS(found[1].notes.at(0).message, "call to __host__ function");
        QCOMPARE(found[2].code, "parentheses");
        QCOMPARE(found[2].severity, Severity::Warning);
        QVERIFY(found[2].fixIts.empty());
        QCOMPARE(found[3].archs, Strings{"gfx90a"});
        QCOMPARE(briefly(diagnoseJob(m_compile, {.exitCode = 1, .output = captured("clang-werror")})), briefly(found));
        QCOMPARE(diagnoseJob(m_link, {.exitCode = 1, .output = captured("clang")})[0].archs, Strings{"gfx90a"});
    }

    void aFailureAlwaysGivesAnError() {
        QCOMPARE(briefly(diagnoseJob(m_compile, {.exitCode = 3})),
                 Strings{"a.hip|tool-failed|clang failed with exit code 3"});
        QCOMPARE(diagnoseJob(m_link, {.exitCode = 1, .output = "no licence\n"})[0].notes.at(0).message, "no licence");
        QCOMPARE(diagnoseJob(m_link, {.exitCode = 137, .signal = "Killed"})[0].code, "tool-killed");
        QCOMPARE(
            diagnoseJob(m_link, {.exitCode = 1, .output = "clang: error: unable to execute command: Killed\n"})[0].code,
            "tool-killed");
        QVERIFY(diagnoseJob(m_link, {.exitCode = 143, .signal = "Terminated", .stopped = true}).empty());
        QVERIFY(diagnoseJob(m_link, {}).empty());
    }

    void explainsPtxThatIsTooNew() {
        Diagnostics found = diagnoseJob(m_link, {.exitCode = 255, .output = captured("ptxas-version")});
        explainDiagnostics(found, planOfOneFile());
        QCOMPARE(found.at(0).code, "version-skew");
        VERIFY_CONTAINS(found[0].explanation, "PTX 9.9");
    }

    void readsALiveCompiler() {
        const std::string clang = test::program("clang-22");
        REQUIRE_INSTALLED(!clang.empty(), "clang-22");
        const test::Scratch scratch;
        scratch.write("größe: 1.c", "int f(void) { int unused; return 1; }\nint g(void) { return 1 }\n");
        const Diagnostics found =
            diagnoseJob(m_compile, scratch.run({clang, "-Wall", "-fcolor-diagnostics", "-fdiagnostics-parseable-fixits",
                                                "-fsyntax-only", "größe: 1.c"}));
        QCOMPARE(briefly(found), (Strings{"größe: 1.c:1:19|unused-variable|unused variable 'unused'",
                                          "größe: 1.c:2:23|compile-error|expected ';' after return statement"}));
        QVERIFY(found[1].fixIts.at(0).begin == found[1].location);

        scratch.write("crash.c", "#pragma clang __debug crash\n");
        const Diagnostics crash =
            diagnoseJob(m_compile, scratch.run({clang, "-cc1", "crash.c"}, {{"LLVM_DISABLE_SYMBOLIZATION", "1"}}));
        QCOMPARE(crash.at(0).code, "tool-crashed");
        VERIFY_CONTAINS(crash[0].notes.at(0).message, "crash.c:1:2");
    }

    void findsTheErrorAtTheEndOfAFlood() {
        ProcessResult result{.exitCode = 1};
        for (int line = 1; result.output.size() < 100'000'000; ++line)
            result.output += "a.h:" + std::to_string(line) + ":1: warning: " + std::string(300, 'w') + " [-Wshadow]\n";
        result.output += "a.hip:9:2: error: the cause\n";
        const Diagnostics found = diagnoseJob(m_compile, result);
        QVERIFY(found.size() < 600 && test::findCode(found, "output-truncated"));
        QCOMPARE(test::findCode(found, "compile-error")->message, "the cause");
    }

    void damagedOutputStillGivesAnError() {
        std::string all;
        for (const std::string& path : listFolder(FATLINE_SOURCE_DIR "/tests/inputs/tool-output"))
            all += *readFile(path);
        std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        for (int round = 0; round < 500; ++round) {
            std::string text = all.substr(random() % all.size(), 400);
            text.erase(random() % text.size(), random() % 30);
            text.insert(random() % (text.size() + 1), 1, static_cast<char>(random()));
            QVERIFY2(hasErrors(diagnoseJob(m_link, {.exitCode = 1, .output = text})), text.c_str());
        }
    }

    void saysWhereAProblemWasSeen_data() {
        QTest::addColumn<QString>("seen");
        QTest::addColumn<QString>("finished");
        QTest::addColumn<QString>("label");
        const QString all = "host gfx90a gfx1030";
        QTest::newRow("all") << all << all << "everywhere";
        QTest::newRow("one") << "gfx1030" << all << "gfx1030 only";
        QTest::newRow("others cancelled") << "gfx1030" << "host gfx1030" << "gfx1030";
        QTest::newRow("host") << "host" << all << "host only";
        QTest::newRow("devices") << "gfx1030 gfx90a" << all << "every GPU";
    }

    void saysWhereAProblemWasSeen() {
        QFETCH(QString, seen);
        QFETCH(QString, finished);
        const Plan plan = planOfOneFile();
        Diagnostics diagnostics;
        for (const std::string& id : split(seen.toStdString(), ' '))
            for (const Diagnostic& found :
                 diagnoseJob(*plan.graph.find(id),
                             {.exitCode = 1, .output = "/app/a.h:1:1: warning: w\na.hip:2:1: error: e\n"}))
                diagnostics.push_back(found);
        const Strings ids = split(finished.toStdString(), ' ');
        const Diagnostics merged = mergeDiagnostics(diagnostics, plan, {ids.begin(), ids.end()});
        QCOMPARE(briefly(merged), (Strings{"a.hip:2:1|compile-error|e", "a.h:1:1|compile-warning|w"}));
        QTEST(QString::fromStdString(merged[0].seenOn), "label");
    }
};

FATLINE_TEST(ToolOutputTest);
#include "tool_output_test.moc"
