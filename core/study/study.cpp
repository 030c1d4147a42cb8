#include "core/study/study.h"

#include "core/cmake/tool_run.h"
#include "core/diagnostics/explain.h"
#include "core/driver/clang/steps.h"
#include "core/driver/side_compile.h"
#include "core/images/image_file.h"
#include "core/images/kernel_name.h"
#include "core/process/environment.h"
#include "core/shortcuts/parts/parts.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/shortcuts/split.h"
#include "core/study/side_build.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

const std::string linesPrefix = "lines/";

StudiedKernels kernelsOf(const DeviceImage& image, const std::set<std::string>* wanted = nullptr) {
    StudiedKernels kernels;
    for (KernelRow& row : readKernelTable({&image, 1}).rows)
        if (!wanted || wanted->contains(row.name))
            kernels.push_back({std::move(row.name), std::move(row.copies.front())});
    return kernels;
}

std::string pinPath(const Study& study, const ArchCode& code) {
    return joinPath(study.folder, "pinned/" + digestOfFields({study.source, code.arch}));
}

void readPin(const Study& study, ArchCode& code) {
    const std::vector<DeviceImage> images = listImages(pinPath(study, code)).images;
    code.pinned = images.empty() ? std::nullopt : std::optional(images.front());
    code.pinnedKernels = code.pinned ? kernelsOf(*code.pinned) : StudiedKernels();
}

/// The jobs that lead from the source to one arch's machine code.
struct Route {
    std::string arch;
    std::vector<const Job*> own; ///< the source's
    const Job* link = nullptr;

    const Job* last() const { return link ? link : own.back(); }
};

class Student {
public:
    Student(const Project& project, Selection selection, const StudyRequest& request, std::string folder,
            std::stop_token stop)
        : m_project(project), m_selection(std::move(selection)), m_request(request), m_stop(std::move(stop)),
          m_study{absolutePath(joinPath(project.folder, request.source)), project.folder, std::move(folder)},
          m_plainFolder(joinPath(m_study.folder, "plain")), m_preferredTarget(std::exchange(m_selection.target, {})) {}

    Study take() {
        if (plan() && run())
            for (const Route& route : m_routes)
                read(route);
        return std::move(m_study);
    }

private:
    bool fail(Diagnostic error) {
        m_study.diagnostics.push_back(std::move(error));
        return false;
    }

    bool plan() {
        if (m_project.isCMake())
            m_selection.target = m_study.source;
        const TargetSettings* target = planAndFind();
        if (!target && !m_project.isCMake() && !m_selection.archs.empty())
            target = planOwnerAlone();
        if (!target)
            return false;
        for (const TargetId& arch : target->archIds())
            if (arch.vendor != Vendor::Cpu)
                m_study.allArchs.push_back(toString(arch));
        Strings archs = m_study.allArchs;
        if (llvm::is_contained(archs, m_request.arch))
            archs = {m_request.arch};
        else if (!m_request.arch.empty() && !archs.empty())
            archs.resize(1);
        if (!archs.empty() && isRelocatable() && !planForLink(archs))
            return false;
        for (const std::string& arch : archs)
            if (Route route = routeOf(arch); !route.own.empty())
                m_routes.push_back(std::move(route));
        return !m_routes.empty() ||
               fail(makeError("no-device-code", msg("'%1' is not compiled for a GPU", m_request.source)));
    }

    /// The GPUs that were asked for need not suit the other targets.
    const TargetSettings* planOwnerAlone() {
        const Study refused = std::exchange(m_study, {m_study.source, m_study.projectFolder, m_study.folder});
        const Strings archs = std::exchange(m_selection.archs, {});
        if (!planAndFind()) {
            m_study = refused;
            return nullptr;
        }
        m_selection.archs = archs;
        m_selection.target = m_study.target;
        return planAndFind();
    }

    /// A device link takes the other sources too, and may be one job for all archs.
    bool planForLink(const Strings& archs) {
        if (m_project.isCMake()) {
            m_selection.target.clear();
            return planAndFind();
        }
        const Job* link = routeOf(archs.front()).link;
        if (!link || archs.size() == m_study.allArchs.size())
            return true;
        m_selection.target = link->target;
        m_selection.archs = archs;
        return planAndFind();
    }

