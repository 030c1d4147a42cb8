#pragma once

#include "app/gui/editor/editor_page.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/pages.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

class QAbstractItemView;
class QComboBox;

#define REQUIRE_CLANG() REQUIRE_INSTALLED(!fatline::test::program("clang-22").empty(), "clang 22")
#define REQUIRE_HIP() REQUIRE_INSTALLED(!fatline::test::rocmDeviceLibraries().empty(), "HIP")

/// Long enough for a first probe of the toolchains on a busy computer.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 300'000)

namespace fatline::test {

inline constexpr std::string_view hostProject = "version = 1\n[targets.app]\nmodel = \"host\"\nsources = [\"*.c\"]\n";

/// The real window with fresh preferences, and a folder for its project. Every model in it is under the model tester.
class WindowDriver {
public:
    WindowDriver();

    /// Writes the project file and opens the folder.
    void open(std::string_view projectFile);
    /// Waits until nothing is being planned, built or run.
    void settle();
    /// Presses Ctrl+B, and waits for the end.
    void build();
    /// Closes the window and starts another with the same preferences.
    void restart();
    /// The same without a chance to close.
    void crash();
    void destroyWindow();

    template <typename Widget>
    Widget* find(const QString& name, QObject* within = nullptr) const {
        const QList<Widget*> all = (within ? within : window.get())->template findChildren<Widget*>(name);
        if (all.isEmpty())
            qFatal("nothing is named %s", qPrintable(name));
        if constexpr (std::derived_from<Widget, QWidget>)
            for (Widget* each : all)
                if (each->isVisible())
                    return each;
        return all.first();
    }

    /// The editor of a setting in the form.
    template <typename Widget>
    Widget* field(const QString& key) const {
        return find<QWidget>("setting:" + key)->findChild<Widget*>();
    }

    void click(const QString& button, QObject* within = nullptr) const;
    void press(const QString& shortcut) const;
    void trigger(const QString& action) const;
    QString text(const QString& label, QObject* within = nullptr) const;
    /// The contents of the list with that name.
    QString shown(const QString& view) const;
    std::string projectText() const;
    gui::Workspace& workspace() const { return window->workspace(); }

    Scratch scratch;
    std::unique_ptr<gui::MainWindow> window;

private:
    void start();

    std::vector<std::unique_ptr<QObject>> m_testers;
};

/// Picks the entry that starts with that text, as a user does.
void choose(QComboBox* box, const QString& text);
/// Replaces a field's text, key by key.
void type(QWidget* field, const QString& text);
/// Every cell, a row to a line.
QString contents(const QAbstractItemModel* model, const QModelIndex& parent = {});
/// Clicks the first row that holds the text, and returns it.
QModelIndex clickRow(QAbstractItemView* view, const QString& text);

/// Presses a button of the dialog that is open.
void answer(const QString& caption);

// Each of these answers the next modal dialog, once it is there.
void answerWithButton(const QString& caption);
void answerWithText(const QString& text);

/// Opens the project's file at that place.
gui::SourceEditor& edit(const WindowDriver& driver, const std::string& file, int line = 1, int column = 1);

} // namespace fatline::test
