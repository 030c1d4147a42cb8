#include "app/gui/editor/editor_page.h"
#include "app/gui/models/job_text.h"
#include "app/gui/panels/timeline_page.h"
#include "app/gui/widgets/graph_view.h"
#include "tests/app/gui/window_driver.h"

#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListView>
#include <QSpinBox>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

namespace {

constexpr std::string_view hipProject = R"(version = 1

[targets.app]   # stays
sources = ["main.hip"]
archs = ["gfx1030"]
)";

constexpr std::string_view hipSource = R"(#include <hip/hip_runtime.h>
__global__ void scale(float* x) {
#ifdef __gfx1030__
#warning only here
#endif
    x[threadIdx.x] *= 2;
}
int main() { scale<<<1, 1>>>(nullptr); }
)";

/// Leaves a child behind, and says which processes to look for.
constexpr std::string_view lingeringProgram = R"(#include <stdio.h>
#include <unistd.h>
int main(void) {
    int child = fork();
    if (child) { printf("%d %d\n", getpid(), child); fflush(stdout); }
    sleep(600);
}
)";

QByteArray aboutProcess(const QString& id, const char* fact) {
    QFile file("/proc/" + id + "/" + fact);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool isAlive(const QString& processId) {
    const QByteArray status = aboutProcess(processId, "stat");
    return !status.isEmpty() && !status.contains(") Z ");
}

/// The IDs of the processes that are compiling in that folder.
QStringList compilersIn(const Scratch& scratch) {
    QStringList found = QDir("/proc").entryList({"[0-9]*"});
    found.removeIf([&](const QString& id) {
        return realPath("/proc/" + id.toStdString() + "/cwd") != realPath(scratch.folder()) ||
               !aboutProcess(id, "cmdline").contains("-cc1");
    });
    return found;
}

} // namespace

class BuildingTest : public QObject {
    Q_OBJECT

private slots:
    void goesFromAnEditToAListedImage() {
        REQUIRE_HIP();
        WindowDriver driver;
        driver.scratch.write("main.hip", hipSource);
        driver.open(hipProject);
        QVERIFY(driver.window->windowTitle().contains("Fatline"));

        driver.click("addGpu");
        type(driver.find<QLineEdit>("gpuSearch"), "mi250\n");
        driver.settle();
        driver.press("Ctrl+2");
        VERIFY_CONTAINS(driver.shown("jobList").toStdString(), "|gfx90a|new|");
        QVERIFY(driver.window->isWindowModified());

        driver.build();
        QVERIFY2(driver.text("status").startsWith("Built"), qPrintable(driver.shown("problemList")));
        std::string expected(hipProject);
        expected.insert(expected.rfind(']'), ", \"gfx90a\"");
        QCOMPARE(driver.scratch.read("fatline.toml"), expected);
        QCOMPARE(driver.text("nextBuild"), "Jobs in the next build: 0");

        driver.press("Ctrl+4");
        EVENTUALLY(driver.shown("imageList").contains("gfx90a"));
        VERIFY_CONTAINS(driver.shown("imageList").toStdString(), "gfx1030");
        const std::string binary = driver.scratch.read(driver.workspace().board.plan().targets.front().output);
        VERIFY_CONTAINS(binary, "amdgcn-amd-amdhsa--gfx90a");

        VERIFY_CONTAINS(driver.shown("problemList").toStdString(), "main.hip:4:2|gfx1030 only");
        choose(driver.find<QComboBox>("problemSeverity"), "Errors only");
        QCOMPARE(driver.shown("problemList"), "");
        choose(driver.find<QComboBox>("problemSeverity"), "Everything");
        choose(driver.find<QComboBox>("problemArch"), "gfx1030");
        choose(driver.find<QComboBox>("problemStage"), "compile");
        VERIFY_CONTAINS(driver.shown("problemList").toStdString(), "only here");
    }

