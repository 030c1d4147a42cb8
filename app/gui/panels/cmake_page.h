#pragma once

#include "app/gui/models/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace fatline::gui {

class CodeView;

/// Where and how CMake configures, its variables, and the lines that would make the settings permanent.
class CMakePage : public QWidget {
    Q_OBJECT

public:
    explicit CMakePage(Workspace& workspace);

private:
    QCheckBox* makeSwitch(const char* key);
    void follow();
    void commit(const std::string& key, std::optional<SettingValue> value);
    void commitText(const std::string& key, const QString& text);

    Workspace& m_workspace;
    QComboBox *m_preset, *m_folder;
    std::map<std::string, QCheckBox*> m_switches;
    CodeView* m_lines;
};

} // namespace fatline::gui
