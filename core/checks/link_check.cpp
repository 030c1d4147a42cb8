#include "core/checks/link_check.h"

#include "core/checks/found_inputs.h"
#include "core/checks/host_against_device.h"
#include "core/images/image_contents.h"
#include "core/images/image_file.h"
#include "core/images/kernel_name.h"
#include "core/images/registrations.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/parallel.h"
#include "core/support/path.h"

namespace fatline {
namespace {

constexpr size_t mostNamesShown = 8;

struct ReadImage {
    std::string file;
    DeviceImage image;
    bool isSearched = false; ///< in an archive from which the linker takes only what it needs
    std::optional<TargetId> arch;
    ImageContents contents;
    std::optional<Diagnostic> failure;

    std::string source() const { return image.place.member.empty() ? file : file + "(" + image.place.member + ")"; }
};

class OutputCheck {
public:
    OutputCheck(const std::string& folder, const PlannedTarget& target) : m_folder(folder), m_target(target) {
        m_output = read({target.output}, {});
        m_inputs = read(target.wholeInputs, target.searchedArchives);
        // A link input that is left in the output is not loaded.
        std::erase_if(m_output, [&](const ReadImage& each) { return each.image.linkInput && !isStandalone(); });
        for (const ReadImage& image : m_output)
            for (const Kernel& kernel : image.contents.kernels)
                m_linkedKernels.insert(kernel.name);
        dropUnusedMembers();
        dropKernelsThatNvlinkMayDrop();
    }

    Diagnostics run() {
        for (const ReadImage& image : m_output)
            if (image.failure)
                report(*image.failure);
        if (!m_unread.empty())
            report(checkNotMade(msg("the link was not fully checked, because an input cannot be read"), m_unread));
        for (const auto& arch : m_target.settings.archs)
            checkArch(arch);
        checkRegistrations();
        checkUnrequested();
        checkDuplicates();
        const bool isProgram =
            m_target.settings.type.value != TargetType::Static && m_target.settings.type.value != TargetType::Object;
        // The kernels of SPIR-V cannot be read.
        const bool isPortable = isRequested({Vendor::Amd, std::string(amdSpirv)});
        if (isProgram && m_linkedKernels.empty() && !isPortable && !m_target.usesSharedDeviceCode &&
            !hasErrors(m_diagnostics)) {
            Diagnostic warning = makeWarning("no-kernels", msg("'%1' has no kernels", m_target.output));
            warning.explanation = msg(
                "It is built for GPUs, but nothing that was linked holds a kernel or a target region, so it all runs on the host.");
            warning.fix =
                msg("Check that the files with kernels are in 'sources', and that their model is not \"host\".");
            report(warning);
        }
        return std::move(m_diagnostics);
    }

private:
    bool isStandalone() const { return m_target.settings.model.value == Model::Standalone; }

    std::vector<ReadImage> read(const Strings& whole, const Strings& searched) {
        std::vector<ReadImage> images;
        for (const Strings* files : {&whole, &searched})
            for (const std::string& file : *files) {
                const ImageFile listed = listImages(joinPath(m_folder, file));
                for (const Diagnostic& diagnostic : listed.diagnostics)
                    if (file == m_target.output)
                        report(diagnostic);
                    else
                        m_unread.push_back({file + ": " + diagnostic.message});
                for (const DeviceImage& image : listed.images) {
                    if (image.linkInput && file != m_target.output &&
                        (m_relocatable.empty() || m_relocatable.back() != file))
                        m_relocatable.push_back(file);
                    if (const auto arch = parseTargetId(image.arch);
                        (hasReadableContents(image.kind) || isUnrecognised(image)) && isWorthReading(arch, file))
                        images.push_back({file, image, files == &searched, arch ? std::optional(*arch) : std::nullopt});
                }
            }
        forEachInParallel(images.size(), [&](size_t index) {
            ReadImage& each = images[index];
            auto contents =
                readContents(each.image, each.image.kind == ImageKind::Bitcode ? ReadSymbols::Yes : ReadSymbols::No);
            if (contents)
                each.contents = std::move(*contents);
            else
                each.failure = contents.error();
        });
        for (const ReadImage& image : images)
            if (image.failure && image.file != m_target.output)
                m_unread.push_back({image.source() + ": " + image.failure->message});
        return images;
    }

    /// A vendor's archive may hold gigabytes for other GPUs.
    bool isWorthReading(const Result<TargetId>& arch, const std::string& file) const {
        return file == m_target.output || !arch || isRequested(*arch);
    }

