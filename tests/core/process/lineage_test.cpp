#include "core/process/ancestors.h"
#include "core/process/file_lock.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <unistd.h>

using namespace fatline;

class LineageTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstAncestorIsTheParent() {
        const std::vector<Ancestor> ancestors = ancestorProcesses();
        QVERIFY(!ancestors.empty());
        const std::string parent = std::to_string(getppid());
        QVERIFY(ancestors.front().identity.starts_with(parent + "-"));
        QCOMPARE(ancestors.front().workingFolder + "\n",
                 test::Scratch().run({"readlink", "/proc/" + parent + "/cwd"}).output);
    }

    void aLockExcludesUntilItIsDropped() {
        const test::Scratch scratch;
        const std::string path = scratch.path("new/lock");
        std::optional<FileLock> first = FileLock::tryAcquire(path);
        QVERIFY(first);
        QVERIFY(!FileLock::tryAcquire(path));
        QVERIFY(!scratch.run({"flock", "--nonblock", path, "true"}).succeeded());
        first.reset();
        QVERIFY(FileLock::tryAcquire(path));
    }
};

FATLINE_TEST(LineageTest);
#include "lineage_test.moc"
