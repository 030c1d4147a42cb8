#include "core/shortcuts/wrapper_split.h"

#include "core/options/linker_line.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/BinaryFormat/Magic.h>

namespace fatline {
namespace {

using llvm::StringRef;

constexpr StringRef linkerOption = "--linker-path=";

/// The wrapper passes these on to the host linker, and acts on them too.
bool servesBothLinks(StringRef word) {
    return word == "-r" || word.ends_with("-relocatable") || word.ends_with("-mllvm") || word.starts_with("--sysroot");
}

struct DividedCommand {
    Strings wrapper; ///< the program, and the arguments that it keeps to itself
    Strings host;    ///< the linker, and what it is passed
};

/// A dry run says which arguments are passed on. It prints them unquoted, so it is only compared with, never run.
std::optional<DividedCommand> divide(const Job& wrapper, const Expander& expander) {
    const std::set<std::string> inputs(wrapper.inputs.begin(), wrapper.inputs.end());
    Strings dryRun{wrapper.command.front(), "--dry-run"};
    llvm::copy_if(llvm::drop_begin(wrapper.command), std::back_inserter(dryRun),
                  [&](const std::string& word) { return !inputs.contains(word); });
    const Result<Expansion> printed = expander.ask(dryRun);
    if (!printed || !printed->diagnostics.empty() || printed->commands.size() != 1)
        return std::nullopt;

    const Strings& passedOn = printed->commands.front();
    const std::string text = join({passedOn.begin() + 1, passedOn.end()}, " ") + " ";
    StringRef rest = text;
    DividedCommand divided{{wrapper.command.front()}, {passedOn.front()}};
    for (const std::string& word : llvm::drop_begin(wrapper.command)) {
        const bool isPrintedApart = word.starts_with("-L") || word.starts_with("-l");
        if (inputs.contains(word) || rest.consume_front(word + " ") ||
            (isPrintedApart && rest.consume_front(word.substr(0, 2) + " " + word.substr(2) + " ")))
            divided.host.push_back(word);
        else if (!word.starts_with(linkerOption))
            divided.wrapper.push_back(word);
    }
    if (!rest.empty() || llvm::any_of(divided.host, servesBothLinks))
        return std::nullopt;
    return divided;
}

/// Gives the wrapper what it would have looked into, in the same order, with images in place of the project's objects.
class DeviceInputs {
public:
    DeviceInputs(const Job& wrapper, const LinkInputs& linkInputs, const Expander& expander,
                 const std::string& workFolder)
        : m_wrapper(wrapper), m_expander(expander), m_workFolder(workFolder) {
        for (const LinkInput& input : linkInputs)
            m_linkInputs[input.path] = &input;
    }

    Strings words;
    std::vector<WrapperInput> inputs;
    Steps archives;

    bool read(const Strings& host) {
        Strings folders;
        for (const StringRef word : host)
            if (word.starts_with("-L"))
                folders.push_back(word.drop_front(2).str());
        if (llvm::is_contained(folders, ""))
            return false;
        for (const std::string& word : llvm::drop_begin(host)) {
            if (const auto input = m_linkInputs.find(word); input != m_linkInputs.end())
                add(*input->second);
            else if (word.ends_with("-whole-archive"))
                words.push_back(word);
            else if (word.starts_with("-l") ? !addLibrary(word.substr(2), folders) : !addOtherWord(word))
                return false;
        }
        return true;
    }

private:
    static Strings imagesOf(const LinkInput& object) { return object.embeddedImages.value_or(Strings{object.path}); }

    void add(const LinkInput& input) {
        if (input.kind == LinkInput::Kind::SharedLibrary)
            return;
        for (const std::string& file : input.members.empty() ? imagesOf(input) : archiveOfImages(input)) {
            words.push_back(file);
            inputs.push_back({file, wrapperInputOf(input).images});
        }
    }

