#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace fatline::gui {

/// One setting of one table: its label, an editor, and what there is to say about the value.
class SettingField : public QWidget {
    Q_OBJECT

public:
    const Setting& setting() const { return m_setting; }

    /// Shows what the document holds in that table.
    void showTable(const Strings& table);
    /// Shows what the plan made of the value.
    virtual void showOutcome();

protected:
    SettingField(Workspace& workspace, const Setting& setting);

    /// `beside` shares the label's line and `below` goes under it; either may be null.
    void assemble(QWidget* beside, QWidget* below);
    /// It must not call commit().
    virtual void showValue(const SettingValue* own, const SettingValue* inherited) = 0;
    /// None removes the key. A value that is wrong is not written, and the field says why.
    void commit(const std::optional<SettingValue>& value, bool isTyping = false);
    void commit(const SettingEdit& edit, bool isTyping);
    /// Writes whatever the outcome, for values that are only right after several steps.
    void commitAll(const std::vector<SettingEdit>& edits);
    void showRefusal(const Status& done);

    Workspace& workspace() const { return m_workspace; }
    const Project& project() const { return m_workspace.document.project(); }
    const Strings& table() const { return m_table; }
    /// The planned target that the table is about, or else the last; null if there is none.
    const PlannedTarget* plannedTarget() const;
    /// True while the editor holds what the user is typing, and must be left alone.
    bool isTyping() const { return m_isTyping; }

    /// Lets Ctrl+Z in an editor reach the window, which undoes in the document.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const WrittenValue* written() const { return project().written(m_table, m_setting.key); }
    const Diagnostic* problem() const;
    QString remark() const;
    void fillMenu(QMenu* menu);

    Workspace& m_workspace;
    const Setting& m_setting;
    Strings m_table;
    QString m_refusal;
    bool m_isTyping = false;
    QLabel *m_label, *m_note;
    QToolButton* m_state;
};

/// The editor that suits the setting's type.
SettingField* makeSettingField(Workspace& workspace, const Setting& setting);

} // namespace fatline::gui
