#pragma once

#include "app/gui/models/background.h"
#include "core/session/doctor.h"

#include <QObject>

namespace fatline::gui {

/// What `doctor` found, kept for the toolchains page and the GPU picker.
class Toolchains : public QObject {
    Q_OBJECT

public:
    void refresh();
    /// Searches unless it has. The first search compiles probes, so it waits until someone wants the answer.
    void need();
    /// None until the first search has ended.
    const std::optional<session::DoctorReport>& report() const { return m_report; }

    /// Why `compiler` (a name or a path; empty: any) cannot build that; none if it can, or if that is not known.
    std::optional<QString> obstacle(const std::string& compiler, Model model, const std::string& processor) const;

signals:
    void changed();

private:
    std::optional<session::DoctorReport> m_report;
    Background m_work;
};

} // namespace fatline::gui
