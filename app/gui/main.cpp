#include "app/gui/shell/appearance.h"
#include "app/gui/shell/main_window.h"
#include "core/process/allocator.h"
#include "core/process/environment.h"
#include "core/process/interrupts.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

using namespace fatline::gui;

namespace {

int runWindow(const QStringList& paths, std::stop_token interrupted) {
    MainWindow window;
    // Leaving the event loop ends the children, which a signal's default action would leave running.
    const std::stop_callback quit(
        interrupted, [] { QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(1); }, Qt::QueuedConnection); });
    window.show();
    for (const QString& path : paths)
        window.open(path);
    return QApplication::exec();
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
            "main", "A project, a CMake build folder, a compile_commands.json, a build record, a source or a binary."),
        "[PATH]");
    parser.process(application);

    const int status = runWindow(parser.positionalArguments(), interrupted);
    Background::waitForAll();
    return status;
}
