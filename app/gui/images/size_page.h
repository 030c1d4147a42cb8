#pragma once

#include "app/gui/images/page.h"
#include "app/gui/models/background.h"

class QComboBox;
class QLabel;

namespace fatline::gui {

class SizeMap;

/// Where the bytes go, as a picture and as a list.
class SizePage : public Page {
    Q_OBJECT

public:
    SizePage();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh() override;
    void measure();
    void sortKernels();

    QComboBox* m_measure;
    QLabel* m_summary;
    SizeMap* m_map;
    Table* m_table;
    std::shared_ptr<const std::vector<KernelSize>> m_kernels;
    Background m_sorting;
    Background m_measuring;
    bool m_isMeasured = false;
};

} // namespace fatline::gui
