#pragma once

#include "app/gui/panels/settings/setting_field.h"

class QComboBox;
class QLineEdit;

namespace fatline::gui {

/// The -Xoffload-linker arguments of a table and of the device tables below it, each with its scope and its reach.
class LinkerArgumentsField : public SettingField {
    Q_OBJECT

public:
    static constexpr std::string_view key = "offload_linker_args";

    LinkerArgumentsField(Workspace& workspace, const Setting& setting);
    void showOutcome() override;

private:
    using Lists = std::map<std::string, Strings>; ///< by arch or triple; the empty scope is the table itself
    struct Row {
        QWidget* widget;
        QLineEdit* argument;
        QComboBox* scope;
        QLabel* reach;
    };

    void showValue(const SettingValue* own, const SettingValue* inherited) override;
    Strings tableOf(const std::string& scope) const;
    Lists writtenLists() const;
    Lists shownLists() const;
    void addRow(const std::string& argument, const std::string& scope);
    void offerScopes(QComboBox* box, const QString& chosen) const;
    void write(bool isTyping);
    void showReach(const Row& row) const;

    QLabel* m_inherited;
    QBoxLayout* m_column;
    std::vector<Row> m_rows;
};

} // namespace fatline::gui
