#include "core/shortcuts/prelude/examination.h"

#include "core/driver/clang/frontend_command.h"
#include "core/driver/fingerprint.h"
#include "core/process/cache_files.h"
#include "core/process/environment.h"
#include "core/process/file_lock.h"
#include "core/process/machine_limits.h"
#include "core/process/process.h"
#include "core/shortcuts/prelude/declarations.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace fatline {

auto fieldsOf(MaybeConst<Examination> auto& examination) {
    return std::tie(examination.isUsable, examination.extent.installed, examination.extent.own, examination.hazard,
                    examination.endsBefore, examination.respellings);
}

namespace {

using llvm::StringRef;
using Kind = Hazard::Kind;

/// Raise it when the rules come to allow less.
constexpr int rulesVersion = 1;

constexpr std::string_view headerName = "fatline-examined.prelude";
constexpr std::string_view sectionMark = "#pragma fatline section\n";
constexpr std::string_view keptMacro = "fatline_kept";

/// What one run of the preprocessor showed.
struct Findings {
    Hazard hazard;
    std::optional<size_t> firstUnguarded; ///< among the installed lines
    bool hasNewMacros = false;
    Strings respellings;
};

class Examiner {
public:
    Examiner(const Job& job, const PreludeLines& lines, const std::string& folder, std::string workFolder,
             std::stop_token stop)
        : m_job(job), m_lines(lines), m_folder(folder), m_workFolder(std::move(workFolder)), m_stop(std::move(stop)) {}

    /// What is cut off may have closed what stays, so the rest is examined again.
    Examination take() {
        m_result.extent = m_lines.wholeExtent();
        while (m_result.isUsable && !m_stop.stop_requested()) {
            Findings findings = examineOnce();
            m_result.respellings = std::move(findings.respellings);
            if (findings.firstUnguarded)
                m_result.extent.installed = *findings.firstUnguarded;
            else if (findings.hazard)
                endBefore(std::move(findings.hazard));
            else if (!findings.hasNewMacros)
                break;
        }
        return std::move(m_result);
    }

    Basis basis;

private:
    void endBefore(Hazard hazard) {
        PreludeExtent& extent = m_result.extent;
        const auto line = static_cast<size_t>(hazard.line);
        m_result.isUsable = hazard.line != Hazard::beforeFirstLine;
        m_result.endsBefore = !m_result.isUsable        ? ""
                              : line < extent.installed ? m_lines.installed[line].spelling
                                                        : m_lines.own[line - extent.installed].spelling;
        if (m_result.isUsable)
            extent = line < extent.installed ? PreludeExtent{line, 0}
                                             : PreludeExtent{extent.installed, line - extent.installed};
        m_result.hazard = std::move(hazard);
    }

    /// Where a hazard is put that has no place in the text.
    int lastLayer() const {
        const PreludeExtent& extent = m_result.extent;
        return extent.own > 0 ? static_cast<int>(extent.installed) : extent.installed > 0 ? 0 : Hazard::beforeFirstLine;
    }

    /// Three sections: the lines; those again that the user's header will include a second time; and for each doubtful
    /// macro a pop, which changes it only if a push was left.
    std::string probeText() const {
        const auto marked = [](std::span<const PreludeLine> lines) {
            std::string text;
            for (const PreludeLine& line : lines)
                text.append(nextLineMark).append(headerText({&line, 1}));
            return text;
        };
        const auto installed = std::span(m_lines.installed).first(m_result.extent.installed);
        std::string text = marked(installed) + marked(std::span(m_lines.own).first(m_result.extent.own));
        text.append(sectionMark).append(marked(installed.subspan(std::min(installed.size(), m_lines.directCount()))));
        text.append(sectionMark);
        for (const std::string& name : llvm::make_first_range(m_macros))
            text.append("#undef " + name + "\n#define " + name + " ")
                .append(keptMacro)
                .append("\n#pragma pop_macro(\"" + name + "\")\n")
                .append(nextLineMark)
                .append(name + "\n");
        return text;
    }

    /// The header is read as if it lay beside the source, where the real prelude has that folder on its search path.
    /// Here the folder is on the path under a spelling of its own, which shows any header that is found through it.
    Command command(const std::string& header, const std::string& besideFolder, const std::string& output) const {
        Job job = m_job;
        std::string input = header;
        if (!besideFolder.empty()) {
            input = joinPath(besideFolder, headerName);
            addArguments(job, {"-remap-file", input + ";" + header}, {});
            if (!isSearchedFirst(m_job, besideFolder))
                addFirstArguments(job, {"-iquote", markedFolder(besideFolder)}, {});
        }
        removeOptions(job, {"-sys-header-deps", "-mllvm"});
        addArguments(job, {"-E", "-w", "-o", output}, {});
        setFrontendInput(job, std::string(frontendLanguage(job)), input, {});
        Command command{job.command, m_folder, compilerTuning()};
        command.environment.insert({{"TMPDIR", m_workFolder}, {"PWD", m_folder}});
        return command;
    }

    std::string markedFolder(const std::string& besideFolder) const {
        return joinPath(m_folder, besideFolder) + "/./././.";
    }

    Findings examineOnce() {
        const std::string besideFolder = m_lines.besideFolder(m_result.extent);
        const std::string header = joinPath(m_workFolder, headerName);
        const std::string output = joinPath(m_workFolder, "preprocessed");
        const Status written = writeFileAtomically(header, probeText());
        const Result<ProcessResult> run =
            written ? runProcess(command(header, besideFolder, output), {.stop = m_stop, .isObserved = true})
                    : written.error();
        basis.add(run ? run->observation : Observation(), m_folder);
        if (!run || !run->observation.isComplete)
            return {{Kind::Unobserved}};
        const Result<std::string> text = readFile(output);
        if (!run->succeeded() || !text)
            return {{Kind::Failure, lastLayer()}};
        Findings findings = read(*text);
        const std::string marked = markedFolder(besideFolder) + "/";
        for (const Access& access : run->observation.accesses)
            if (access.path.starts_with(marked) && isFile(access.path))
                findings.hazard.add(
                    {Kind::OtherHeader, lastLayer(), joinPath(besideFolder, access.path.substr(marked.size()))});
        return findings;
    }

