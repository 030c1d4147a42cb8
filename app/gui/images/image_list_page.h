#pragma once

#include "app/gui/images/page.h"

namespace fatline::gui {

/// The images, and the kernels of the selected one.
class ImageListPage : public Page {
    Q_OBJECT

public:
    ImageListPage();

    /// Selects the first image for it, now or once there is one.
    void selectArch(const QString& arch);
    std::optional<size_t> selectedImage() const;

private:
    void refresh() override;
    void showKernels();

    Table* m_images;
    Table* m_kernels;
    std::vector<uint32_t> m_order;
    std::optional<size_t> m_selected;
    std::string m_wantedArch;
};

} // namespace fatline::gui