    void verifiesABuildAndSaysWhereAPreludeEnds() {
        REQUIRE_HIP();
        WindowDriver driver;
        driver.scratch.write("shared.h", "#pragma weak odd\n");
        for (const std::string name : {"main", "other"})
            driver.scratch.write(name + ".hip", "#include \"shared.h\"\nint " + name + "() { return 0; }\n");
        driver.open("version = 1\n[targets.app]\nsources = [\"*.hip\"]\narchs = [\"gfx1030\"]\n");
        driver.trigger("verify");
        driver.settle();
        VERIFY_CONTAINS(driver.shown("problemList").toStdString(), "the plain driver gives the same");
        const JobBoard& board = driver.workspace().board;
        VERIFY_CONTAINS(JobText::state(board, *board.plan().graph.find("app/main.hip/compile")).toStdString(),
                        "The prelude ends before \"shared.h\"");
    }

    void commandsFollowTheSettingsAndSayWhereArgumentsComeFrom() {
        REQUIRE_HIP();
        WindowDriver driver;
        driver.scratch.write("main.hip", hipSource);
        driver.open(std::string(hipProject) + "rdc = true\n");
        const auto places = [&] {
            QList<QRectF> rects;
            for (const GraphLayout::Node& node : driver.find<GraphView>("jobGraph")->graph().nodes)
                rects << node.rect;
            return rects;
        };
        const QList<QRectF> before = places();

        choose(driver.field<QComboBox>("opt"), "-O3");
        driver.settle();
        QCOMPARE(places(), before);
        auto* arguments = driver.find<QListView>("arguments");
        VERIFY_CONTAINS(driver.shown("arguments").toStdString(), "− -O2\n+ -O3\n");
        QVERIFY(!driver.shown("arguments").contains("-resource-dir"));
        clickRow(arguments, "routine options");
        VERIFY_CONTAINS(driver.shown("arguments").toStdString(), "-resource-dir");
        const QString tip = clickRow(arguments, "+ -O3").data(Qt::ToolTipRole).toString();
        QVERIFY2(tip.contains("optimisation level") && tip.contains("opt (fatline.toml:7)"), qPrintable(tip));

        driver.click("addLinkerArgument");
        type(driver.find<QLineEdit>("linkerArgument"), "--lto-CGO1");
        driver.settle();
        QCOMPARE(driver.text("linkerReach"), "reaches 1 of 1 device links");
        choose(driver.find<QComboBox>("linkerScope"), "gfx1030");
        driver.settle();
        VERIFY_CONTAINS(driver.projectText(), "[targets.app.device.gfx1030]\noffload_linker_args = [\"--lto-CGO1\"]");
        QCOMPARE(driver.text("linkerReach"), "reaches 1 of 1 device links");

        driver.click("settingMenu", driver.find<QWidget>("setting:offload_linker_args"));
        driver.trigger("showReach");
        VERIFY_CONTAINS(driver.shown("jobList").toStdString(), "Device link");
        QVERIFY(!driver.shown("jobList").contains("Compile"));
    }

    void innerStepsArePredictedBeforeABuild() {
        REQUIRE_HIP();
        WindowDriver driver;
        driver.scratch.write("main.hip", hipSource);
        driver.open(std::string(hipProject) + "rdc = true\ndriver = \"new\"\ntoolchain = \"clang-22\"\n");
        driver.press("Ctrl+2");
        clickRow(driver.find<QTreeView>("jobList"), "↳ app|Device link");
        QVERIFY(driver.text("jobState").contains("Runs inside"));
        QVERIFY(driver.text("jobState").contains("Predicted"));
    }

    void aCopiedCommandRunsAsPasted() {
        REQUIRE_CLANG();
        WindowDriver driver;
        driver.scratch.write("it's a $file.c", "int main(void) { return sizeof(TEXT); }\n");
        driver.open(std::string(hostProject) + "defines = ['TEXT=\"a $b; c\"']\n");
        driver.click("copyCommand");
        const ProcessResult pasted = Scratch().run({"sh", "-c", QApplication::clipboard()->text().toStdString()});
        QVERIFY2(pasted.succeeded(), pasted.output.c_str());
        QVERIFY(isFile(driver.scratch.path(driver.workspace().board.selected()->outputs.front())));
    }

