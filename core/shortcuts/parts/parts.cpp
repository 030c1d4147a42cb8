#include "core/shortcuts/parts/parts.h"

#include "core/driver/clang/frontend_command.h"
#include "core/process/environment.h"
#include "core/shortcuts/parts/partition.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

constexpr size_t partCount = 17; // one for the variables

/// They mean the same for each part as for the whole, or concern only the last link.
constexpr llvm::StringRef harmlessToLinker =
    "-flavor gnu -m elf64_amdgpu --no-undefined -shared --whole-archive --no-whole-archive --no-dependent-libraries "
    "-plugin-opt=mcpu=* -plugin-opt=O* -plugin-opt=-amdgpu-* -plugin-opt=-mattr=* --lto-O* --lto-CGO* -O0 -O1 -O2 -O3 "
    "--lto-partitions=* -o";

Origin partsOrigin() {
    return {
        Origin::Kind::Fatline, "parts", {}, msg("only the parts of the device code that change are compiled again")};
}

bool isForAmd(const Job& job) {
    return job.triple.starts_with("amdg") && job.parent.empty();
}

bool isDeviceLink(const Job& job) {
    return isForAmd(job) && job.stage == Stage::DeviceLink && job.tool == "lld";
}

/// With other inputs, and without the words in `dropped`.
Job relinked(Job link, const Strings& inputs, const std::string& output, llvm::StringRef dropped, Strings added) {
    const Job old = link;
    std::vector<Origin> origins;
    link.command.clear();
    for (const auto& [index, word] : llvm::enumerate(old.command))
        if (!isAmong(word, dropped) && (inputs == old.inputs || !llvm::is_contained(old.inputs, word))) {
            link.command.push_back(word == old.outputs.front() ? output : word);
            if (old.origins)
                origins.push_back(old.origins->at(index));
        }
    if (inputs != old.inputs)
        llvm::append_range(added, inputs);
    llvm::append_range(link.command, added);
    origins.resize(link.command.size(), partsOrigin());
    if (old.origins)
        link.origins = std::make_shared<const std::vector<Origin>>(std::move(origins));
    link.inputs = inputs;
    link.outputs = {output};
    return link;
}

/// The jobs in place of one device link, and of the back end before it if there is one.
class Cut {
public:
    Cut(const Job& link, const Job* backEnd)
        : m_link(link), m_backEnd(backEnd), m_id(backEnd ? backEnd->id : link.id),
          m_clang(backEnd ? backEnd->command.front() : joinPath(parentPath(link.command.front()), "clang")) {
        const std::string& beside = backEnd ? backEnd->inputs.front() : link.inputs.front();
        m_folder = joinPath(parentPath(beside), "parts_" + safeFileName(link.arch));
    }

    std::string obstacle() const {
        for (const std::string& word : llvm::drop_begin(m_link.command))
            if (!isAmong(word, harmlessToLinker) && !llvm::is_contained(m_link.inputs, word) &&
                word != m_link.outputs.front())
                return msg("its device link has the argument '%1'", word);
        return isFile(m_clang) ? "" : msg("there is no clang beside '%1'", m_link.command.front());
    }

    /// The linker decides which definitions and members count, and then stops.
    std::string addMerge(std::vector<Job>& jobs) const {
        const std::string merged = joinPath(m_folder, "whole.bc");
        Job& merge = jobs.emplace_back(relinked(m_link, m_link.inputs, merged, "--lto-partitions=*",
                                                {"--lto-newpm-passes=globaldce", "-plugin-opt=emit-llvm"}));
        merge.id += "/merge";
        merge.stage = Stage::Package;
        jobs.push_back(conversion(m_id + "/text", merged, "-emit-llvm", joinPath(m_folder, "whole.ll")));
        return jobs.back().outputs.front();
    }

    void addParts(const std::string& text, std::vector<Job>& jobs) const {
        Strings parts, objects;
        for (size_t number = 0; number < partCount; ++number)
            parts.push_back(joinPath(m_folder, std::to_string(number) + ".ll"));
        Strings command{commandLineProgram(), "parts", text};
        llvm::append_range(command, parts);
        jobs.push_back(ownJob(m_id + "/parts", partsTool, std::move(command), text, parts));
        for (const auto& [number, part] : llvm::enumerate(parts)) {
            const size_t first = jobs.size();
            jobs.push_back(compileOf(m_id + "/part/" + std::to_string(number), part));
            if (hasArgument(jobs.back(), "-emit-llvm-bc")) {
                Job codegen = relinked(m_link, jobs.back().outputs, part + ".o",
                                       "-shared --no-undefined --lto-partitions=*", {"-r"});
                codegen.id = jobs.back().id + "/codegen";
                codegen.stage = Stage::Codegen;
                jobs.push_back(std::move(codegen));
            }
            for (Job& job : llvm::drop_begin(jobs, first))
                job.skipsEmptyInput = true;
            objects.push_back(jobs.back().outputs.front());
        }
        jobs.push_back(relinked(m_link, objects, m_link.outputs.front(), {}, {}));
    }

private:
    Job ownJob(std::string id, std::string_view tool, Strings command, const std::string& input,
               Strings outputs) const {
        Job job{std::move(id), m_link.target, Stage::Package,    m_link.source,
                m_link.triple, m_link.arch,   std::string(tool), std::move(command)};
        job.inputs = {input};
        job.outputs = std::move(outputs);
        if (m_link.origins)
            job.origins = std::make_shared<const std::vector<Origin>>(job.command.size(), partsOrigin());
        return job;
    }