    bool isRequested(const TargetId& id) const {
        return llvm::any_of(m_target.settings.archs, [&](const auto& arch) { return canLinkInto(id, arch.value); });
    }

    /// A member is linked as a whole, so one that gave the output no kernel at all was not asked for.
    void dropUnusedMembers() {
        std::set<std::pair<std::string, size_t>> used;
        for (const ReadImage& input : m_inputs)
            if (llvm::any_of(input.contents.kernels,
                             [&](const Kernel& kernel) { return m_linkedKernels.contains(kernel.name); }))
                used.emplace(input.file, input.image.container);
        std::erase_if(m_inputs, [&](const ReadImage& input) {
            return input.isSearched && !used.contains({input.file, input.image.container});
        });
    }

    void dropKernelsThatNvlinkMayDrop() {
        if (llvm::none_of(m_target.settings.archs,
                          [](const auto& arch) { return arch.value.vendor == Vendor::Nvidia; }))
            return;
        Strings uses;
        std::set<std::pair<std::string, std::string>> listing;
        for (const std::string& file : m_relocatable)
            for (const HostObject& object : readHostObjects(joinPath(m_folder, file)))
                if (object.hostUses) {
                    llvm::append_range(uses, *object.hostUses);
                    listing.emplace(file, object.member);
                }
        for (ReadImage& input : m_inputs)
            if (listing.contains({input.file, input.image.place.member}))
                std::erase_if(input.contents.kernels, [&](const Kernel& kernel) {
                    return !m_linkedKernels.contains(kernel.name) && !isAmongHostUses(kernel.name, uses);
                });
    }

    void checkArch(const Sourced<TargetId>& arch) {
        const auto isFor = [&](const ReadImage& image) { return image.arch && canLinkInto(*image.arch, arch.value); };
        std::set<std::string_view> present;
        bool hasImage = false;
        for (const ReadImage& image : llvm::make_filter_range(m_output, isFor)) {
            hasImage = true;
            for (const Kernel& kernel : image.contents.kernels)
                present.insert(kernel.name);
        }
        std::vector<DiagnosticNote> lost;
        for (const ReadImage& input : llvm::make_filter_range(m_inputs, isFor))
            for (const Kernel& kernel : input.contents.kernels)
                // Members of an archive may share a template's kernel, which says nothing about their others.
                if (!present.contains(kernel.name) && (!input.isSearched || m_linkedKernels.contains(kernel.name)) &&
                    present.insert(kernel.name).second)
                    lost.push_back({msg("%1, from %2", readableName(kernel.name), input.source())});
        if (lost.empty())
            return;

        const std::string id = toString(arch.value);
        Diagnostic error =
            hasImage ? makeError("kernel-lost", msg("the %1 code in '%2' lacks kernels that its inputs hold: %3", id,
                                                    m_target.output, lost.size()))
                     : makeError("arch-lost", msg("'%1' has no image for %2", m_target.output, id));
        error.location = arch.origin.location;
        error.archs = {id};
        lost.resize(std::min(lost.size(), mostNamesShown));
        error.notes = std::move(lost);
        error.explanation = msg("The link reported success, but a launch of these kernels would fail on that GPU.");
        error.fix = msg(
            "Look in 'offload_linker_args' and 'link_flags' for what drops or hides symbols or sections; 'fatline plan' shows the link's commands.");
        report(error);
    }

    /// A kernel that the link lost has been reported as that.
    void checkRegistrations() {
        if (hasErrors(m_diagnostics) || !m_unread.empty())
            return;
        HostAgainstDevice check(m_folder);
        check.addLinked(m_relocatable, m_target.output);
        for (Diagnostic& finding : check.findings())
            report(std::move(finding));
    }

