#pragma once

#include <QWidget>

class QBoxLayout;
class QGridLayout;

namespace fatline::gui {

class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

    /// Adds a button for each.
    void offer(const QList<QAction*>& starts);

signals:
    void projectWanted(const QString& folder);
    void exampleWanted(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QGridLayout* m_starts;
    QBoxLayout* m_recent;
};

} // namespace fatline::gui