    void aProblemOpensItsLineAndTakesClangsFix() {
        REQUIRE_CLANG();
        WindowDriver driver;
        driver.scratch.write("main.c", "/* caf\xE9 */\r\nint main(void) {\r\n    /* \xC3\xA9 */ return 0\r\n}\n");
        driver.open(hostProject);
        driver.build();
        const JobBoard& board = driver.workspace().board;
        QCOMPARE(board.markOf(board.jobs().front()), Mark::Failed);

        driver.press("F6");
        QVERIFY(driver.window->pages().currentEditor());
        const SourceEditor& editor = driver.window->pages().currentEditor()->editor();
        QCOMPARE(editor.textCursor().blockNumber(), 2);
        QVERIFY(editor.textCursor().atBlockEnd());
        QCOMPARE(editor.extraSelections().size(), 2);

        driver.click("showToolText");
        auto* toolText = driver.find<QDialog>("toolText");
        QTRY_VERIFY(contents(toolText->findChild<QTableView*>()->model()).contains("error: expected ';'"));
        toolText->close();

        driver.click("applyFixIts");
        driver.build();
        QCOMPARE(driver.scratch.read("main.c"),
                 "/* caf\xE9 */\r\nint main(void) {\r\n    /* \xC3\xA9 */ return 0;\r\n}\n");
        QCOMPARE(driver.shown("problemList"), "");
    }

    void oneClickAppliesASettingsFix() {
        REQUIRE_HIP();
        WindowDriver driver;
        const std::string device = "__attribute__((device)) int twice(int x)";
        driver.scratch.write("main.hip", "#include <hip/hip_runtime.h>\n" + device +
                                             ";\n__global__ void k(int* x) { *x = twice(*x); }\nint main() {}\n");
        driver.scratch.write("twice.hip", device + " { return 2 * x; }\n");
        driver.open("version = 1\n[targets.app]\nsources = [\"*.hip\"]\narchs = [\"gfx1030\"]\n");
        driver.build();
        QVERIFY(!driver.text("problemExplanation").isEmpty());
        driver.click("applyFix");
        QVERIFY(driver.field<QCheckBox>("rdc")->isChecked());
        driver.build();
        QVERIFY2(driver.text("status").startsWith("Built"), qPrintable(driver.shown("problemList")));
    }

    void runsWithArgumentsEnvironmentAndFolderThenCleans() {
        REQUIRE_CLANG();
        WindowDriver driver;
        driver.scratch.write("work/here", "");
        driver.scratch.write("main.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int n, char** v) { printf("<b>%s</b> %s %d\n", v[1], getenv("SIZE"), !!fopen("here", "r")); return n; }
)");
        driver.open(hostProject);
        driver.press("Alt+3");
        type(driver.find<QLineEdit>("runArguments"), "'a $b");
        QVERIFY(driver.text("runRefusal").contains("not closed"));
        type(driver.find<QLineEdit>("runArguments"), "'a $b' c");
        type(driver.find<QPlainTextEdit>("runEnvironment"), "SIZE=1=2");
        type(driver.find<QLineEdit>("runFolder"), "work");
        driver.find<QSpinBox>("jobsAtOnce")->setValue(1);
        driver.press("Ctrl+R");
        driver.settle();
        QTRY_VERIFY(contents(&driver.workspace().builder.programOutput()).contains("<b>a $b</b> 1=2 1\n"));
        QVERIFY(driver.text("status").contains("exit status 3"));
        QTRY_VERIFY(driver.window->rect().intersects(driver.find<QWidget>("programOutput")->geometry()));

        driver.press("Ctrl+3");
        QCOMPARE(driver.find<TimelineChart>("timeline")->timeline().workers, 1U);
        VERIFY_CONTAINS(driver.shown("totalsByStage").toStdString(), "Compile|1|");
        answerWithText(toQt(driver.scratch.path("trace.json")));
        driver.click("export", driver.window->pages().currentWidget());
        const QJsonDocument trace =
            QJsonDocument::fromJson(QByteArray::fromStdString(driver.scratch.read("trace.json")));
        QCOMPARE(trace["traceEvents"].toArray().size(), std::ssize(driver.workspace().board.jobs()));
        QCOMPARE(trace["traceEvents"][0]["ph"].toString(), "X");

        const std::string output = driver.scratch.path(driver.workspace().board.plan().targets.front().output);
        QVERIFY(isFile(output));
        driver.trigger("clean");
        driver.settle();
        QVERIFY(!isFile(output));
    }

