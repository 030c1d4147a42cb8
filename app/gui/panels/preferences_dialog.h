#pragma once

#include <QDialog>

namespace fatline::gui {

/// Each change takes effect at once, but for the language, which does when the dialog closes. It deletes itself.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

signals:
    void changed();
    void languageChanged();
};

} // namespace fatline::gui