    Job conversion(std::string id, const std::string& from, const char* action, const std::string& to) const {
        return ownJob(std::move(id), "clang",
                      {m_clang, "-cc1", "-triple", m_link.triple, action, "-disable-llvm-passes", "-disable-free", "-o",
                       to, "-x", "ir", from},
                      from, {to});
    }

    Job compileOf(const std::string& id, const std::string& part) const {
        if (!m_backEnd)
            return conversion(id, part, "-emit-llvm-bc", part + ".bc");
        Job job = *m_backEnd;
        job.id = id;
        job.inputs = {part};
        job.outputs = {part + (hasArgument(job, "-emit-llvm-bc") ? ".bc" : ".o")};
        removeOptions(job, {"-o", "-discard-value-names", "-cuid"});
        addArguments(job, {"-o", job.outputs.front()}, partsOrigin());
        setFrontendInput(job, "ir", part, partsOrigin());
        return job;
    }

    const Job& m_link;
    const Job* m_backEnd;
    std::string m_id;
    std::string m_clang;
    std::string m_folder;
};

std::string writeTextInstead(Job& frontEnd) {
    const std::string text = frontEnd.outputs.front() + ".ll";
    frontEnd.outputs = {text};
    removeOptions(frontEnd, {"-emit-llvm-bc", "-emit-llvm-uselists", "-o"});
    addArguments(frontEnd, {"-emit-llvm", "-o", text}, partsOrigin());
    return text;
}

} // namespace

std::vector<Job> withParts(std::vector<Job> jobs, const std::function<bool(const Job&)>& isIncremental,
                           Diagnostics& notes) {
    const auto note = [&](const Job& job, const std::string& reason) {
        Diagnostic added = staysWhole(reason);
        added.target = job.target;
        if (!llvm::is_contained(notes, added))
            notes.push_back(std::move(added));
    };
    if (llvm::none_of(jobs, [&](const Job& job) { return job.triple.starts_with("amdg") && isIncremental(job); }))
        return jobs;
    std::vector<Job> result;
    std::map<std::string, size_t> makers;
    for (Job& job : jobs) {
        const bool isWanted = job.triple.starts_with("amdg") && job.stage == Stage::DeviceLink && isIncremental(job);
        const auto maker = job.inputs.size() == 1 ? makers.find(job.inputs.front()) : makers.end();
        std::optional<Job> backEnd;
        if (isWanted && maker != makers.end() && frontendLanguage(result[maker->second]) == "ir")
            backEnd = result[maker->second];
        std::string reason;
        if (isWanted && (!isDeviceLink(job) || job.inputs.empty()))
            reason = msg("clang's linker wrapper runs its device link");
        else if (isWanted && !job.source.empty() && !backEnd)
            reason = msg("it is compiled with debug information, remarks or instrumentation");
        else if (isWanted)
            reason = Cut(job, backEnd ? &*backEnd : nullptr).obstacle();
        if (!reason.empty())
            note(job, reason);
        if (!isWanted || !reason.empty()) {
            if (isForAmd(job) && !job.outputs.empty())
                makers[job.outputs.front()] = result.size();
            result.push_back(std::move(job));
            continue;
        }
        const Cut cut(job, backEnd ? &*backEnd : nullptr);
        if (backEnd)
            result[maker->second].id.clear();
        cut.addParts(backEnd ? writeTextInstead(result[makers.at(backEnd->inputs.front())]) : cut.addMerge(result),
                     result);
    }
    std::erase_if(result, [](const Job& job) { return job.id.empty(); });
    return result;
}

Result<std::string> writeParts(const std::string& module, const Strings& parts) {
    const Result<std::string> text = readFile(module);
    if (!text)
        return text.error();
    Partition cut = partition(*text, parts.size());
    for (const auto& [path, part] : llvm::zip(parts, cut.parts))
        if (const Status written = writeFileAtomically(path, part); !written)
            return written.error();
    return std::move(cut.whyWhole);
}

Diagnostic staysWhole(const std::string& reason) {
    return makeNote("not-in-parts", msg("device code is compiled whole, because %1", reason));
}

} // namespace fatline
