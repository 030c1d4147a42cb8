// Times the real window against a bare `clang -###`. docs/window.md says how to run it and what it gave.

#include "app/gui/models/qt_text.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/pages.h"
#include "app/gui/shell/saver.h"
#include "app/gui/widgets/graph_view.h"
#include "app/gui/widgets/theme.h"
#include "core/process/allocator.h"
#include "tests/harness/scratch.h"

#include <QElapsedTimer>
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
        settleAfter([&] { m_window.open(toQt(m_scratch.path(folder))); });
        if (m_workspace.board.jobs().empty())
            qFatal("the project could not be planned");
    }

    void openHipProject(int sources) {
        const std::string folder = std::to_string(sources);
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

    test::Scratch m_scratch;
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
