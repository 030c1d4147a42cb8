#pragma once

#include "app/gui/widgets/table.h"
#include "core/images/analysis/size_report.h"
#include "core/images/image_file.h"

#include <QCoreApplication>

namespace fatline::gui {

/// What has been read of the file so far. Pages and their background work share it, and nobody changes it.
struct ShownFile {
    std::shared_ptr<const ImageFile> file;
    std::shared_ptr<const KernelTable> kernels; ///< null while they are being read
    std::shared_ptr<const SizeReport> sizes;    ///< comes with the kernels
    std::shared_ptr<const std::vector<std::vector<const KernelCopy*>>> kernelsByImage; ///< points into `kernels`

    QString emptyText; ///< why a page has nothing to show
};

/// The words for kernels that several pages use.
class KernelText {
    Q_DECLARE_TR_FUNCTIONS(KernelText)

public:
    /// "32", "4000 B", "50%"; a dash if the image does not record it.
    static QString value(const KernelCopy& copy, Metric metric);

    /// All that is recorded, as "Registers: 32" and so on.
    static QStringList facts(const KernelCopy& copy);

    static QString bytes(uint64_t count);

    /// The first few messages, with their fixes.
    static QString problems(const Diagnostics& diagnostics);
};

} // namespace fatline::gui
