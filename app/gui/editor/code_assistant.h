#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QComboBox;
class QCompleter;
class QLabel;
class QStandardItemModel;

namespace fatline::gui {

class SourceEditor;

/// Brings what clangd knows into one editor, and is the strip below it that says whose view of the code that is.
class CodeAssistant : public QWidget {
    Q_OBJECT

public:
    CodeAssistant(Workspace& workspace, TextFile& file, SourceEditor& editor);

    void complete();
    void goToDefinition();
    void findReferences();
    /// What the mouse would show at the cursor.
    void explain();

private:
    void showState();
    void followTyping();
    void offer(const QJsonValue& result, int start);
    void insertCompletion(const QModelIndex& chosen);
    void hover(const QTextCursor& place, const QPoint& onScreen, const QString& problem);
    QTextCursor rangeAt(const QJsonValue& range) const;
    int startOfWord() const;

    Workspace& m_workspace;
    LanguageServer& m_server;
    TextFile& m_file;
    SourceEditor& m_editor;
    QComboBox* m_arch;
    QLabel* m_state;
    QStandardItemModel* m_offers;
    QCompleter* m_completer;
    QTimer m_pause;
};

} // namespace fatline::gui
