#include "app/gui/editor/code_assistant.h"
#include "app/gui/editor/editor_page.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/preferences_dialog.h"
#include "app/gui/panels/search_panel.h"
#include "app/gui/shell/docks.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/menus.h"
#include "app/gui/shell/opener.h"
#include "app/gui/shell/pages.h"
#include "app/gui/widgets/picker.h"

#include <QMenuBar>

namespace fatline::gui {

void Menus::addEditMenu(QMenu* menu) {
    Pages* pages = &m_window.pages();
    const auto hasDocument = [this] { return currentDocument() != nullptr; };
    add(menu, "undo", tr("&Undo"), QKeySequence::Undo, [this] { currentDocument()->undo(); }, hasDocument);
    add(
        menu, "redo", tr("&Redo"), {}, [this] { currentDocument()->redo(); }, hasDocument)
        ->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addSeparator();
    // The widget with the focus takes these keys first; the entries are for those who use the menu.
    const auto addClipboard = [&](const QString& text, const QKeySequence& shortcut, const char* slot) {
        add(menu, slot, text, shortcut, [slot] {
            QWidget* focused = QApplication::focusWidget();
            if (qobject_cast<QLineEdit*>(focused) || qobject_cast<QPlainTextEdit*>(focused))
                QMetaObject::invokeMethod(focused, slot);
        })->setShortcutContext(Qt::WidgetShortcut);
    };
    addClipboard(tr("Cu&t"), QKeySequence::Cut, "cut");
    addClipboard(tr("&Copy"), QKeySequence::Copy, "copy");
    addClipboard(tr("&Paste"), QKeySequence::Paste, "paste");
    menu->addSeparator();
    const auto isEditing = [=] { return pages->currentEditor() != nullptr; };
    add(
        menu, "search", tr("&Find and Replace…"), QKeySequence::Find, [=] { pages->startFinding(); },
        [=] { return pages->canFind(); });
    add(menu, "findNext", tr("Find &Next"), Qt::Key_F3, [=] { pages->currentEditor()->findNext(); }, isEditing);
    add(
        menu, "findPrevious", tr("Find Pre&vious"), QKeySequence("Shift+F3"),
        [=] { pages->currentEditor()->findNext(true); }, isEditing);
    add(
        menu, "goToLine", tr("&Go to Line…"), QKeySequence("Ctrl+L"), [=] { pages->currentEditor()->askForLine(); },
        isEditing);
    add(
        menu, "findInFiles", tr("Find in F&iles…"), QKeySequence("Ctrl+Shift+F"),
        [=, this] {
            const EditorPage* page = pages->currentEditor();
            m_window.docks().reveal(Docks::Search);
            m_window.docks().search().startWith(
                page ? page->editor().textCursor().selectedText().section(QChar::ParagraphSeparator, 0, 0) : QString());
        },
        [this] { return m_window.workspace().document.isOpen(); });
    menu->addSeparator();
    add(menu, "preferences", tr("Pre&ferences…"), QKeySequence("Ctrl+,"), [this] {
        showPreferences();
    })->setMenuRole(QAction::PreferencesRole);
}

void Menus::addCodeMenu(QMenu* menu) {
    Editors* editors = &m_window.pages().editors();
    const auto addAssisted = [&](const char* name, const QString& text, const char* keys,
                                 void (CodeAssistant::*effect)()) {
        add(
            menu, name, text, QKeySequence(keys), [=] { (editors->current()->assistant()->*effect)(); },
            [=] { return editors->current() && editors->current()->assistant(); });
    };
    const auto addPlain = [&](const char* name, const QString& text, const char* keys, void (SourceEditor::*effect)()) {
        add(
            menu, name, text, QKeySequence(keys), [=] { (editors->current()->editor().*effect)(); },
            [=] { return editors->current() != nullptr; });
    };
    addAssisted("complete", tr("&Complete"), "Ctrl+Space", &CodeAssistant::complete);
    addAssisted("definition", tr("Go to &Definition"), "F12", &CodeAssistant::goToDefinition);
    addAssisted("references", tr("Find &References"), "Shift+F12", &CodeAssistant::findReferences);
    addAssisted("explain", tr("&What Is This?"), "Ctrl+K", &CodeAssistant::explain);
    add(menu, "goBack", tr("Go &Back"), QKeySequence("Alt+Left"), [=] { editors->goBack(); });
    menu->addSeparator();
    addPlain("comment", tr("Co&mment or Uncomment"), "Ctrl+/", &SourceEditor::toggleComment);
    addPlain("bracket", tr("Go to the M&atching Bracket"), "Ctrl+M", &SourceEditor::goToMatchingBracket);
}

void Menus::pickFile() {
    auto* picker = new Picker(&m_window, tr("Go to a file"));
    m_listing.start(
        [project = m_window.workspace().document.snapshot()](const std::stop_token& stop) {
            QList<Picker::Entry> entries;
            for (const std::string& file : project.computer.ask<&session::projectFiles>(project.request.folder, stop))
                entries.push_back({nameOf(toQt(file)), toQt(file).section('/', 0, -2)});
            return entries;
        },
        [this, open = QPointer(picker)](const QList<Picker::Entry>& entries) {
            if (!open)
                return;
            connect(open, &Picker::picked, this, [this, entries](qsizetype at) {
                m_window.opener().openFile(
                    joinedPath(joinedPath(m_window.workspace().folder(), entries[at].detail), entries[at].name));
            });
            open->setEntries(entries);
        });
    picker->open();
}

void Menus::pickCommand() {
    QList<Picker::Entry> entries;
    QList<QPointer<QAction>> actions;
    const std::function<void(const QList<QAction*>&, const QStringList&)> gather = [&](const QList<QAction*>& some,
                                                                                       const QStringList& path) {
        for (QAction* action : some) {
            if (action->menu()) {
                gather(action->menu()->actions(), path + QStringList{action->iconText()});
            } else if (!action->isSeparator()) {
                entries.push_back({action->iconText(), path.join(" › "),
                                   action->shortcut().toString(QKeySequence::NativeText), action->isEnabled()});
                actions << action;
            }
        }
    };
    gather(m_window.menuBar()->actions(), {});
    auto* picker = new Picker(&m_window, tr("Find a command"));
    picker->setEntries(entries);
    // Once the picker is gone, and the keyboard is back where it was.
    connect(
        picker, &Picker::picked, this,
        [actions](qsizetype at) {
            if (actions[at])
                actions[at]->trigger();
        },
        Qt::QueuedConnection);
    picker->open();
}

void Menus::showPreferences() {
    auto* dialog = new PreferencesDialog(&m_window);
    connect(dialog, &PreferencesDialog::changed, &m_window.workspace(), &Workspace::preferencesChanged);
    connect(dialog, &PreferencesDialog::languageChanged, &m_window, &MainWindow::prepareRestart, Qt::QueuedConnection);
    dialog->open();
}

} // namespace fatline::gui
