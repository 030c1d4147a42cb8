#pragma once

#include "app/gui/images/shown_file.h"
#include "app/gui/models/background.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace fatline::gui {

class CodeView;

/// One kernel's resources and code. It is hidden until it has something to show.
class CodePane : public QWidget {
    Q_OBJECT

public:
    CodePane();

    void showKernel(const ShownFile& shown, const KernelCopy& copy);
    void dismiss();
    void setOffersSource(bool offers);

signals:
    void sourceWanted(const std::string& symbol, const std::string& arch);

private:
    QLabel* m_title;
    QLabel* m_facts;
    CodeView* m_code;
    QPushButton* m_source;
    std::string m_symbol, m_arch;
    Background m_listing;
};

} // namespace fatline::gui
