#include "core/build/capacity.h"
#include "core/build/observe/dependency_file.h"
#include "core/build/schedule.h"
#include "core/process/machine_limits.h"
#include "core/shortcuts/prelude/lines.h"
#include "core/support/parallel.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

using namespace fatline;

class BuildPartsTest : public QObject {
    Q_OBJECT

private slots:
    void theLongestChainGoesFirst() {
        Schedule schedule({{{}, 50}, {{}, 10}, {{1}, 100}, {{0, 2}, 1}});
        std::vector<size_t> order;
        while (const auto task = schedule.next()) {
            order.push_back(*task);
            schedule.finish(*task);
        }
        QCOMPARE(order, (std::vector<size_t>{1, 2, 0, 3}));
    }

    void aTaskOnDemandRunsOnlyWhenAwaited() {
        Schedule schedule({{{}, 1, true}, {{0}, 1, true}, {{}, 1, true}, {{}, 1}});
        QCOMPARE(schedule.next(), 3);
        QVERIFY(!schedule.next());
        schedule.postpone(3, 1);
        for (const size_t expected : {0, 1, 3}) {
            QCOMPARE(schedule.next(), expected);
            QVERIFY(!schedule.next());
            schedule.finish(expected);
        }
        QVERIFY(schedule.isDone() && !schedule.isFinished(2));
    }

    void jobsThatDoNotFitTogetherTakeTurns_data() {
        QTest::addColumn<unsigned>("cores");
        QTest::addColumn<unsigned>("memory");
        QTest::newRow("cores") << 3U << 1U;
        QTest::newRow("memory") << 1U << 600U;
        QTest::newRow("more than there is") << 9U << 5000U;
    }
    void jobsThatDoNotFitTogetherTakeTurns() {
        QFETCH(unsigned, cores);
        QFETCH(unsigned, memory);
        Capacity capacity(4, 1000);
        std::atomic<int> running = 0;
        std::atomic<bool> overlapped = false;
        std::vector<std::jthread> threads;
        for (int count = 0; count < 4; ++count)
            threads.emplace_back([&] {
                const Capacity::Lease lease(capacity, {cores, memory}, {});
                if (++running > 1)
                    overlapped = true;
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
                --running;
            });
        threads.clear();
        QVERIFY(!overlapped);
        const Capacity::Lease first(capacity, {2, 500}, {});
        const Capacity::Lease second(capacity, {2, 500}, {});
    }

    void anEnclosingControlGroupLimitsCoresAndMemory() {
        const test::Scratch root;
        root.write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    8000 kB\n");
        QCOMPARE(machineLimits(root.folder()).memory, 8000 * 1024);

        root.write("proc/self/cgroup", "0::/job/step\n");
        root.write("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
        root.write("sys/fs/cgroup/job/step/memory.max", "max\n");
        QCOMPARE(machineLimits(root.folder()).cores, availableCores());
        root.write("sys/fs/cgroup/job/cpu.max", "50000 100000\n");
        root.write("sys/fs/cgroup/job/memory.max", "5000\n");
        root.write("sys/fs/cgroup/job/memory.current", "3000\n");
        root.write("sys/fs/cgroup/job/memory.stat", "active_file 7\ninactive_file 1000\n");
        QCOMPARE(machineLimits(root.folder()).cores, 1);
        QCOMPARE(machineLimits(root.folder()).memory, 3000);

        root.write("proc/self/cgroup", "4:memory:/job\n3:cpu,cpuacct:/\n");
        root.write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "700\n");
        root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n");
        root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
        QCOMPARE(machineLimits(root.folder()).cores, 1);
        QCOMPARE(machineLimits(root.folder()).memory, 700);
    }

    void dependencyFilesKeepOddNames() {
        QCOMPARE(parseDependencyFile("out.o: my\\ file.hip \\\n  a\\#b.h c$$.h\n\nc$$.h:\n"),
                 (Strings{"my file.hip", "a#b.h", "c$.h"}));
        QCOMPARE(parseDependencyFile("C:/out.o: a.hip \\\r\n  b.h\r\n\r\nb.h:\r\n"), (Strings{"a.hip", "b.h"}));
    }

    void leadingIncludesEndAtAnythingElse() {
        const std::string start = "\xEF\xBB\xBF/* a\r\n b */\r\n#include <a> // c\r\n\r\n # include\"b.h\"\r\n";
        for (const char* rest : {"#define X\n#include <c>\n", "// \\\n#include <c>\n", "#include <c> int x;\n",
                                 "#include_next <c>\n", "#include C\n", "#include <c\n>\n", "#include <c", "/*"}) {
            const std::vector<LeadingInclude> includes = leadingIncludes(start + rest);
            QCOMPARE(includes.size(), 2);
            QCOMPARE(includes[1].spelling, "\"b.h\"");
            QCOMPARE(includes[1].line, 5);
            QCOMPARE(includes[1].end, start.size());
        }
    }
};

FATLINE_TEST(BuildPartsTest);
#include "parts_test.moc"
