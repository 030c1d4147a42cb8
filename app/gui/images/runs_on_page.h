#pragma once

#include "app/gui/images/page.h"
#include "app/gui/models/background.h"

class QComboBox;
class QLabel;

namespace fatline {
struct RunsOn;
}

namespace fatline::gui {

/// What loads on a GPU that the user names.
class RunsOnPage : public Page {
    Q_OBJECT

public:
    RunsOnPage();

private:
    void refresh() override;
    void showVerdict(const RunsOn& verdict);

    QComboBox* m_gpu;
    QLabel* m_summary;
    QLabel* m_notes;
    Table* m_table;
    Background m_judging;
};

} // namespace fatline::gui