    /// An archive gives only the members that are needed, so its images stay in one.
    Strings archiveOfImages(const LinkInput& archive) {
        Strings images;
        for (const LinkInput& member : archive.members)
            llvm::append_range(images, imagesOf(member));
        if (images.empty())
            return {};
        const std::string name = fileName(archive.path);
        const std::string path = joinPath(m_workFolder, "images/" + name);
        Strings command{m_expander.toolchain.compiler.tool("llvm-ar", "ar").value_or("ar"), "qcSD", path};
        llvm::append_range(command, images);
        archives.push_back({.id = stepId(Stage::Archive, "images/" + name, {}),
                            .stage = Stage::Archive,
                            .triple = m_expander.hostTriple,
                            .tool = fileName(command.front()),
                            .command = command,
                            .inputs = images,
                            .outputs = {path}});
        return {path};
    }

    bool addLibrary(const std::string& name, const Strings& folders) {
        for (const std::string& path : libraryPaths(name, folders))
            if (isFile(fullPath(path)))
                return addOtherWord(asOperand(path));
        return false;
    }

    /// False for an object or archive that is not there yet.
    bool addOtherWord(const std::string& word) {
        using Magic = llvm::file_magic;
        Magic magic;
        if (word.starts_with("-") || word == m_wrapper.outputs.front())
            return true;
        if (!isFile(fullPath(word)) || llvm::identify_magic(fullPath(word), magic))
            return !word.ends_with(".o") && !word.ends_with(".a");
        if (llvm::is_contained({Magic::archive, Magic::elf_relocatable, Magic::bitcode, Magic::offload_binary}, magic))
            words.push_back(word);
        return true;
    }

    std::string fullPath(const std::string& path) const { return joinPath(m_expander.projectFolder, path); }

    const Job& m_wrapper;
    const Expander& m_expander;
    const std::string& m_workFolder;
    std::map<std::string, const LinkInput*> m_linkInputs;
};

/// The wrapper always ends with a host link of its object and all of its arguments. This makes that a partial link of
/// the object alone: the wrapper would take a bare -r for its own, and clang ignores the assembler's arguments.
Strings deviceLinkCommand(const DividedCommand& divided, const DeviceInputs& device, const std::string& clang,
                          const std::string& hostTriple, const std::string& object) {
    Strings command = divided.wrapper;
    std::erase(command, "--");
    llvm::append_values(command, linkerOption.str() + clang, "--no-default-config", "--target=" + hostTriple,
                        "--ld-path=" + divided.host.front(), "-nostdlib", "-static", "-Wl,-r,--build-id=none",
                        "-Qunused-arguments", "-o", object);
    for (const std::string& word : device.words)
        llvm::append_values(command, "-Xassembler", word);
    return command;
}

} // namespace

std::optional<std::vector<WrapperInput>> splitWrapperLink(Steps& steps, const LinkInputs& inputs,
                                                          const Expander& expander, const std::string& workFolder) {
    const std::optional<std::string> clang = expander.toolchain.compiler.tool("clang");
    // The image for the CPU plugin is linked against the host's libraries.
    const bool hasCpuPlugin = llvm::any_of(expander.toolchain.capabilities,
                                           [](const Capability& each) { return each.offload.vendor == Vendor::Cpu; });
    if (steps.size() != 1 || steps.front().tool != wrapperTool || !clang || hasCpuPlugin ||
        StringRef(expander.hostTriple).contains("windows"))
        return std::nullopt;
    const std::optional<DividedCommand> divided = divide(steps.front(), expander);
    DeviceInputs device(steps.front(), inputs, expander, workFolder);
    if (!divided || llvm::count(divided->host, "-o") != 1 || !device.read(divided->host))
        return std::nullopt;

    const std::string object = joinPath(workFolder, "device-link.o");
    Job deviceLink{.id = stepId(Stage::Wrap, {}, {}),
                   .stage = Stage::Wrap,
                   .triple = expander.hostTriple,
                   .tool = std::string(wrapperTool),
                   .command = deviceLinkCommand(*divided, device, *clang, expander.hostTriple, object),
                   .outputs = {object}};
    for (const WrapperInput& input : device.inputs)
        deviceLink.inputs.push_back(input.path);

    Job hostLink = steps.front();
    hostLink.tool = fileName(divided->host.front());
    hostLink.command = divided->host;
    hostLink.command.insert(llvm::find(hostLink.command, "-o") + 2, object);
    hostLink.inputs.insert(hostLink.inputs.begin(), object);

    steps = std::move(device.archives);
    llvm::append_values(steps, std::move(deviceLink), std::move(hostLink));
    return std::move(device.inputs);
}

} // namespace fatline
