#pragma once

#include "app/gui/panels/settings/setting_field.h"

class QComboBox;

namespace fatline::gui {

/// The project file as a form, one table at a time.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(Workspace& workspace);
    QSize sizeHint() const override { return {44 * fontMetrics().averageCharWidth() + 30, 500}; }

private:
    struct Section {
        QWidget* widget;
        std::vector<SettingField*> fields;
    };

    void addSection(QBoxLayout* form, const QString& title, bool isOpen,
                    const std::function<bool(const Setting&)>& takes);
    std::vector<Strings> offeredTables() const;
    void offerTables();
    void followDocument();
    void showTable(const Strings& table);
    void fillTableMenu(QMenu* menu);
    void askForTable(const QString& question, Strings parent, const QStringList& suggestions = {});

    Workspace& m_workspace;
    Strings m_table;
    std::vector<Strings> m_tables;
    std::vector<Section> m_sections;
    QComboBox* m_scope;
    QLabel* m_banner;
};

} // namespace fatline::gui
