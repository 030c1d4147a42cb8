#include "app/gui/models/background.h"
#include "app/gui/widgets/theme.h"
#include "tests/harness/test.h"

#include <QApplication>

int main(int argc, char** argv) {
    // The tests need no display, and must not take over a real one. `-platform xcb` shows them.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("fatline");
    QLocale::setDefault(QLocale::c());
    fatline::gui::applyTheme(fatline::gui::ThemeChoice::Light);
    const int status = fatline::test::runTestClasses(argc, argv);
    fatline::gui::Background::waitForAll();
    return status;
}
