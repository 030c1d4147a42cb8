#include "core/project/settings.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"
#include "tests/manual/page.h"

#include <QDir>
#include <QRegularExpression>

using namespace fatline;
using namespace fatline::test;

#define VERIFY_NONE(faults) QVERIFY2((faults).isEmpty(), qPrintable("\n" + (faults).join('\n')))

class ReferencesTest : public QObject {
    Q_OBJECT

    const std::vector<Page> m_pages = allPages();
    const QString m_commandsPage = Page(FATLINE_SOURCE_DIR "/docs/commands.md").prose.join('\n');

    static QString helpOf(const QString& command) {
        Strings arguments = split(command.toStdString() + " --help", ' ');
        arguments.insert(arguments.begin(), FATLINE_BIN_DIR "/fatline");
        return QString::fromStdString(Scratch().run(arguments).output);
    }

    static QStringList commands() { return captures(helpOf("").section("Subcommands:", 1), "^  ([a-z]+)"); }
    static QStringList optionsIn(const QString& text) { return captures(text, "(?<![\\w-])(--?[a-zA-Z][a-z-]*)"); }

    /// The spellings of each option.
    static QList<QStringList> optionsOf(const QString& command) {
        QList<QStringList> options;
        for (const QString& spellings : captures(helpOf(command), "^  (-\\S+)"))
            options.append(spellings.split(','));
        return options;
    }

    static QStringList acceptedBy(const QString& command) {
        QStringList accepted;
        for (const QStringList& spellings : optionsOf(command) + optionsOf(""))
            accepted += spellings;
        return accepted;
    }

    QString rowOf(const QString& command) const {
        return captures(m_commandsPage, "^(\\| `" + command + "[ `].*)").value(0);
    }

    /// As GitHub makes them.
    static QStringList anchorsOf(const Page& page) {
        static const QRegularExpression punctuation("[^\\w -]");
        QStringList anchors;
        for (const QString& heading : captures(page.prose.join('\n'), "^#+ (.*)"))
            anchors.append(heading.toLower().remove(punctuation).replace(' ', '-'));
        return anchors;
    }

private slots:
    void theTableHasExactlyTheCommands() {
        QStringList listed = captures(m_commandsPage.section("\n## ", 0, 0), "^\\| `(?!fatline)([a-z]+)[ `]");
        QStringList real = commands();
        listed.sort();
        real.sort();
        QVERIFY(real.contains("build"));
        QCOMPARE(listed.join(' '), real.join(' '));
    }

    /// In its command's row, or on the page that the row links to.
    void everyOptionIsDescribed() {
        QStringList faults;
        for (const QString& command : commands() + QStringList{""}) {
            QString text = command.isEmpty() ? m_commandsPage : rowOf(command) + " --help";
            for (const QString& name : captures(rowOf(command), R"(\]\(([\w-]+\.md))")) {
                const Page page(FATLINE_SOURCE_DIR "/docs/" + name);
                text += page.prose.join('\n');
                for (const CodeBlock& block : page.blocks)
                    text += "\n" + block.lines.join('\n');
            }
            const QStringList described = optionsIn(text);
            for (const QStringList& spellings : optionsOf(command))
                if (llvm::none_of(spellings, [&](const QString& each) { return described.contains(each); }))
                    faults.append(command + " " + spellings.last());
        }
        VERIFY_NONE(faults);
    }

    void everyOptionThatIsShownExists() {
        QString manual;
        for (const Page& page : m_pages) {
            manual += page.prose.join('\n');
            for (const CodeBlock& block : page.blocks)
                manual += "\n" + block.lines.join('\n');
        }
        QStringList faults;
        for (const QString& command : commands()) {
            QStringList uses = captures(rowOf(command), "^\\| `([^`]*)`");
            // What follows `cc` is a compiler's command, and what follows "--" a program's.
            if (command != "cc")
                uses += captures(manual, "\\bfatline " + command + "\\b((?:(?! -- )[^`|#&;\\n])*)");
            const QStringList accepted = acceptedBy(command);
            for (const QString& option : optionsIn(uses.join(' ')))
                if (!accepted.contains(option))
                    faults.append(command + " " + option);
        }
        VERIFY_NONE(faults);
    }

    void everyKeyInAnExampleExists() {
        QStringList faults;
        for (const Page& page : m_pages)
            for (const CodeBlock& block : page.blocks)
                for (const QString& key : captures(block.lines.join('\n'), "^(\\w+) = "))
                    if (block.language == "toml" && key != "version" && !findSetting(key.toStdString()))
                        faults.append(page.path + ": " + key);
        VERIFY_NONE(faults);
    }

    void everyLinkLeadsSomewhere() {
        QStringList faults;
        for (const Page& page : m_pages)
            for (const QString& link : captures(page.prose.join('\n'), R"(\]\((?!https?:)([^)\s]+)\))")) {
                const QString name = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QString file = name.isEmpty() ? page.path : QFileInfo(page.path).dir().filePath(name);
                if (!QFile::exists(file) || (!anchor.isEmpty() && !anchorsOf(Page(file)).contains(anchor)))
                    faults.append(page.path + ": " + link);
            }
        VERIFY_NONE(faults);
    }

    void theReadmeListsEveryPage() {
        const QString readme = m_pages.front().prose.join('\n');
        QStringList faults;
        for (const Page& page : llvm::drop_begin(m_pages))
            if (!readme.contains("(docs/" + QFileInfo(page.path).fileName() + ")"))
                faults.append(page.path);
        VERIFY_NONE(faults);
    }
};

FATLINE_TEST(ReferencesTest);
#include "references_test.moc"