    void checkUnrequested() {
        std::set<TargetId> extra;
        for (const ReadImage& image : m_output)
            if (image.arch && !isRequested(*image.arch))
                extra.insert(*image.arch);
        if (extra.empty())
            return;
        // Finished code cannot be taken apart, so what it brings along is no fault of the link.
        std::map<TargetId, std::string> broughtBy;
        for (const std::string& file : llvm::concat<const std::string>(m_target.wholeInputs, m_target.searchedArchives))
            for (const DeviceImage& image : listImages(joinPath(m_folder, file)).images)
                if (const auto arch = parseTargetId(image.arch); arch && !image.linkInput)
                    broughtBy.emplace(*arch, file);
        std::map<std::string, Strings> byFile;
        for (const TargetId& arch : extra)
            byFile[broughtBy[arch]].push_back(toString(arch));
        for (const auto& [file, archs] : byFile) {
            Diagnostic diagnostic = makeNote("arch-from-input", msg("'%1' also holds finished code for %2, from '%3'",
                                                                    m_target.output, join(archs), file));
            if (file.empty()) {
                diagnostic = makeWarning("arch-not-requested", msg("'%1' holds code for %2, which is not in 'archs'",
                                                                   m_target.output, join(archs)));
                diagnostic.explanation =
                    msg("It may hold only some of the kernels, so the program could start on that GPU and fail later.");
                diagnostic.fix = msg(
                    "Name GPUs only in 'archs', not in flags. If a static library brings the code, name it in 'objects' so that Fatline can read it.");
            }
            diagnostic.archs = archs;
            report(diagnostic);
        }
    }

    /// clang 19's wrapper takes the first of two definitions without a word.
    void checkDuplicates() {
        std::map<std::pair<TargetId, std::string_view>, const ReadImage*> definers;
        std::set<std::string_view> reported;
        for (const ReadImage& input : m_inputs)
            for (const DeviceSymbol& symbol : input.contents.symbols) {
                if (input.isSearched || !input.arch || symbol.binding != DeviceSymbol::Binding::Strong)
                    continue;
                const auto [first, isNew] =
                    definers.emplace(std::pair(*input.arch, std::string_view(symbol.name)), &input);
                if (isNew || !reported.insert(symbol.name).second)
                    continue;
                Diagnostic error = makeError("duplicate-device-symbol",
                                             msg("'%1' is defined twice in device code", readableName(symbol.name)));
                error.notes = {{first->second->source()}, {input.source()}};
                error.explanation = msg("This linker took one of the two definitions without a word.");
                error.fix = msg("Keep one definition, or mark it inline or static if it is in a header.");
                report(error);
            }
    }

    void report(Diagnostic diagnostic) {
        diagnostic.target = m_target.settings.name;
        diagnostic.jobs = {m_target.outputJob};
        if (diagnostic.location.file.empty())
            diagnostic.location = m_target.settings.location;
        m_diagnostics.push_back(std::move(diagnostic));
    }

    const std::string& m_folder;
    const PlannedTarget& m_target;
    Diagnostics m_diagnostics;
    std::vector<DiagnosticNote> m_unread;
    Strings m_relocatable;
    std::vector<ReadImage> m_output;
    std::vector<ReadImage> m_inputs;
    std::set<std::string> m_linkedKernels;
};

} // namespace

Diagnostics checkOutput(const std::string& folder, const PlannedTarget& target) {
    const TargetSettings& settings = target.settings;
    const bool isArchivedOnly =
        (settings.type.value == TargetType::Static || settings.type.value == TargetType::Object) &&
        target.wholeInputs.empty();
    if (settings.archs.empty() || isArchivedOnly)
        return {};
    return OutputCheck(folder, target).run();
}

Diagnostics checkTarget(const std::string& folder, PlannedTarget target, const Strings& linkedFiles) {
    if (target.settings.archs.empty())
        return {};
    Strings others;
    std::set<std::string> known;
    for (const std::string& file : llvm::concat<const std::string>(target.wholeInputs, target.searchedArchives))
        known.insert(realPath(joinPath(folder, file)));
    for (const std::string& file : linkedFiles)
        if (known.insert(realPath(joinPath(folder, file))).second)
            others.push_back(file);
    FoundInputs found = findInputs(others, folder);
    Diagnostics findings = std::move(found.unread);
    for (const LinkInput& input : found.inputs) {
        (input.kind == LinkInput::Kind::Object ? target.wholeInputs : target.searchedArchives).push_back(input.path);
        if (std::optional<Diagnostic> finding = checkArchsOf(input, target, folder)) {
            finding->fix = msg("Build '%1' for %2 too, or take that out of 'archs'.", input.path, join(finding->archs));
            findings.push_back(std::move(*finding));
        }
    }
    HostAgainstDevice check(folder);
    for (const CompiledObject& object : target.objects)
        check.addFinished(object.path, object.source);
    llvm::append_range(findings, check.findings());
    for (Diagnostic& finding : findings)
        finding.location = target.settings.location;
    llvm::append_range(findings, checkOutput(folder, target));
    return findings;
}

} // namespace fatline
