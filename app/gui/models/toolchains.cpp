#include "app/gui/models/toolchains.h"

#include "app/gui/models/qt_text.h"

namespace fatline::gui {

void Toolchains::followMove() {
    if (std::exchange(m_report, std::nullopt) || m_work.isBusy())
        refresh();
}

void Toolchains::refresh() {
    m_work.start(
        [computer = m_computer](std::stop_token stop) {
            session::DoctorReport report = computer.ask<&session::doctor>(stop);
            return std::pair(std::move(report), computer.ask<&session::addedToolchainPaths>());
        },
        [this](std::pair<session::DoctorReport, Strings> found) {
            std::tie(m_report, m_addedPaths) = std::move(found);
            emit changed();
        });
}

void Toolchains::need() {
    if (!m_report && !m_work.isBusy())
        refresh();
}

std::optional<QString> Toolchains::obstacle(const std::string& compiler, std::optional<Model> model,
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
            if (model ? support.model != *model : support.model == Model::Standalone)
                continue;
            if (llvm::is_contained(support.processors, processor))
                return {};
            for (const session::Gap& gap : support.gaps)
                if (!reason && (gap.processors.empty() || llvm::is_contained(gap.processors, processor)))
                    reason = toQt(gap.reason + " " + gap.remedy).trimmed();
        }
    }
    if (isKnown && !reason)
        return model ? tr("The model %1 cannot be built for %2.").arg(toQt(name(*model)), toQt(processor))
                     : tr("No compiler here can build for %1.").arg(toQt(processor));
    return reason;
}

} // namespace fatline::gui
