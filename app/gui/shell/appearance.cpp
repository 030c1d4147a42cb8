#include "app/gui/shell/appearance.h"

#include "app/gui/models/preferences.h"
#include "app/gui/widgets/theme.h"
#include "core/process/environment.h"
#include "core/support/message.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace fatline::gui {

void applyPreferredTheme() {
    const QString name = preferences::get(preferences::theme);
    applyTheme(name == "light" ? ThemeChoice::Light : name == "dark" ? ThemeChoice::Dark : ThemeChoice::System);
}

QStringList availableLanguages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList())
        codes << file.baseName().section('_', 1);
    return codes;
}

void applyPreferredLanguage() {
    qDeleteAll(qApp->findChildren<QTranslator*>());
    setTranslator([](const char* english) { return QCoreApplication::translate("core", english).toStdString(); });
    const QString chosen = preferences::get(preferences::language);
    const QLocale locale = chosen.isEmpty() ? QLocale::system() : QLocale(chosen);
    // QTranslator would pass over English, which has no file, for a language further down the user's list.
    if (locale.language() == QLocale::English)
        return;
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        return translator->load(locale, catalogue, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    if (!install("fatline", ":/i18n"))
        return;
    const QString carried = QString::fromStdString(carriedQtFolder());
    install("qtbase",
            carried.isEmpty() ? QLibraryInfo::path(QLibraryInfo::TranslationsPath) : carried + "/translations");
}

} // namespace fatline::gui
