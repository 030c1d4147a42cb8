#pragma once

#include "app/gui/models/background.h"
#include "core/session/computer.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace fatline::session {
struct Survey;
} // namespace fatline::session

namespace fatline::gui {

class Table;

/// The binaries of folders and packages, against GPUs.
class LibraryList : public QWidget {
    Q_OBJECT

public:
    LibraryList();

    /// With none, it hides.
    void showPaths(const session::Computer& computer, const QStringList& paths);

signals:
    void fileChosen(const QString& path);

private:
    void read();
    void present(const std::shared_ptr<const session::Survey>& survey);

    QLineEdit* m_gpus;
    QLabel* m_verdict;
    Table* m_table;
    session::Computer m_computer;
    QStringList m_paths;
    std::shared_ptr<const session::Survey> m_survey;
    Background m_reading;
};

} // namespace fatline::gui
