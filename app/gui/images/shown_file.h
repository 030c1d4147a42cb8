#pragma once

#include "app/gui/widgets/table.h"
#include "core/session/binary.h"
#include "core/session/computer.h"

#include <QCoreApplication>

namespace fatline::gui {

/// What has been read of the file so far. Pages and their background work share it, and nobody changes it.
struct ShownFile : session::Binary {
    session::Computer computer;
    std::shared_ptr<const std::vector<std::vector<const KernelCopy*>>> kernelsByImage; ///< points into `kernels`

    QString emptyText; ///< why a page has nothing to show

    template <auto Operation>
    auto ask(auto&&... more) const {
        return computer.ask<Operation>(name, std::forward<decltype(more)>(more)...);
    }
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
