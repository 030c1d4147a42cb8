#include "app/gui/models/preferences.h"
#include "app/gui/shell/appearance.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/opener.h"
#include "core/process/allocator.h"
#include "core/process/environment.h"
#include "core/process/interrupts.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>
#include <QTimer>

using namespace fatline::gui;

namespace {

constexpr int restartStatus = -1;

int runWindow(const QStringList& paths, bool resumes, std::stop_token interrupted) {
    MainWindow window;
    QObject::connect(&window, &MainWindow::readyForRestart, [] { QCoreApplication::exit(restartStatus); });
    // Leaving the event loop ends the children, which a signal's default action would leave running.
    const std::stop_callback quit(
        interrupted, [] { QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(1); }, Qt::QueuedConnection); });
    // With its frame, it would reach beyond a small screen.
    window.height() >= window.screen()->availableSize().height() ? window.showMaximized() : window.show();
    // Once it has its size, by which the panels go.
    QTimer::singleShot(0, &window, [&] {
        for (const QString& path : paths)
            window.open(path);
        if (resumes)
            window.opener().resume();
    });
    const int status = QApplication::exec();
    window.opener().memory().remember();
    return status;
}

} // namespace

int main(int argc, char** argv) {
    fatline::keepFreedMemory();
    const std::stop_token interrupted = fatline::stopOnInterrupt();
    if (const std::string carried = fatline::carriedQtFolder(); !carried.empty())
        QApplication::setLibraryPaths({QString::fromStdString(carried + "/plugins")});
    const QApplication application(argc, argv);
    QApplication::setApplicationName("fatline-gui");
    QApplication::setApplicationVersion(FATLINE_VERSION);
    applyPreferredLanguage();
    applyPreferredTheme();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PATH",
        QApplication::translate(
            "main",
            "A project, a CMake build folder, a compile_commands.json, a build record, a source or a binary, here or at ssh://HOST/PATH."),
        "[PATH]");
    parser.process(application);

    const QStringList paths = parser.positionalArguments();
    int status = runWindow(paths, paths.isEmpty() && !preferences::get(preferences::startsEmpty), interrupted);
    // Every widget holds its words, so another language takes another window.
    for (Background::waitForAll(); status == restartStatus; Background::waitForAll()) {
        applyPreferredLanguage();
        status = runWindow({}, true, interrupted);
    }
    return status;
}
