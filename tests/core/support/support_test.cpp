#include "core/support/digest.h"
#include "core/support/message.h"
#include "core/support/path.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <QFile>

using namespace fatline;

class SupportTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsOfAMessageStayText() { QCOMPARE(msg("%2 of %1, 100%", "%2", 7), "7 of %2, 100%"); }

    void suggestsOnlyWhatIsNear() {
        const Strings keys{"archs", "defines", "opt", "offload_linker_args"};
        QCOMPARE(closestMatch("arch", keys).value_or(""), "archs");
        QCOMPARE(closestMatch("Offload-Linker-Args", keys).value_or(""), "offload_linker_args");
        QVERIFY(!closestMatch("banana", keys));
    }

    void aShellReadsQuotedWordsBack() {
        SKIP_ON_WINDOWS("a POSIX shell");
        const Strings words{"printf", "[%s]", "a b", "it's", "$HOME", "", "*", "\"`x`\"", "größe"};
        QCOMPARE(test::Scratch().run({"sh", "-c", shellLine(words)}).output, "[a b][it's][$HOME][][*][\"`x`\"][größe]");
    }

    void fieldBoundariesChangeTheDigest() { QVERIFY(digestOfFields({"ab", "c"}) != digestOfFields({"a", "bc"})); }

    void fileNamesHoldNoColonOrFolder() {
        QCOMPARE(safeFileName("gfx90a:xnack+"), "gfx90a_xnack+");
        QCOMPARE(safeFileName("../x"), "_.._x");
    }

    void aTemporaryFolderMayLieBelowAPercentSign() {
        SKIP_ON_WINDOWS("the removal of folders, which Wine 8 lacks");
        const test::Scratch scratch;
        {
            const Result<TemporaryFolder> folder = TemporaryFolder::create(scratch.path("100%"));
            VERIFY_OK(folder);
            QCOMPARE(listFolder(scratch.path("100%")), Strings{folder->path()});
        }
        QCOMPARE(listFolder(scratch.path("100%")), Strings{});
    }

    void anAtomicWriteKeepsLinksAndPermissions() {
        SKIP_ON_WINDOWS("symbolic links");
        const test::Scratch scratch;
        const QString real = QString::fromStdString(scratch.write("100% real", "old"));
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QVERIFY(QFile::link(real, QString::fromStdString(scratch.path("link"))));

        VERIFY_OK(writeFileAtomically(scratch.path("link"), "new"));

        QCOMPARE(scratch.read("100% real"), "new");
        QVERIFY(QFile::permissions(real).testFlag(QFile::ExeOwner));
        QCOMPARE(listFolder(scratch.folder()).size(), 2U);
    }
};

FATLINE_TEST(SupportTest);
#include "support_test.moc"
