#include "core/support/files.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <QRegularExpression>

using namespace fatline;
using namespace fatline::test;

/// A project may be on another computer, so the window may reach it only by asking a session::Computer. This reads what
/// the window's objects call, which no header or macro can hide.
class WindowAccessTest : public QObject {
    Q_OBJECT

    /// By the name of the window's source.
    std::multimap<QString, QString> m_calls;

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(!program("llvm-nm-22").empty(), "LLVM 22's tools");
        const ProcessResult listed = Scratch().run(
            {"llvm-nm-22", "--undefined-only", "--demangle", "--print-file-name", FATLINE_WINDOW_LIBRARY});
        static const QRegularExpression call(R"(:(\w+)\.cpp\.o: +U ([^(<\[\n]+))");
        for (const QRegularExpressionMatch& match : call.globalMatch(QString::fromStdString(listed.output)))
            m_calls.emplace(match.captured(1), match.captured(2));
        QVERIFY(m_calls.size() > 1000);
    }

    void ofCoreItCallsOnlyRequestsAndWhatComputesOnValues() {
        const QStringList allowed =
            QString::fromStdString(*readFile(FATLINE_SOURCE_DIR "/tests/layout/window_may_call.txt"))
                .remove(QRegularExpression("#.*"))
                .simplified()
                .split(' ');
        QStringList others;
        for (const auto& [file, function] : m_calls)
            if (function.startsWith("fatline::") && !function.startsWith("fatline::gui::") &&
                !allowed.contains(function.mid(9)) && !allowed.contains(function.section("::", 1, -2) + "::*"))
                others << function.mid(9);
        others.removeDuplicates();
        QVERIFY2(others.isEmpty(), qPrintable(others.join(' ')));
    }

    void onlyWhatIsThisComputersTouchesItsFilesOrStartsAProgram() {
        static const QRegularExpression access(
            R"(^(Q(File|FileInfo|SaveFile|FileDevice|Dir|DirIterator|FileSystem\w+|FileDialog|MimeDatabase|Process|Settings|DesktopServices)::)"
            R"(|llvm::sys::|llvm::MemoryBuffer::getFile|std::filesystem|std::basic_[io]?f(stream|ilebuf)|(f?open|system|popen|exec\w+)$))");
        // Translations, the manual, what the window remembers, copies for the person, and their own editor and
        // terminal.
        const QStringList ofThisComputer{"appearance", "manual_window", "preferences", "run_settings",
                                         "drafts",     "dialogs",       "path_dialog", "own_programs"};
        for (const auto& [file, function] : m_calls)
            if (access.match(function).hasMatch() && function != "QDir::cleanPath" &&
                function != "QDir::isRelativePath")
                QVERIFY2(ofThisComputer.contains(file), qPrintable(file + " calls " + function));
    }
};

FATLINE_TEST(WindowAccessTest);
#include "window_access_test.moc"
