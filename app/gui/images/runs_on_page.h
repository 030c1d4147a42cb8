#pragma once

#include "app/gui/images/page.h"
#include "app/gui/models/background.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace fatline {
struct RunsOn;
}

namespace fatline::gui {

/// What loads on a GPU that the user names.
class RunsOnPage : public Page {
    Q_OBJECT

public:
    RunsOnPage();

    /// With only the images that the named GPU needs.
    void savePrunedCopy(const QString& path);

private:
    void refresh() override;
    void showVerdict(const RunsOn& verdict);

    QComboBox* m_gpu;
    QPushButton* m_prune;
    QLabel* m_summary;
    QLabel* m_notes;
    Table* m_table;
    Background m_judging;
    Background m_pruning;
};

} // namespace fatline::gui