    Findings read(StringRef whole) {
        const auto [lines, checks] = whole.split(sectionMark);
        const auto [repeats, macros] = checks.split(sectionMark);
        PreprocessedText text(lines);
        checkDeclarations(text, headerName);
        Findings findings{text.hazard()};
        for (const auto& [index, repeat] : llvm::enumerate(piecesOf(repeats)))
            if (!findings.firstUnguarded && entersFile(repeat))
                findings.firstUnguarded = m_lines.directCount() + index;

        Strings leftPushed;
        for (const auto& [name, piece] : llvm::zip(llvm::make_first_range(m_macros), piecesOf(macros)))
            if (!piece.contains(keptMacro))
                leftPushed.push_back(name);
        const size_t knownMacros = m_macros.size();
        for (Hazard& push : llvm::make_second_range(m_macros))
            push = {};
        for (const auto& [file, line] : text.files())
            if (!file.starts_with('<') && !file.ends_with(headerName))
                readHeader(file, line, findings);
        for (const std::string& name : leftPushed)
            findings.hazard.add(m_macros[name]);
        findings.hasNewMacros = m_macros.size() > knownMacros;
        return findings;
    }

    static llvm::SmallVector<StringRef> piecesOf(StringRef section) {
        llvm::SmallVector<StringRef> pieces;
        section.split(pieces, nextLineMark);
        pieces.erase(pieces.begin());
        return pieces;
    }

    void readHeader(const std::string& file, int line, Findings& findings) {
        if (const std::string whole = absolutePath(joinPath(m_folder, file)); whole != file) {
            findings.respellings.push_back(whole + "=" + file);
            if (whole.find('=') != std::string::npos)
                findings.hazard.add({Kind::FileName, line, file, "="});
        }
        // The compiler's own wrappers leave a few of their private macros pushed, which no other header pops.
        const Strings resources = valuesOf(m_job, "-resource-dir");
        const Result<std::string> content = readFile(joinPath(m_folder, file));
        if (!content || (!resources.empty() && pathBelow(resources.back(), file) != file))
            return;
        const SilentPragmas silent = findSilentPragmas(*content);
        if (!silent.unsafe.empty())
            findings.hazard.add({Kind::Pragma, line, file, silent.unsafe});
        for (const std::string& name : silent.perhapsLeftPushed)
            m_macros[name].add({Kind::OpenStack, line, file, "push_macro(\"" + name + "\")"});
    }

    const Job& m_job;
    const PreludeLines& m_lines;
    const std::string& m_folder;
    std::string m_workFolder;
    std::stop_token m_stop;
    Examination m_result;
    /// With the first place that may push each. Those of CCCL and libc++ are asked for at once, which spares a run.
    std::map<std::string, Hazard> m_macros{{"interface", {}}, {"max", {}}, {"min", {}}};
};

struct Stored {
    Examination examination;
    Basis basis;
};

auto fieldsOf(MaybeConst<Stored> auto& stored) {
    return std::tie(stored.examination, stored.basis);
}

Examination withBasis(Stored stored) {
    stored.examination.basis = std::make_shared<const Basis>(std::move(stored.basis));
    return std::move(stored.examination);
}

std::string examinationsFolder() {
    return joinPath(cacheFolder(), "examined");
}

std::optional<Examination> recall(const std::string& path) {
    const Result<std::string> bytes = readFile(path);
    std::optional<Stored> stored = decodeFrame<Stored>(bytes ? std::string_view(*bytes) : "");
    return stored && stored->basis.holds() ? std::optional(withBasis(std::move(*stored))) : std::nullopt;
}

} // namespace

std::optional<Examination> examinePrelude(const Job& job, const PreludeLines& lines, const std::string& folder,
                                          Examine examine, std::stop_token stop) {
    Strings question = job.command;
    llvm::append_values(question, folder, programFingerprint(job.command.front()), std::to_string(rulesVersion),
                        headerText(lines.installed), headerText(lines.own), std::to_string(lines.directCount()),
                        lines.besideFolder(lines.wholeExtent()));
    const std::string path = joinPath(examinationsFolder(), digestOfFields(question));
    if (std::optional<Examination> known = recall(path); known || examine == Examine::OnlyRecall)
        return known;

    // The commands of one build by make or Ninja come to the same question at the same time.
    std::ignore = makeCacheFolder(examinationsFolder());
    const Result<FileLock> turn = FileLock::acquire(path + ".lock", stop);
    if (std::optional<Examination> known = recall(path))
        return known;
    const Result<TemporaryFolder> work = TemporaryFolder::create();
    if (!work)
        return std::nullopt;
    Examiner examiner(job, lines, folder, work->path(), stop);
    Stored stored{examiner.take(), std::move(examiner.basis)};
    if (stop.stop_requested())
        return std::nullopt;
    // A failure may be trouble that will pass, such as a full disk.
    if (stored.basis.isKnown && stored.examination.hazard.kind != Kind::Failure)
        std::ignore = writeCacheFile(path, framed(encode(stored)));
    std::ignore = removeFile(path + ".lock");
    return withBasis(std::move(stored));
}

void forgetExaminations() {
    for (const std::string& file : listFolder(examinationsFolder()))
        std::ignore = removeFile(file);
}

} // namespace fatline
