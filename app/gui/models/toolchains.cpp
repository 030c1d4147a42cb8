#include "app/gui/models/toolchains.h"

#include "app/gui/models/qt_text.h"

namespace fatline::gui {

void Toolchains::refresh() {
    m_work.start([](std::stop_token stop) { return session::doctor(stop); },
                 [this](session::DoctorReport report) {
                     m_report = std::move(report);
                     emit changed();
                 });
}

void Toolchains::need() {
    if (!m_report && !m_work.isBusy())
        refresh();
}

std::optional<QString> Toolchains::obstacle(const std::string& compiler, Model model,
                                            const std::string& processor) const {
    if (!m_report)
        return {};
    if (m_report->compilers.empty())
        return tr("No clang was found.");
    std::optional<QString> reason;
    bool isKnown = false;
    for (const session::CompilerReport& each : m_report->compilers) {
        if (!compiler.empty() && compiler != each.name && compiler != each.path)
            continue;
        isKnown = true;
        for (const session::ModelSupport& support : each.models) {
            if (support.model != model)
                continue;
            if (llvm::is_contained(support.processors, processor))
                return {};
            for (const session::Gap& gap : support.gaps)
                if (!reason && (gap.processors.empty() || llvm::is_contained(gap.processors, processor)))
                    reason = toQt(gap.reason + " " + gap.remedy).trimmed();
        }
    }
    if (isKnown && !reason)
        return tr("The model %1 cannot be built for %2.").arg(toQt(name(model)), toQt(processor));
    return reason;
}

} // namespace fatline::gui
