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

private:
    void refresh() override;
    void sortKernels();

    QComboBox* m_measure;
    QLabel* m_summary;
    SizeMap* m_map;
    Table* m_table;
    std::shared_ptr<const std::vector<KernelSize>> m_kernels;
    Background m_sorting;
};

} // namespace fatline::gui
