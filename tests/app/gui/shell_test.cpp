#include "app/gui/editor/editor_page.h"
#include "app/gui/models/preferences.h"
#include "app/gui/models/run_settings.h"
#include "app/gui/shell/appearance.h"
#include "app/gui/widgets/theme.h"
#include "tests/app/gui/window_driver.h"

#include <QAccessible>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QXmlStreamReader>

using namespace fatline;
using namespace fatline::gui;
using namespace fatline::test;

namespace {

/// Translations by their English text. An unfinished one is empty.
QMultiMap<QString, QString> readCatalogue(const QString& path) {
    QFile file(path);
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? &file : nullptr);
    QMultiMap<QString, QString> messages;
    for (QString source; !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.name() == u"translation")
            messages.insert(source, xml.attributes().hasAttribute("type") ? QString() : xml.readElementText());
    }
    return messages;
}

QStringList placeholders(const QString& text) {
    static const QRegularExpression placeholder("%[1-9fl]");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found << match.captured();
    found.removeDuplicates();
    found.sort();
    return found;
}

void drop(QWidget* window, const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQt(path))});
    QDragEnterEvent enter({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent release({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window, &release);
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void anExampleOpensInOneClickAndIsThenRecent() {
        WindowDriver driver;
        driver.click("open:openmp-host");
        QCOMPARE(driver.workspace().document.project().targetNames(), Strings{"primes"});
        driver.restart();
        const QList<QPushButton*> cards = driver.window->findChildren<QPushButton*>("open:openmp-host");
        QCOMPARE(cards.size(), 2);
        cards.last()->click();
        QVERIFY(driver.workspace().document.isOpen());
        driver.trigger("closeProject");
        QCOMPARE(driver.window->pages().currentIndex(), Pages::Welcome);
    }

    void theWizardWritesAProject() {
        WindowDriver driver;
        driver.scratch.write("code/main.hip", "int main() {}\n");
        driver.click("start:newProject");
        type(driver.find<QLineEdit>("newFolder"), toQt(driver.scratch.path("code")));
        type(driver.find<QLineEdit>("newArchs"), "MI250");
        choose(driver.find<QComboBox>("newModel"), "hip");
        QTRY_VERIFY(driver.find<QPlainTextEdit>("newText")->toPlainText().contains("gfx90a"));
        driver.click("createProject");
        QTRY_VERIFY(driver.workspace().document.isOpen());
        VERIFY_CONTAINS(driver.scratch.read("code/fatline.toml"), "gfx90a");
    }

    void droppedThingsOpen() {
        WindowDriver driver;
        drop(driver.window.get(), driver.scratch.write("k.ptx", ".version 7.0\n.target sm_80\n.address_size 64\n"
                                                                ".visible .entry k()\n{\nret;\n}\n"));
        QTRY_VERIFY(contents(driver.find<QAbstractItemView>("imageList")->model()).contains("sm_80"));
        drop(driver.window.get(), driver.scratch.write("fatline.toml", hostProject));
        QTRY_VERIFY(driver.workspace().document.isOpen());
        drop(driver.window.get(), driver.scratch.write("main.c", "int main(void) {}\n"));
        QTRY_VERIFY(driver.window->pages().currentEditor());
        drop(driver.window.get(), driver.scratch.write("presets.json", "{}\n"));
        QTRY_VERIFY(driver.window->pages().currentEditor()->file().path().endsWith("presets.json"));
    }

    void theFilesPanelOpensAFile() {
        WindowDriver driver;
        driver.scratch.write("main.c", "int main(void) {}\n");
        driver.open(hostProject);
        driver.press("Alt+2");
        auto* tree = driver.find<QTreeView>("fileTree");
        QTRY_VERIFY(contents(tree->model(), tree->rootIndex()).contains("main.c"));
        clickRow(tree, "main.c");
        QTest::keyClick(tree, Qt::Key_Return);
        QVERIFY(driver.window->pages().currentEditor());
        driver.press("Ctrl+W");
        QVERIFY(!driver.window->pages().currentEditor());
    }

    void toolchainsAreListedAddedAndRemoved() {
        REQUIRE_CLANG();
        WindowDriver driver;
        driver.click("start:toolchains");
        auto* tree = driver.find<QTreeView>("toolchainTree");
        EVENTUALLY(contents(tree->model()).contains("clang-22|22."));
        answerWithText(toQt(program("clang-22")));
        driver.click("addCompiler");
        EVENTUALLY(contents(tree->model()).contains("Added by you"));
        tree->setCurrentIndex(tree->model()->index(0, 0, tree->model()->index(tree->model()->rowCount() - 1, 0)));
        driver.click("removeToolchain");
        EVENTUALLY(session::addedToolchainPaths().empty());
    }

    void theCacheCanBeVerifiedAndCleared() {
        REQUIRE_CLANG();
        WindowDriver driver;
        Background::waitForAll();
        const QByteArray shared = qgetenv("FATLINE_CACHE_DIR");
        const auto restore = qScopeGuard([&] {
            driver.destroyWindow();
            Background::waitForAll();
            qputenv("FATLINE_CACHE_DIR", shared);
        });
        qputenv("FATLINE_CACHE_DIR", driver.scratch.path("cache").c_str());
        driver.scratch.write("main.c", "int main(void) {}\n");
        driver.open(hostProject);
        driver.build();
        driver.trigger("cache");
        driver.click("verifyCache");
        QTRY_VERIFY(driver.text("cacheUsage").contains("removed: 0"));
        QVERIFY(!driver.text("cacheUsage").contains("Jobs: 0"));
        driver.click("clearCache");
        QTRY_VERIFY(driver.text("cacheUsage").contains("Jobs: 0"));
    }

    void panelsAreRememberedAndCanBeReset() {
        WindowDriver driver;
        driver.open(hostProject);
        driver.trigger("toggle:buildLog");
        driver.window->addDockWidget(Qt::RightDockWidgetArea, driver.find<QDockWidget>("files"));
        driver.restart();
        driver.open(hostProject);
        QVERIFY(driver.find<QDockWidget>("buildLog")->isHidden());
        QCOMPARE(driver.window->dockWidgetArea(driver.find<QDockWidget>("files")), Qt::RightDockWidgetArea);
        driver.trigger("resetLayout");
        QVERIFY(!driver.find<QDockWidget>("buildLog")->isHidden());
        QCOMPARE(driver.window->dockWidgetArea(driver.find<QDockWidget>("files")), Qt::LeftDockWidgetArea);
    }

    void theThemeCanBeChosen() {
        WindowDriver driver;
        driver.trigger("preferences");
        choose(driver.find<QComboBox>("theme"), "Dark");
        QTRY_COMPARE_LT(driver.window->palette().window().color().lightness(), 64);
        choose(driver.find<QComboBox>("theme"), "Light");
        QTRY_COMPARE_GT(driver.window->palette().window().color().lightness(), 192);
    }

    void everyPageFitsASmallScreenAndIsPlainAndNamed() {
        WindowDriver driver;
        driver.open(hostProject);
        for (const char* keys : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+T", "Ctrl+5", "Ctrl+F"}) {
            driver.press(keys);
            QCoreApplication::processEvents();
            QCOMPARE(driver.window->minimumSizeHint().expandedTo({1280, 720}), QSize(1280, 720));
        }
        for (QWidget* widget : driver.window->findChildren<QWidget*>()) {
            const QByteArray which = widget->metaObject()->className() + (" " + widget->objectName()).toUtf8();
            if (const auto* label = qobject_cast<QLabel*>(widget))
                QVERIFY2(label->textFormat() == Qt::PlainText || label->buddy() || label->text().isEmpty(), which);
            if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() &&
                widget->window() == driver.window.get() && !widget->inherits("QTabBar") &&
                !widget->parent()->inherits("QTabBar") && !widget->inherits("QTableCornerButton"))
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(), which);
        }
    }

    void iconsAreSharpAtTheScreensScale() {
        QWidget widget;
        widget.resize(16, 16);
        QImage painted = widget.grab().toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QCOMPARE(painted.width(), 16 * std::max(qEnvironmentVariableIntValue("QT_SCALE_FACTOR"), 1));
        painted.fill(Qt::transparent);
        QPainter painter(&painted);
        icon("build").paint(&painter, widget.rect());
        painter.end();
        painted.setDevicePixelRatio(1);
        QCOMPARE(painted, icon("build").pixmap(painted.size(), 1).toImage());
    }

    /// Qt reads the scale once, so this takes another process.
    void theWindowWorksAtTwiceTheScale() {
        const std::string self = QCoreApplication::applicationFilePath().toStdString();
        for (const Strings& command : {Strings{self, "JobsTest", "theGraphAnswersToKeysMouseAndFilter"},
                                       Strings{self, "ShellTest", "iconsAreSharpAtTheScreensScale",
                                               "everyPageFitsASmallScreenAndIsPlainAndNamed"}}) {
            const ProcessResult scaled = Scratch().run(command, {{"QT_SCALE_FACTOR", "2"}});
            QVERIFY2(scaled.succeeded(), scaled.output.c_str());
            VERIFY_CONTAINS(scaled.output, command[2]);
        }
    }

    void thePreferencesOfTheFirstReleaseStillOpen() {
        QFile::remove(preferences::filePath());
        QDir().mkpath(QFileInfo(preferences::filePath()).path());
        QVERIFY(QFile::copy(FATLINE_SOURCE_DIR "/tests/app/gui/window-0.1.ini", preferences::filePath()));
        QCOMPARE(preferences::get(preferences::theme), "dark");
        QCOMPARE(preferences::get(preferences::language), "de");
        QCOMPARE(preferences::get(preferences::editor), "code -g %f:%l");
        QCOMPARE(preferences::get(preferences::recentProjects), QStringList({"/projects/heat", "/projects/a b"}));
        QCOMPARE(preferences::get(preferences::jobs), 4);
        QVERIFY(preferences::get(preferences::keepGoing));
        const auto run = RunSettings::of("/projects/heat", RunSettings::chosenFor("/projects/heat")).request();
        VERIFY_OK(run);
        QCOMPARE(run->arguments, Strings({"-n", "a b"}));
        QCOMPARE(run->environment.at("HSA_XNACK"), "1");
        QCOMPARE(run->workingFolder, "data");
    }

    void translationsKeepTheirPlaceholders_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("German") << "de" << "&Datei";
        QTest::newRow("Chinese") << "zh_CN" << "文件(&F)";
    }

    void translationsKeepTheirPlaceholders() {
        QFETCH(QString, language);
        const auto catalogue = readCatalogue(FATLINE_SOURCE_DIR "/translations/fatline_" + language + ".ts");
        QCOMPARE_GT(catalogue.size(), 500);
        for (const auto& [source, translation] : catalogue.asKeyValueRange())
            QVERIFY2(!translation.isEmpty() && placeholders(source) == placeholders(translation), qPrintable(source));
    }

    void theWindowAndCoreSpeakTheChosenLanguage_data() { translationsKeepTheirPlaceholders_data(); }

    void theWindowAndCoreSpeakTheChosenLanguage() {
        QFETCH(QString, language);
        QFETCH(QString, fileMenu);
        WindowDriver driver;
        const auto restore = qScopeGuard([] {
            preferences::set(preferences::language, "en");
            applyPreferredLanguage();
        });
        const QSignalSpy ready(driver.window.get(), &MainWindow::readyForRestart);
        driver.trigger("preferences");
        auto* languages = driver.find<QComboBox>("language");
        choose(languages, languages->itemText(languages->findData(language)));
        driver.click("closePreferences");
        QTRY_COMPARE(ready.size(), 1);
        driver.destroyWindow();
        Background::waitForAll();
        applyPreferredLanguage();
        driver.crash();
        QCOMPARE(driver.window->menuBar()->actions().first()->text(), fileMenu);
        QCOMPARE_NE(label(SettingGroup::Optimisation), "Optimisation");
    }
};

FATLINE_TEST(ShellTest);
#include "shell_test.moc"
