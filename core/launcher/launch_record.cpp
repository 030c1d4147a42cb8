#include "core/launcher/launch_record.h"

#include "core/build/record/build_record.h"
#include "core/build/record/record_file.h"
#include "core/diagnostics/tool_output.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

class Renamer {
public:
    Renamer(const RecordEntry& entry, const std::vector<WantedFile>& files, const std::string& buildFolder)
        : m_workingFolder(entry.workingFolder), m_buildFolder(buildFolder), m_files(files) {
        std::string output = entry.targets.front().output;
        renamePath(output);
        for (const Job& job : entry.jobs)
            if (job.stage != Stage::Prelude)
                m_ids[job.id] = output + "/" + job.id;
    }

    void rename(RecordEntry& entry) const {
        for (PlannedTarget& target : entry.targets) {
            renamePath(target.output);
            renameId(target.outputJob);
        }
        for (Job& job : entry.jobs) {
            renameId(job.id);
            renamePath(job.source);
            for (std::string& path : llvm::concat<std::string>(job.inputs, job.outputs))
                renamePath(path);
        }
        for (BuildEvent& event : entry.events) {
            renameId(event.id);
            event.output = withoutColours(event.output);
        }
        for (Diagnostic& diagnostic : entry.result.diagnostics) {
            renamePath(diagnostic.location.file);
            for (DiagnosticNote& note : diagnostic.notes)
                renamePath(note.location.file);
            for (std::string& id : diagnostic.jobs)
                renameId(id);
            diagnostic.toolText = withoutColours(diagnostic.toolText);
        }
    }

private:
    void renameId(std::string& id) const {
        if (const auto found = m_ids.find(id); found != m_ids.end())
            id = found->second;
    }

    void renamePath(std::string& path) const {
        if (const auto file = std::ranges::find(m_files, path, &WantedFile::made); file != m_files.end())
            path = file->path;
        // A link and a compile may reach one object by different ways.
        if (const std::string whole = joinPath(m_workingFolder, path); !path.empty())
            path = pathBelow(m_buildFolder, joinPath(realPath(parentPath(whole)), fileName(whole)));
    }

    std::string m_workingFolder;
    const std::string& m_buildFolder;
    const std::vector<WantedFile>& m_files;
    std::map<std::string, std::string> m_ids;
};

} // namespace

std::string entryText(RecordEntry entry, const std::vector<WantedFile>& files, const OuterBuild& build) {
    entry.workingFolder = realPath(absolutePath("."));
    Renamer(entry, files, build.folder).rename(entry);
    const EntryLabel label{build.run, build.tool.empty() ? "fatline cc" : build.tool, build.folder,
                           entry.targets.front().output, entry.label.started};
    const Plan plan{.targets = std::move(entry.targets), .graph = JobGraph(std::move(entry.jobs))};
    return labelLine(label) + graphLine(plan, entry.workingFolder) + outcomeLine(entry.events, entry.result);
}

void recordLaunch(std::string_view entry, const std::string& path) {
    std::ignore = appendToRecordFile(path, entry, joinPath(launcherFolder(), "locks/" + digestOf(path)));
}

std::string recordPathOf(const OuterBuild& build, const std::string& chosen) {
    return absolutePath(joinPath(build.folder, chosen.empty() ? recordFileName : chosen));
}

} // namespace fatline
