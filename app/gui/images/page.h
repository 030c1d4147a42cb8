#pragma once

#include "app/gui/images/shown_file.h"

#include <QWidget>

namespace fatline::gui {

/// One tab of the Images view.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Called when the file is closed, when its images are listed, and when its kernels have been read.
    void showFile(const ShownFile& shown) {
        m_shown = shown;
        refresh();
    }

signals:
    void kernelChosen(const fatline::KernelCopy& copy);

protected:
    const ShownFile& shown() const { return m_shown; }
    virtual void refresh() = 0;

private:
    ShownFile m_shown;
};

} // namespace fatline::gui
