#pragma once

#include <QWidget>

class QBoxLayout;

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
    QBoxLayout *m_starts, *m_recent;
};

} // namespace fatline::gui
