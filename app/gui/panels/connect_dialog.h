#pragma once

#include <QDialog>

class QComboBox;
class QLabel;

namespace fatline::gui {

class LinesEdit;

/// Asks for another computer's address and its set-up lines. It deletes itself.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    explicit ConnectDialog(QWidget* parent);
    void accept() override;

signals:
    void chosen(const QString& address);

private:
    QString address() const;
    void followAddress();

    QComboBox* m_address;
    LinesEdit* m_setUp;
    QLabel* m_refusal;
    bool m_setUpIsEdited = false;
};

} // namespace fatline::gui
