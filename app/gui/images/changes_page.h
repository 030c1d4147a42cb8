#pragma once

#include "app/gui/images/page.h"
#include "app/gui/models/background.h"
#include "core/images/analysis/comparison.h"

#include <QDateTime>

class QLabel;
class QPushButton;

namespace fatline::gui {

/// How the file differs from the build before, or from another file.
class ChangesPage : public Page {
    Q_OBJECT

public:
    ChangesPage();

    /// Takes the shown file, whose kernels have been read, for a build's output.
    void compareWithBuildBefore();
    void compareWithFile(const QString& path, bool scan);

signals:
    void fileWanted();
    void countChanged(size_t changes);

private:
    struct Build {
        QDateTime time;
        std::shared_ptr<const KernelTable> kernels;
    };
    struct History {
        Build before;
        Build last;
    };

    void refresh() override;
    void showNothing(const QString& why);
    void showComparison(std::shared_ptr<const Comparison> comparison, const QString& baseline);
    void chooseChange(int row);

    QPushButton* m_compare;
    QPushButton* m_copy;
    QLabel* m_summary;
    Table* m_table;
    std::shared_ptr<const Comparison> m_comparison;
    std::map<std::string, History> m_histories; ///< by the output's path
    Background m_recording;
    Background m_comparing;
};

} // namespace fatline::gui
