#include "core/process/environment.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"
#include "tests/manual/page.h"

#include <QRegularExpression>

using namespace fatline;
using namespace fatline::test;

class TutorialTest : public QObject {
    Q_OBJECT

    struct Step {
        QString command;
        QStringList shown;
    };

    static std::vector<Step> stepsOf(const CodeBlock& block) {
        std::vector<Step> steps;
        for (const QString& line : block.lines) {
            if (line.startsWith("$ "))
                steps.push_back({line.mid(2)});
            else
                steps.back().shown.append(line);
        }
        return steps;
    }

    /// Three dots stand for any lines, or within a line for any text.
    static bool isAsShown(const std::string& output, const QStringList& shown) {
        QString pattern;
        for (const QString& line : shown)
            pattern += line == "..." ? "(.*\n)*?" : QRegularExpression::escape(line).replace(R"(\.\.\.)", ".*") + "\n";
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
            .match(QString::fromStdString(output))
            .hasMatch();
    }

private slots:
    void dotsHideOnlyWhatTheyStandFor() {
        QVERIFY(isAsShown("a\nb\nc d\n", {"a", "...", "c ..."}));
        QVERIFY(!isAsShown("a\nb\nc d\n", {"a", "c ..."}));
        QVERIFY(!isAsShown("a\nb\n", {"a"}));
    }

    void eachCommandPrintsWhatThePageShows() {
        // The page shows a first build, which an earlier run of this test would have cached.
        const Scratch cache;
        qputenv("FATLINE_CACHE_DIR", cache.folder());
        REQUIRE_INSTALLED(!rocmDeviceLibraries().empty() && !openMpLibraries().empty(),
                          "clang 19 with HIP and its OpenMP runtime");
        const Scratch scratch;
        std::string folder = scratch.folder();
        const std::string path = FATLINE_BIN_DIR ":" + environmentVariable("PATH");
        int commands = 0;
        for (const CodeBlock& block : Page(FATLINE_SOURCE_DIR "/docs/tutorial.md").blocks) {
            // Any other block is a file, which its first line names in a comment.
            if (block.language != "console") {
                scratch.write(joinPath(folder, block.lines.first().section(' ', 1).toStdString()),
                              block.lines.join('\n').toStdString() + "\n");
                continue;
            }
            for (const auto& [command, shown] : stepsOf(block)) {
                if (command.startsWith("cd ")) {
                    folder = realPath(joinPath(folder, command.mid(3).toStdString()));
                    continue;
                }
                const auto result = runProcess({{"sh", "-c", command.toStdString()}, folder, {{"PATH", path}}});
                VERIFY_OK(result);
                const std::string transcript = "$ " + command.toStdString() + "\n" + result->output;
                QVERIFY2(isAsShown(result->output, shown), transcript.c_str());
                QVERIFY2(result->succeeded() != shown.join('\n').contains("error: "), transcript.c_str());
                ++commands;
            }
        }
        QVERIFY(commands > 10);
    }
};

FATLINE_TEST(TutorialTest);
#include "tutorial_test.moc"
