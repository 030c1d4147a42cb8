#include "core/project/glob.h"
#include "core/support/files.h"
#include "core/support/path.h"
#include "tests/harness/test.h"

#include <QRegularExpression>

using namespace fatline;

class CodesPageTest : public QObject {
    Q_OBJECT

    QString m_sources;
    QSet<QString> m_listed;

    static QSet<QString> captures(const QString& text, const QString& expression) {
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : QRegularExpression(expression).globalMatch(text))
            for (const QString& group : match.capturedTexts().mid(1))
                if (!group.isEmpty())
                    found.insert(group);
        return found;
    }

private slots:
    void initTestCase() {
        for (const std::string& path : Glob("{core,app}/**/*.{h,cpp}").expand(FATLINE_SOURCE_DIR).files)
            m_sources += QString::fromStdString(*readFile(joinPath(FATLINE_SOURCE_DIR, path)));
        const QString page = QString::fromStdString(*readFile(FATLINE_SOURCE_DIR "/docs/diagnostics.md"));
        for (const QString& firstCell : captures(page, "\n\\| ([^|]+)"))
            m_listed += captures(firstCell, "`([^`]+)`");
    }

    void listsEveryCode() {
        const QString maker =
            "(?:\\b(?:makeError|makeWarning|makeNote|warn|fail|explain|refuse)\\(|Obstacle(?: \\w+)?\\{|[.>]code = )\\s*";
        const QString code = "\"([a-z][a-z0-9-]*)\"";
        const QSet<QString> codes =
            captures(m_sources, maker + "(?:[^\";{}]*\\? )?" + code + "(?:\\s*: " + code + ")?") +
            captures(m_sources, "\"((?!ftemplate)[a-z-]+-limit|(?:compile|link|tool)-(?:error|warning))\"");
        QVERIFY(codes.size() > 100);
        QCOMPARE((codes - m_listed).values().join(' '), "");
    }

    void listsNoOther() {
        for (const QString& code : m_listed)
            QVERIFY2(m_sources.contains('"' + code + '"'), qPrintable(code));
    }
};

FATLINE_TEST(CodesPageTest);
#include "codes_page_test.moc"