    void keepsGoingOnRequest() {
        REQUIRE_CLANG();
        WindowDriver driver;
        for (const char* file : {"a.c", "b.c", "c.c"})
            driver.scratch.write(file, "#error stop\n");
        driver.open(hostProject);
        driver.press("Alt+3");
        driver.find<QSpinBox>("jobsAtOnce")->setValue(1);
        for (const int errors : {1, 3}) {
            driver.build();
            QCOMPARE(driver.workspace().problems.rowCount(), errors);
            driver.click("keepGoing");
        }
    }

    void aBuildWithNothingToDoKeepsTheTimeline() {
        REQUIRE_CLANG();
        WindowDriver driver;
        driver.scratch.write("main.c", "int main(void) {}\n");
        driver.open(hostProject);
        driver.press("Ctrl+3");
        driver.build();
        QTRY_VERIFY(driver.shown("totalsByStage").contains("Compile|1|"));
        const QString totals = driver.shown("totalsByStage");
        driver.build();
        QVERIFY(driver.text("status").contains("up to date"));
        driver.press("Ctrl+1");
        driver.press("Ctrl+3");
        QCOMPARE(driver.shown("totalsByStage"), totals);
    }

    void problemsShowDuringACompileThatStopThenEnds() {
        REQUIRE_CLANG();
        WindowDriver driver;
        driver.scratch.write("a.c", "#warning early\nint main(void) {}\n");
        // The compiler waits for this header for ever.
        QVERIFY(driver.scratch.run({"mkfifo", "pipe.h"}).succeeded());
        driver.scratch.write("slow.c", "#include \"pipe.h\"\n");
        driver.open(hostProject);
        driver.find<QSpinBox>("jobsAtOnce")->setValue(2);
        driver.press("Ctrl+B");
        EVENTUALLY(driver.shown("problemList").contains("early"));
        EVENTUALLY(!compilersIn(driver.scratch).isEmpty());
        QCOMPARE(driver.workspace().builder.activity(), Builder::Activity::Building);
        clickRow(driver.find<QTreeView>("problemList"), "early");

        driver.click("stopButton");
        driver.settle();
        QVERIFY(driver.text("status").startsWith("Stopped"));
        QCOMPARE(compilersIn(driver.scratch), QStringList());
        QVERIFY(driver.find<QTreeView>("problemList")->currentIndex().data().toString().contains("early"));

        driver.scratch.write("slow.c", "int quick;\n");
        driver.build();
        QVERIFY2(driver.text("status").startsWith("Built"), qPrintable(driver.shown("problemList")));
    }

    void nothingOutlivesStopOrClosing_data() {
        QTest::addColumn<bool>("closes");
        QTest::newRow("stop") << false;
        QTest::newRow("closing") << true;
    }

    void nothingOutlivesStopOrClosing() {
        REQUIRE_CLANG();
        QFETCH(bool, closes);
        WindowDriver driver;
        driver.scratch.write("main.c", lingeringProgram);
        driver.open(hostProject);
        driver.press("Ctrl+R");
        EVENTUALLY(driver.workspace().builder.programOutput().rowCount() > 0);
        const QStringList processes = driver.workspace().builder.programOutput().index(0).data().toString().split(' ');
        QVERIFY(llvm::all_of(processes, isAlive));
        if (closes) {
            driver.destroyWindow();
            Background::waitForAll();
        } else {
            driver.click("stopButton");
            driver.settle();
        }
        QTRY_VERIFY(llvm::none_of(processes, isAlive));
    }
};

FATLINE_TEST(BuildingTest);
#include "building_test.moc"