    const TargetSettings* planAndFind() {
        m_plan = planAside(m_project, m_selection, m_plainFolder, m_stop);
        const PlannedTarget* found = nullptr;
        const std::string real = realPath(m_study.source);
        for (const PlannedTarget& target : m_plan.targets)
            for (const CompiledObject& object : target.objects)
                if (fileName(object.source) == fileName(m_study.source) && !target.outputJob.empty() &&
                    realPath(joinPath(m_plan.folder, object.source)) == real &&
                    (!found || target.settings.name == m_preferredTarget)) {
                    found = &target;
                    m_source = object.source;
                }
        if (found) {
            m_preferredTarget = m_study.target = found->settings.name;
            m_study.usesNvcc = found->usesNvcc;
            m_study.isHip = found->settings.model.value == Model::Hip;
            return &found->settings;
        }
        m_study.settingsAreWrong = m_plan.settingsAreWrong || !hasErrors(m_plan.diagnostics);
        m_study.diagnostics = m_plan.diagnostics;
        if (!hasErrors(m_plan.diagnostics)) {
            fail(makeError("unknown-target", msg("no target compiles '%1'", m_request.source)));
            m_study.diagnostics.back().fix = msg("For a header, name a source that includes it.");
        }
        return nullptr;
    }

    Route routeOf(const std::string& arch) const {
        Route route{arch};
        std::set<std::string> reached;
        for (const Job& job : m_plan.graph.jobs()) {
            const bool isOwn = job.source == m_source && job.target == m_study.target;
            if (isOwn && job.parent.empty() && (job.arch == arch || job.runsWhole))
                route.own.push_back(&job);
            if (isOwn || llvm::any_of(job.needs, [&](const std::string& id) { return reached.contains(id); }))
                reached.insert(job.id);
        }
        for (const Job& job : llvm::reverse(m_plan.graph.jobs()))
            if (job.source.empty() && job.stage == Stage::DeviceLink && job.arch == arch)
                if (const Job* tool = job.parent.empty() ? &job : m_plan.graph.find(job.parent);
                    reached.contains(tool->id) && isRelocatable())
                    route.link = tool;
        return route;
    }

    bool isRelocatable() const {
        return llvm::any_of(m_plan.targets, [&](const PlannedTarget& target) {
            const TargetSettings& settings = target.settings;
            return settings.name == m_study.target && (settings.rdc.value || settings.model.value == Model::OpenMp);
        });
    }

    /// The split alone changes no code, and costs a process.
    std::vector<Job> asBuilt(std::vector<Job> jobs) const {
        const auto isInParts = [this](const Job& job) {
            return job.triple.starts_with("amdg") && isIncremental(m_plan, job);
        };
        Diagnostics notes;
        return llvm::any_of(jobs, isInParts) ? withParts(withSplitCompiles(std::move(jobs)), isInParts, notes) : jobs;
    }

    /// Both compiles share one prelude, which is thus worth having even for a single source.
    std::vector<Job> withCopiesForLines(std::vector<Job> jobs, const Plan& side) const {
        Steps copies = jobs;
        const std::string from = m_project.isCMake() ? m_plainFolder : pathBelow(m_plan.folder, m_plainFolder);
        renameFiles(copies, {{from + "/", parentPath(from) + "/" + linesPrefix}});
        for (Job& copy : copies) {
            copy.id.insert(0, linesPrefix);
            if (!copy.parent.empty())
                copy.parent.insert(0, linesPrefix);
        }
        llvm::append_range(copies, asBuilt(std::move(jobs)));
        jobs.clear();
        for (Job& job :
             withPreludes(std::move(copies), side, {joinPath(cacheFolder(), "preludes"), Examine::IfNeeded, m_stop})) {
            const bool isCopy = job.id.starts_with(linesPrefix) && job.stage != Stage::Prelude;
            if (isCopy)
                addLineTables(job, m_study.usesNvcc);
            jobs.push_back(std::move(job));
            if (isCopy && m_request.wantsIr &&
                joinPath(side.folder, jobs.back().source) == joinPath(m_plan.folder, m_source))
                if (std::optional<Job> ir = stoppingAtBitcode(jobs.back()))
                    jobs.push_back(std::move(*ir));
        }
        return jobs;
    }

