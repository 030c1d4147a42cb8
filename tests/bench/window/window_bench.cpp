// Times the real window against a bare `clang -###`. docs/window.md says how to run it and what it gave.

#include "app/gui/editor/editor_page.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/opener.h"
#include "app/gui/shell/pages.h"
#include "app/gui/shell/saver.h"
#include "app/gui/widgets/graph_view.h"
#include "app/gui/widgets/theme.h"
#include "core/process/allocator.h"
#include "tests/harness/far_end.h"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTabBar>
#include <QThread>

#include <cstdio>
#include <sys/resource.h>

using namespace fatline;
using namespace fatline::gui;

namespace {

/// In milliseconds. On a busy computer only the second says anything.
struct Cost {
    double wall = 0, cpu = 0;
};

/// `whose` are arguments for getrusage.
Cost costOf(const std::function<void()>& action, std::initializer_list<int> whose) {
    const auto cpu = [&] {
        double sum = 0;
        for (const int who : whose) {
            rusage usage{};
            getrusage(who, &usage);
            for (const timeval& time : {usage.ru_utime, usage.ru_stime})
                sum += time.tv_sec * 1e3 + time.tv_usec / 1e3;
        }
        return sum;
    };
    const double before = cpu();
    QElapsedTimer timer;
    timer.start();
    action();
    return {timer.nsecsElapsed() / 1e6, cpu() - before};
}

Cost median(std::vector<Cost> samples) {
    const auto middle = [&](double Cost::* kind) {
        std::ranges::sort(samples, {}, kind);
        return samples[samples.size() / 2].*kind;
    };
    return {middle(&Cost::wall), middle(&Cost::cpu)};
}

class Bench {
public:
    int run() {
        m_window.resize(1920, 1080);
        m_window.show();
        openHipProject(200);
        measureClang();
        measurePreview();
        measureManyJobs();
        measureManyKernels();
        measureLongLog();
        measureLongKernel();
        measureSlowConnection();
        return m_missed ? 1 : 0;
    }

private:
    /// Does `action`, then turns the event loop until `isDone`, noting the longest turn.
    void turn(const std::function<void()>& action, const std::function<bool()>& isDone) {
        const auto note = [this](const Cost& cost) {
            m_longestTurn = {std::max(m_longestTurn.wall, cost.wall), std::max(m_longestTurn.cpu, cost.cpu)};
        };
        note(costOf(action, {RUSAGE_THREAD}));
        do {
            QThread::usleep(500);
            note(costOf([] { QCoreApplication::processEvents(); }, {RUSAGE_THREAD}));
        } while (!isDone());
    }

    void settleAfter(const std::function<void()>& action) {
        turn(action, [this] {
            return !m_workspace.preview.isBusy() && m_workspace.builder.activity() == Builder::Activity::Idle &&
                   m_workspace.builder.programOutput().isSettled();
        });
        // Long enough for repaints, and for the next edit not to count as typing.
        turn([] {}, [pause = QDeadlineTimer(350)] { return pause.hasExpired(); });
    }

    void report(const std::string& what, Cost cost, int allowedCalls) {
        m_missed = m_missed || cost.wall > allowedCalls * m_clang.wall;
        std::printf("%-54s wall %6.1f ms, %4.1f calls; CPU %6.1f ms, %4.1f calls (at most %d)\n", what.c_str(),
                    cost.wall, cost.wall / m_clang.wall, cost.cpu, cost.cpu / m_clang.cpu, allowedCalls);
        m_longestTurn = {};
    }

