#pragma once

#include "app/gui/images/page.h"
#include "app/gui/models/background.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace fatline::gui {

/// One quantity by kernel and arch.
class KernelsPage : public Page {
    Q_OBJECT

public:
    KernelsPage();

    void setFilter(const QString& words);

private:
    /// The rows that the filter picks, in order.
    struct Selection {
        std::shared_ptr<const KernelTable> table; ///< for the chosen block size
        uint32_t blockSize = 0;
        std::vector<uint32_t> rows;
        size_t holes = 0;
        size_t spills = 0;
    };

    void refresh() override;
    void select();
    void showSelection(Selection selection);
    void chooseCell(int row, int column);
    Metric chosenMetric() const;

    QLineEdit* m_filter;
    QLineEdit* m_budget;
    QComboBox* m_metric;
    QComboBox* m_blockSize;
    QCheckBox* m_holes;
    QCheckBox* m_spills;
    Table* m_table;
    std::shared_ptr<const Selection> m_selection;
    Background m_selecting;
};

} // namespace fatline::gui