    bool run() {
        std::vector<const Job*> goals;
        for (const Route& route : m_routes)
            llvm::append_values(goals, route.own.back(), route.last());
        m_side = withJobs(m_plan, sliceOf(m_plan.graph, goals), *goals.front());
        m_side.graph = JobGraph(m_request.findsLines ? withCopiesForLines(m_side.graph.jobs(), m_side)
                                                     : asBuilt(m_side.graph.jobs()));
        const auto note = [this](const BuildEvent& event) { m_printed[event.id] = event.output; };
        BuildResult result = runAside(m_side, m_study.folder, note, m_stop);
        std::erase_if(result.diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Note; });
        explainDiagnostics(result.diagnostics, m_side);
        if (m_project.isCMake())
            std::ranges::for_each(result.diagnostics, cmake::Rebase{m_side.folder, realPath(m_project.folder)});
        m_study.diagnostics = std::move(result.diagnostics);
        return result.ok || (result.stopped && fail(makeError("stopped", msg("stopped"))));
    }

    /// Among the outputs of the job with that id, and of the back end that was split off it.
    std::optional<DeviceImage> imageOf(const std::string& id, const std::string& arch,
                                       std::initializer_list<ImageKind> kinds) const {
        const Job* job = m_side.graph.find(id + "/codegen");
        job = job ? job : m_side.graph.find(id);
        if (job && !job->outputs.empty())
            for (const DeviceImage& image : listImages(joinPath(m_side.folder, job->outputs.front())).images)
                if (llvm::is_contained(kinds, image.kind) && (image.arch == arch || !job->arch.empty()))
                    return image;
        return std::nullopt;
    }

    void read(const Route& route) {
        const auto machineCode = {ImageKind::AmdgpuElf, ImageKind::Cubin};
        const std::optional<DeviceImage> shipped = imageOf(route.last()->id, route.arch, machineCode);
        if (!shipped) {
            fail(makeError("no-device-code", msg("nothing in this project turns '%1' into machine code for %2",
                                                 m_request.source, route.arch)));
            return;
        }
        ArchCode code{.arch = route.arch,
                      .shipped = *shipped,
                      .withLines = imageOf(linesPrefix + route.last()->id, route.arch, machineCode),
                      .linkedBy = route.link ? route.link->target : ""};
        for (const Job* job : route.own) {
            if (!code.ptx)
                code.ptx = imageOf(linesPrefix + job->id, route.arch, {ImageKind::Ptx});
            if (!code.ir)
                code.ir = imageOf(linesPrefix + job->id + "/ir", route.arch, {ImageKind::Bitcode});
            addRemarks(m_printed[linesPrefix + job->id], code.remarks);
        }
        std::set<std::string> own;
        if (route.link)
            if (const auto image =
                    imageOf(route.own.back()->id, route.arch,
                            {ImageKind::Bitcode, ImageKind::Cubin, ImageKind::Ptx, ImageKind::AmdgpuElf}))
                for (const StudiedKernel& kernel : kernelsOf(*image))
                    own.insert(kernel.name);
        code.kernels = kernelsOf(code.shipped, own.empty() ? nullptr : &own);
        readPin(m_study, code);
        m_study.archs.push_back(std::move(code));
    }

    void addRemarks(const std::string& printed, Diagnostics& remarks) const {
        std::set<std::pair<SourceLocation, std::string>> seen;
        for (Diagnostic& remark : remarksIn(printed)) {
            std::string& file = remark.location.file;
            file = absolutePath(joinPath(m_side.folder, file));
            if ((file == m_study.source || pathBelow(m_project.folder, file) != file) &&
                seen.emplace(remark.location, remark.message).second)
                remarks.push_back(std::move(remark));
        }
        std::ranges::sort(remarks, {}, &Diagnostic::location);
    }

    const Project& m_project;
    Selection m_selection;
    const StudyRequest& m_request;
    std::stop_token m_stop;
    Study m_study;
    std::string m_plainFolder;
    std::string m_preferredTarget;
    std::string m_source; ///< as the plan spells it
    Plan m_plan, m_side;
    std::vector<Route> m_routes;
    std::map<std::string, std::string> m_printed;
};

} // namespace

const StudiedKernel* findKernel(const StudiedKernels& kernels, std::string_view name) {
    const auto found = std::ranges::find(kernels, name, &StudiedKernel::name);
    return found == kernels.end() ? nullptr : &*found;
}

Study studyCode(const Project& project, const Selection& selection, const StudyRequest& request, std::stop_token stop,
                std::string folder) {
    const Result<std::string> usual = sideFolderOf(project, selection.profile, "code");
    if (!usual)
        return {.diagnostics = {usual.error()}, .settingsAreWrong = true};
    if (folder.empty())
        folder = *usual;
    return Student(project, selection, request, std::move(folder), std::move(stop)).take();
}

Status pin(Study& study) {
    for (ArchCode& code : study.archs) {
        const Result<Bytes> bytes = loadImage(code.shipped);
        if (Status written = bytes ? writeFileAtomically(pinPath(study, code), bytes->view) : bytes.error(); !written)
            return written;
        readPin(study, code);
    }
    return {};
}

Status unpin(Study& study) {
    for (ArchCode& code : study.archs) {
        if (Status removed = removeFile(pinPath(study, code)); !removed)
            return removed;
        readPin(study, code);
    }
    return {};
}

} // namespace fatline
