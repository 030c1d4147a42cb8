#include "core/support/files.h"
#include "tests/harness/test.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

using namespace fatline;

class LayoutTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& path) {
        return QString::fromStdString(*readFile(FATLINE_SOURCE_DIR "/" + path.toStdString()));
    }

    static QStringList filesBelow(const QString& folder, const QStringList& patterns = {"*.h", "*.cpp"}) {
        QStringList files;
        for (QDirIterator entry(FATLINE_SOURCE_DIR "/" + folder, patterns, QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();)
            files << QDir(FATLINE_SOURCE_DIR).relativeFilePath(entry.next());
        return files;
    }

    static QStringList matches(const QString& path, const QString& pattern) {
        QStringList found;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(textOf(path)))
            found << match.captured(1);
        return found;
    }

private slots:
    void aFolderOfCoreUsesOnlyThoseBeforeIt() {
        const QStringList areas =
            matches("core/CMakeLists.txt", "set\\(areas ([^)]+)\\)").front().simplified().split(' ');
        QVERIFY(areas.size() > 5);
        for (const QString& area : areas)
            for (const QString& file : filesBelow("core/" + area))
                for (const QString& used : matches(file, "^#include \"core/(\\w+)/"))
                    QVERIFY2(areas.indexOf(used) <= areas.indexOf(area), qPrintable(file + " uses " + used));
    }

    void coreHasNoQtAndNeitherPrintsNorExits() {
        for (const QString& file : filesBelow("core"))
            QCOMPARE(file + matches(file, "(#include [<\"](?:Q|app/|iostream)|\\b(?:outs|errs|printf|exit|abort)\\()")
                                .join(' '),
                     file);
    }

    void onlyTheProcessFolderIsSpecificToASystem() {
        const QString specific =
            R"((#include <(?:(?:unistd|fcntl|windows|spawn|poll|dlfcn|pthread|signal)\.h|csignal|sys/|mach/))"
            R"(|\b(?:_WIN32|__APPLE__|__linux__)\b))";
        for (const QString& file : filesBelow("core") + filesBelow("app"))
            if (!file.startsWith("core/process/"))
                QCOMPARE(file + matches(file, specific).join(' '), file);
    }

    void theProgramsDoNotIncludeEachOther() {
        for (const QString& file : filesBelow("app"))
            for (const QString& used : matches(file, "^#include \"(app/\\w+/)"))
                QVERIFY2(file.startsWith(used), qPrintable(file + " uses " + used));
    }

    // Two types of one name link without a word, and share their inline functions.
    void noTwoHeadersOfCoreDefineTheSameType() {
        QMap<QString, QString> definers;
        for (const QString& file : filesBelow("core", {"*.h"}))
            for (const QString& type : matches(file, "^(?:struct|class|enum class) (\\w+) [{:]")) {
                const QString name = matches(file, "^namespace ([\\w:]+)").value(0) + "::" + type;
                QVERIFY2(!definers.contains(name),
                         qPrintable(name + " is in " + file + " and " + definers.value(name)));
                definers[name] = file;
            }
    }

    void linksInTheManualLeadSomewhere() {
        for (const QString& page : filesBelow("docs", {"*.md"}) + QStringList{"README.md"})
            for (const QString& link : matches(page, "\\]\\(([^)#:]+)[)#]"))
                QVERIFY2(QFileInfo(FATLINE_SOURCE_DIR "/" + page).dir().exists(link),
                         qPrintable(page + " links to " + link));
    }
};

FATLINE_TEST(LayoutTest);
#include "layout_test.moc"
