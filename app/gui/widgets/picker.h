#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace fatline::gui {

/// A list that narrows as one types, for the keyboard. It deletes itself.
class Picker : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString name; ///< a match here counts for more
        QString detail;
        QString keys;
        bool isEnabled = true;
    };

    Picker(QWidget* parent, const QString& purpose);

    void setEntries(QList<Entry> entries);
    void accept() override;

signals:
    void picked(qsizetype entry);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();

    QList<Entry> m_entries;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace fatline::gui
