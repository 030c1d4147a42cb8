#include "core/build/record/recorder.h"

#include "core/build/record/build_record.h"
#include "core/build/record/record_file.h"
#include "core/store/build_state.h"
#include "core/support/path.h"

namespace fatline {

std::string projectRecordPath(const std::string& projectFolder) {
    return joinPath(parentPath(stateFolder(projectFolder)), recordFileName);
}

void Recorder::note(const BuildEvent& event) {
    const bool isUpToDate = event.status == JobStatus::UpToDate;
    if (!isUpToDate && !m_graph.valid())
        m_graph = std::async(std::launch::async, [this] { return graphLine(m_plan, {}); });
    if (event.status != JobStatus::Running && (!isUpToDate || !event.output.empty()))
        m_events.push_back(event);
}

void Recorder::save(BuildResult result) {
    if (!m_graph.valid())
        return;
    result.duration =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now() - m_started);
    const EntryLabel label{.builtBy = "fatline build", .folder = m_plan.folder, .started = m_started};
    std::ignore = writeRecordFile(projectRecordPath(m_plan.folder),
                                  labelLine(label) + m_graph.get() + outcomeLine(m_events, result));
}

} // namespace fatline
