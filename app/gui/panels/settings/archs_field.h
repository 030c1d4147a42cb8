#pragma once

#include "app/gui/panels/settings/setting_field.h"

class QButtonGroup;

namespace fatline::gui {

/// One entry of `archs`, with a switch for each feature that its processor has.
class ArchCard : public QWidget {
    Q_OBJECT

public:
    ArchCard();
    void setArch(const std::string& arch);

signals:
    void changed(const std::string& arch);
    void removed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Switch {
        Feature TargetId::* feature;
        QWidget* row;
        QButtonGroup* choices;
    };
    Switch makeSwitch(const char* name, Feature TargetId::* feature);

    TargetId m_id;
    QLabel *m_name, *m_products;
    Switch m_xnack, m_sramecc;
};

class ArchsField : public SettingField {
    Q_OBJECT

public:
    ArchsField(Workspace& workspace, const Setting& setting);

private:
    void showValue(const SettingValue* own, const SettingValue* inherited) override;
    void pick();
    /// A project's only target changes the list that it inherits, and does not get a second.
    Strings listsTable() const;
    void write(const Strings& archs);
    void change(size_t at, const std::string& arch);

    Strings m_archs;
    QBoxLayout* m_column;
    std::vector<ArchCard*> m_cards; ///< kept from one value to the next, and so is the keyboard's focus
};

} // namespace fatline::gui
