#include "app/gui/models/arguments.h"
#include "app/gui/models/timeline.h"
#include "app/gui/panels/job_pages.h"
#include "app/gui/widgets/graph_view.h"
#include "tests/app/gui/window_driver.h"

#include <QAbstractItemModelTester>
#include <QSvgRenderer>
#include <QToolButton>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;
using namespace std::chrono_literals;

namespace {

/// As HIP without rdc: two archs, a package, and only then the host's compile.
SharedPlan hipPlan(int sources) {
    std::vector<Job> jobs;
    const auto add = [&](const std::string& id, Stage stage, const std::string& source, const char* arch,
                         Strings inputs) {
        jobs.push_back({.id = id,
                        .target = "app",
                        .stage = stage,
                        .source = source,
                        .arch = arch,
                        .tool = "clang",
                        .inputs = std::move(inputs),
                        .outputs = {id}});
    };
    Strings objects;
    for (int number = 0; number < sources; ++number) {
        const std::string source = "<i>" + std::to_string(number) + ".hip";
        for (const char* arch : {"gfx90a", "gfx1030"})
            add(source + arch, Stage::Compile, source, arch, {});
        add(source + "package", Stage::Package, source, "", {source + "gfx90a", source + "gfx1030"});
        add(objects.emplace_back(source + "host"), Stage::Compile, source, "", {source + "package"});
    }
    add("link", Stage::Link, "", "", objects);
    return std::make_shared<const Plan>(Plan{.folder = "/project", .graph = JobGraph(std::move(jobs))});
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void nodesNeverOverlapAndEdgesPointForwards_data() {
        QTest::addColumn<int>("sources");
        QTest::newRow("one") << 1;
        QTest::newRow("a thousand") << 1000;
    }

    void nodesNeverOverlapAndEdgesPointForwards() {
        QFETCH(int, sources);
        JobBoard board;
        board.setPlan(hipPlan(sources));
        const GraphLayout layout = layOutGraph(board.plan().graph, board.shownJobs(), {}, 14);
        QCOMPARE(layout.columns.size(), 4U);
        QCOMPARE(std::ssize(layout.rows), sources);
        for (const GraphLayout::Edge& edge : layout.edges)
            QCOMPARE_LT(layout.nodes[edge.from].rect.right(), layout.nodes[edge.to].rect.left());
        std::map<qreal, qreal> bottoms;
        for (const GraphLayout::Node& node : layout.nodes)
            QCOMPARE_LT(std::exchange(bottoms[node.rect.left()], node.rect.bottom()), node.rect.top());
        QCOMPARE_LT(layout.nodes[layout.nodeOfJob.back()].rect.bottom(), 300);
    }

    void theGraphAnswersToKeysMouseAndFilter() {
        Workspace workspace;
        GraphPage page(workspace);
        page.resize(800, 400);
        page.show();
        workspace.board.setPlan(hipPlan(40));
        auto* view = page.findChild<GraphView*>();
        const auto selected = [&] { return workspace.board.selected()->id; };
        QTest::keyClick(view, Qt::Key_Down);
        QCOMPARE(selected(), "<i>0.hipgfx1030");
        QTest::keyClick(view, Qt::Key_Right);
        QCOMPARE(selected(), "<i>0.hippackage");
        QTest::keyClick(view, Qt::Key_Space);
        QCOMPARE(view->graph().nodes.front().jobs.size(), 2U);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->onScreen(view->graph().rows[0].label).center());
        QCOMPARE(view->graph().nodes.front().jobs.size(), 1U);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->onScreen(view->graph().nodes.back().rect).center());
        QCOMPARE(selected(), "link");