    void openProject(const std::string& folder, const std::string& target) {
        m_scratch.write(folder + "/fatline.toml", "version = 1\n[targets.app]\n" + target);
        const std::string path = m_scratch.path(folder);
        const auto isPlanned = [&] {
            return m_workspace.board.plan().folder == path && !m_workspace.board.jobs().empty();
        };
        const QDeadlineTimer patience(60'000);
        const auto open = [&] { m_window.open(toQt(m_computer + path)); };
        m_opening = costOf([&] { turn(open, [&] { return isPlanned() || patience.hasExpired(); }); }, {}).wall;
        if (!isPlanned())
            qFatal("the project could not be planned");
        settleAfter([] {});
    }

    void openHipProject(int sources) { openHipProject(sources, std::to_string(sources)); }

    void openHipProject(int sources, const std::string& folder) {
        for (int number = 0; number < sources; ++number)
            m_scratch.write(folder + "/k" + std::to_string(number) + ".hip",
                            "#include <hip/hip_runtime.h>\n__global__ void k" + std::to_string(number) + "() {}\n");
        openProject(folder, "sources = ['*.hip']\narchs = ['gfx906', 'gfx908', 'gfx90a', 'gfx1030']\n");
    }

    void measureClang() {
        const Strings command{
            m_workspace.board.plan().targets.front().compiler, "-###", "-c", "200/k0.hip", "-nogpulib",
            "--offload-arch=gfx906,gfx908,gfx90a,gfx1030"};
        std::vector<Cost> samples;
        for (int round = 0; round < 15; ++round)
            samples.push_back(costOf([&] { m_scratch.run(command); }, {RUSAGE_CHILDREN}));
        m_clang = median(samples);
        std::printf("%-54s wall %6.1f ms; CPU %6.1f ms\n",
                    ("One call of " + command.front() + " -### (median of 15)").c_str(), m_clang.wall, m_clang.cpu);
    }

    /// Each edit gives settings that have never been expanded. Returns the time until their plan is painted.
    Cost edit() {
        const std::string define = "EDIT" + std::to_string(QDateTime::currentMSecsSinceEpoch());
        const auto isShown = [&] {
            return m_workspace.board.selected() &&
                   llvm::any_of(m_workspace.board.selected()->command,
                                [&](const std::string& each) { return each.ends_with(define); });
        };
        const Cost time = costOf(
            [&] {
                turn([&] { (void)m_workspace.document.edit({{{"targets", "app"}, "defines", Strings{define}}}); },
                     isShown);
                QCoreApplication::processEvents();
            },
            {RUSAGE_SELF, RUSAGE_CHILDREN});
        settleAfter([] {});
        return time;
    }

    void measurePreview() {
        std::vector<Cost> samples;
        for (int round = 0; round < 7; ++round)
            samples.push_back(edit());
        report("Edit to preview, 200 files and 4 archs (median of 7)", median(samples), 3);
        m_window.pages().saver().saveAll();
    }

    void measureManyJobs() {
        openHipProject(1000);
        JobBoard& board = m_workspace.board;
        edit();
        settleAfter([&] { m_window.findChild<GraphView*>()->setAllExpanded(true); });
        settleAfter([&] { board.setFilter({"gfx90a"}); });
        settleAfter([&] { board.setFilter({}); });
        // The events of a build are made up, since compiling so much would take an hour.
        board.setBuiltPlan(board.sharedPlan());
        for (const Pages::Page page : {Pages::Graph, Pages::Commands, Pages::Timeline}) {
            settleAfter([&] { m_window.pages().showPage(page); });
            Background build;
            const auto sendEvents = [&board, plan = board.sharedPlan()](const Background::Link& link) {
                for (const auto& [index, job] : llvm::enumerate(plan->graph.jobs())) {
                    const BuildEvent event{.id = job.id,
                                           .status = JobStatus::Ran,
                                           .worker = static_cast<unsigned>(index % 16),
                                           .start = std::chrono::seconds(index / 16),
                                           .duration = std::chrono::seconds(1)};
                    link.post([&board, event] { board.record(event); });
                }
            };
            turn([&] { build.run(sendEvents); }, [&] { return !build.isBusy(); });
            settleAfter([] {});
        }
        report("Longest turn with " + std::to_string(board.jobs().size()) + " jobs", m_longestTurn, 2);
        m_window.pages().saver().saveAll();
    }

    void measureManyKernels() {
        std::string ptx = ".version 7.0\n.target sm_80\n.address_size 64\n";
        for (int number = 0; number < 100'000; ++number)
            ptx += ".visible .entry kernel" + std::to_string(number) + "()\n{\nret;\n}\n";
        const QString path = toQt(m_scratch.write("many.ptx", ptx));
        const auto* kernels = m_window.findChild<QAbstractItemView*>("kernelTable");
        turn([&] { m_window.open(path); }, [] { return true; });
        turn([&] { m_window.findChild<QTabBar*>("imagesTabs")->setCurrentIndex(1); },
             [&] { return kernels->model()->rowCount() == 100'000; });
        settleAfter([] {});
        report("Longest turn with 100000 kernels", m_longestTurn, 2);
    }

    void measureLongLog() {
        m_scratch.write("log/main.c",
                        "#include <stdio.h>\n"
                        "int main(void) { for (int i = 0; i < 1000000; ++i) printf(\"%099d\\n\", i); }\n");
        openProject("log", "model = 'host'\nsources = ['main.c']\n");
        settleAfter([&] { m_window.build(MainWindow::Then::Run); });
        if (m_workspace.builder.programOutput().rowCount() < 1'000'000)
            qFatal("the program's output did not arrive");
        report("Longest turn with a 100 MB log", m_longestTurn, 2);
    }

    void measureLongKernel() {
        std::string source = "#include <hip/hip_runtime.h>\n__global__ void longest() {\n";
        for (int line = 0; line < 100; ++line)
            source +=
                "asm volatile(\".rept 1000\\n v_mov_b32 v1, " + std::to_string(line) + "\\n.endr\" ::: \"v1\");\n";
        m_scratch.write("long/long.hip", source + "}\n");
        openProject("long", "sources = ['long.hip']\narchs = ['gfx90a']\n");
        m_longestTurn = {};
        auto* listing = m_window.findChild<QAbstractItemView*>("listing");
        turn([&] { m_window.pages().showKernelCode(); }, [&] { return listing->model()->rowCount() > 100'000; });
        for (int row = 0; row < 100'000; row += 500)
            turn([&] { listing->setCurrentIndex(listing->model()->index(row, 0)); }, [] { return true; });
        report("Longest turn with a kernel of 100000 instructions", m_longestTurn, 2);
    }

    /// Types for as long as a build of the open project runs, once clangd has read the file.
    double longestTurnOfTyping() {
        emit m_workspace.locationWanted({"k0.hip", 2, 1});
        SourceEditor& editor = m_window.pages().currentEditor()->editor();
        bool isRead = false;
        const QObject receiver;
        QObject::connect(&m_workspace.language, &LanguageServer::diagnosed, &receiver, [&] { isRead = true; });
        turn([] {}, [&] { return isRead; });
        edit();
        m_window.build(MainWindow::Then::Nothing);
        m_longestTurn = {};
        const QString text = "__device__ int typed() { return threadIdx.x + hipGetLastError(); } ";
        for (int count = 0; m_workspace.builder.activity() != Builder::Activity::Idle; ++count) {
            QKeyEvent key(QEvent::KeyPress, Qt::Key_unknown, {}, text[count % text.size()]);
            turn([&] { QCoreApplication::sendEvent(&editor, &key); },
                 [pause = QDeadlineTimer(count % 5 ? 80 : 400)] { return pause.hasExpired(); });
        }
        const double longest = m_longestTurn.wall;
        while (editor.document()->isUndoAvailable())
            editor.undo();
        m_window.pages().editors().close(*m_window.pages().currentEditor());
        return longest;
    }

    struct Feel {
        std::vector<Cost> opening, preview, build;
        double typing = 0;
    };

    void addRound(Feel& feel, const std::string& folder, bool types) {
        openHipProject(40, folder + "-built");
        edit();
        const auto isIdle = [&] { return m_workspace.builder.activity() == Builder::Activity::Idle; };
        feel.build.push_back(costOf([&] { turn([&] { m_window.build(MainWindow::Then::Nothing); }, isIdle); }, {}));
        if (types)
            feel.typing = longestTurnOfTyping();
        openHipProject(200, folder);
        feel.opening.push_back({m_opening});
        for (int count = 0; count < 3; ++count)
            feel.preview.push_back(edit());
        m_window.pages().saver().saveAll();
    }

    void measureSlowConnection() {
        test::FarEnd far;
        constexpr int roundTrip = 100;
        far.delayEachWay = roundTrip / 2;
        const auto goThere = [&](const std::string& folder) {
            m_computer = test::FarEnd::addressOf("");
            openHipProject(1, folder);
        };
        const Cost connecting = costOf([&] { goThere("first"); }, {});
        Feel here, there;
        // The two take turns, since a computer's speed drifts by more than they differ.
        constexpr int rounds = 7;
        for (int round = 1; round <= rounds; ++round) {
            const std::string number = std::to_string(round);
            addRound(there, "there" + number, round == rounds);
            m_window.opener().returnHere();
            m_computer.clear();
            addRound(here, "here" + number, round == rounds);
            if (round < rounds)
                goThere("first" + number);
        }
        const auto compare = [&](const char* what, double near, double away, double aim) {
            m_missed = m_missed || away > aim;
            std::printf("%-54s here %7.1f ms; 100 ms away %7.1f ms (at most %.0f)\n", what, near, away, aim);
        };
        const auto compareMedians = [&](const char* what, std::vector<Cost> Feel::* samples, double factor, int more) {
            const double near = median(here.*samples).wall;
            compare(what, near, median(there.*samples).wall, near * factor + more);
        };
        std::printf("%-54s %.0f ms\n", "Connecting, with the far end's first probes", connecting.wall);
        compareMedians("Opening 200 files (median of 7)", &Feel::opening, 1, 1000);
        compareMedians("Edit to preview (median of 21)", &Feel::preview, 1, roundTrip);
        compareMedians("Building 40 files for 4 archs (median of 7)", &Feel::build, 1.05, 0);
        compare("Longest turn while typing, with clangd and a build", here.typing, there.typing, 50);
        m_missed = m_missed || here.typing > 50;
    }

    test::Scratch m_scratch;
    std::string m_computer; ///< what stands before a project's path
    double m_opening = 0;   ///< of the last project
    MainWindow m_window;
    Workspace& m_workspace = m_window.workspace();
    Cost m_clang, m_longestTurn;
    bool m_missed = false;
};

} // namespace

int main(int argc, char** argv) {
    keepFreedMemory();
    const test::Scratch configuration;
    qputenv("XDG_CONFIG_HOME", configuration.folder().c_str());
    qputenv("FATLINE_CACHE_DIR", configuration.path("cache").c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme(ThemeChoice::Light);
    const int status = Bench().run();
    Background::waitForAll();
    return status;
}