        QTest::mousePress(view->viewport(), Qt::LeftButton, {}, {780, 300});
        QTest::mouseMove(view->viewport(), {780, 200});
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, {780, 200});
        QCOMPARE(view->verticalScrollBar()->value(), 100);
        for (int step = 0; step < 4; ++step)
            QTest::keyClick(view, Qt::Key_Plus);
        QCOMPARE_GT(view->horizontalScrollBar()->maximum(), 0);
        QTest::keyClick(view, Qt::Key_0);
        QCOMPARE(view->horizontalScrollBar()->maximum(), 0);

        type(page.findChild<QLineEdit*>(), "GFX90A >7.");
        QCOMPARE(view->graph().nodes.size(), 1U);
        const Scratch scratch;
        answerWithText(toQt(scratch.path("jobs.svg")));
        page.findChild<QToolButton*>("export")->click();
        QVERIFY(QSvgRenderer(toQt(scratch.path("jobs.svg"))).isValid());
        VERIFY_CONTAINS(scratch.read("jobs.svg"), "&lt;i&gt;7.hip");
    }

    void marksFollowABuild() {
        JobBoard board;
        board.setPlan(hipPlan(1));
        const Job& job = board.jobs().front();
        board.setStale(std::make_shared<StaleJobs>(StaleJobs{{job.id, {job.id, "edited"}}}));
        QCOMPARE(board.markOf(job), Mark::WillRun);
        board.setFilter({.onlyNextBuild = true});
        QCOMPARE(board.shownJobs(), std::vector{0});
        board.beginBuild();
        board.record({.id = job.id, .status = JobStatus::Running});
        QCOMPARE(board.markOf(job), Mark::Running);
        board.record({.id = job.id, .status = JobStatus::Ran, .diagnostics = {makeWarning("w", "careful")}});
        QCOMPARE(board.markOf(job), Mark::Warned);
    }

    void theCriticalPathIsTheLongestChain() {
        JobBoard board;
        board.setBuiltPlan(hipPlan(1));
        const auto ran = [&](const char* id, unsigned worker, auto start, auto duration, uint64_t memory) {
            board.record({.id = id,
                          .status = JobStatus::Ran,
                          .worker = worker,
                          .start = start,
                          .duration = duration,
                          .peakMemory = memory});
        };
        ran("<i>0.hipgfx90a", 0, 0ms, 100ms, 10);
        ran("<i>0.hipgfx1030", 1, 0ms, 300ms, 20);
        ran("<i>0.hiphost", 0, 300ms, 50ms, 25);
        const Timeline timeline = makeTimeline(board.lastWork());
        QCOMPARE(timeline.criticalPath, 350ms);
        QVERIFY(!timeline.spans[0].isCritical && timeline.spans[1].isCritical && timeline.spans[2].isCritical);
        QCOMPARE(timeline.peakMemory, 30U);
        QCOMPARE(timeline.byArch.front().name, "gfx1030");
        QCOMPARE(timeline.byStage.front().time, 450ms);
    }

    void aJobSaysOnWhichNodeItRan() {
        WindowDriver driver;
        JobBoard& board = driver.workspace().board;
        BuildRun run{.plan = hipPlan(1)};
        run.add(
            {.id = "<i>0.hipgfx90a", .status = JobStatus::Ran, .duration = 900ms, .onCluster = true, .node = "<b>n7"});
        run.add({.id = "<i>0.hipgfx1030", .status = JobStatus::Cancelled, .duration = 500ms, .onCluster = true});
        run.add({.id = "link", .status = JobStatus::Ran, .duration = 100ms});
        driver.workspace().openRecord({.run = run});
        QCOMPARE(driver.text("jobState"), "Ran on the Slurm node <b>n7.");
        driver.press("Ctrl+3");
        QCOMPARE(driver.shown("totalsByNode"), "<b>n7|1|0.9 s|0 B\nSlurm|1|0.5 s|0 B\nlocally|1|0.1 s|0 B\n");
        QVERIFY(chromeTrace(makeTimeline(board.lastWork())).contains("\"node\":\"<b>n7\""));
    }

    void aChangedCommandShowsWhatCameAndWent() {
        const Job before{.command = {"lld", "-lm", "-O1", "-o", "a", "-lm"}};
        const Job after{.command = {"lld", "-lm", "-O2", "-o", "a"}};
        Strings lines;
        for (const ArgumentLine& line : argumentLines(after, &before))
            lines.push_back(" +-"[static_cast<int>(line.change)] + line.text);
        QCOMPARE(lines, Strings({" lld", " -lm", "--O1", "+-O2", " -o a", "--lm"}));
    }

    void problemsPutErrorsFirstAndNotesBelow() {
        ProblemsModel model;
        const QAbstractItemModelTester tester(&model);
        Diagnostic error = makeError("e", "<b>bad</b>", {"src/a.c", 3, 1});
        error.notes = {{"from here", {"a.h", 9}}};
        model.set(ProblemsModel::Source::Preview, {makeWarning("w", "odd")});
        model.set(ProblemsModel::Source::Build, {makeWarning("w", "odd"), error});
        QCOMPARE(contents(&model), "<b>bad</b>|a.c:3:1|\nodd||\n");
        QCOMPARE(contents(&model, model.index(0, 0)), "from here|a.h:9|\n");
        QVERIFY(model.index(0, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
    }

    void aLogJoinsPiecesAndDropsItsOldest() {
        LogModel log(200'000);
        const QAbstractItemModelTester tester(&log);
        for (const char* piece : {"caf\xC3", "\xA9\r\n\x1b[1mbold\x1b[0m\n10%\r", "99%"}) {
            log.append(piece);
            QTRY_VERIFY(log.isSettled());
        }
        QCOMPARE(contents(&log), "café\nbold\n99%\n");
        QCOMPARE(log.find("caf", 1), 0);
        QCOMPARE(log.find("absent", 1), -1);
        log.append(std::string(1'000'000, 'x') + "\nlast\n");
        QTRY_VERIFY(log.isSettled());
        QCOMPARE_LE(log.bytes().size(), 200'000);
        QCOMPARE(log.find("last", -1), log.rowCount() - 1);
    }
};

FATLINE_TEST(JobsTest);
#include "jobs_test.moc"
