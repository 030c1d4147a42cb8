#include "core/driver/nvcc/nvcc_steps.h"

#include "core/options/option.h"
#include "core/process/environment.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

#include <set>

namespace fatline {
namespace {

using llvm::StringRef;

struct Product {
    StringRef option;
    StringRef name;
};

struct Tool {
    StringRef program;
    Stage stage;
    StringRef archOption;
    std::vector<Product> products;
};

const std::vector<Tool> tools{
    {"cudafe++", Stage::Compile, "", {{"--gen_c_file_name", "host.cpp"}, {"--module_id_file_name", "module.id"}}},
    {"cicc",
     Stage::Compile,
     "-arch",
     {{"-o", "device"},
      {"-olto", "device"},
      {"--gen_c_file_name", "device.c"},
      {"--stub_file_name", "device.stub.c"},
      {"--gen_device_file_name", "device.gpu"},
      {"--module_id_file_name", "module.id"}}},
    {"ptxas", Stage::Assemble, "-arch", {{"-o", "device"}}},
    {"fatbinary", Stage::Package, "", {{"--embedded-fatbin", "images.fatbin.c"}, {"--create", "images.fatbin"}}},
    {"nvlink", Stage::DeviceLink, "--arch", {{"-o", "device"}, {"--register-link-binaries", "registration.c"}}},
};

/// With these, a host compiler writes or prints more than its output, or puts that output's name into it.
constexpr StringRef beyondOneOutput =
    "-M* -Wp,* -Wa,* -H -v -### --coverage -coverage -ftest-coverage -fprofile-* -fauto-profile* -fbranch-probabilities "
    "-gsplit-dwarf* -save-temps* --save-temps* -fdump-* -fstack-usage -fcallgraph-info* -fopt-info* -ftime-* "
    "-fsave-optimization-record* -frecord-* -fplugin* -fmodule* -fdeps-* -fdiagnostics-format* -dump* -wrapper";

/// cudafe++ is told so if the host compiler is neither GCC nor clang.
constexpr StringRef otherHostCompilers = "--pgc++ --pgi* --nvhpc* --icc* --xlc* --msvc* --microsoft*";

/// The nvlinks of one command all add to one list of what is to be registered. Apart, each writes its own.
constexpr const char* mergeRegistrations =
    "BEGIN { out = ARGV[--ARGC] } /^#define NUM_PRELINKED_OBJECTS / { next } !/^DEFINE_REGISTER_FUNC/ { exit 1 } "
    "!seen[$0]++ { lines = lines \"\\n\" $0; count++ } END { print \"#define NUM_PRELINKED_OBJECTS \" count + 0 lines >out }";

/// Joined by '=', or in the next word.
std::string valueOf(const Strings& command, StringRef option) {
    for (StringRef word : command)
        if (word.consume_front(option) && word.consume_front("="))
            return word.str();
    return valueAfter(command, option);
}

void replaceValue(Strings& command, StringRef option, const std::string& value) {
    if (const auto found = llvm::find(command, option); found != command.end())
        *(found + 1) = value;
}

/// "compute_90a" is "sm_90a".
std::string processorOf(StringRef arch) {
    return "sm_" + arch.split('_').second.str();
}

class StepReader {
public:
    StepReader(const Expansion& expansion, const NvccContext& context) : m_expansion(expansion), m_context(context) {}

    Result<Steps> read() {
        if (runsOnWindows)
            return runsWhole(msg("the steps of nvcc on Windows"));
        if (!m_expansion.unreadLine.empty() || m_expansion.commands.empty())
            return runsWhole(msg("the line '%1'", StringRef(m_expansion.unreadLine).take_front(60)));
        for (const Strings& command : m_expansion.commands) {
            if (command.size() == 2 && command.front() == "rm" && isTemporary(command.back()))
                continue;
            if (Status added = add(command); !added)
                return added.error();
        }
        // Such a step only serves nvcc's own dependency file.
        std::erase_if(m_steps, [&](const Job& step) {
            return step.stage == Stage::Preprocess && !m_used.contains(step.outputs.front());
        });
        std::map<std::pair<std::string, std::string>, int> uses;
        for (Job& step : m_steps) {
            step.id = stepId(step.stage, step.id, step.arch);
            if (const int use = ++uses[{step.source, step.id}]; use > 1)
                step.id += "/" + std::to_string(use);
            addDependencyFile(step);
        }
        renameFiles(m_steps, m_names);
        return std::move(m_steps);
    }

private:
    bool isTemporary(StringRef path) const { return path.starts_with(m_context.temporaryFolder + "/"); }

    Job& makerOf(const std::string& file) { return m_steps[m_makers.at(file)]; }

    static Diagnostic unknown(const Strings& command) {
        return runsWhole(msg("a step that runs '%1'", fileName(command.front())));
    }

    /// As the shell would find it, and with what a wrapper would add.
    Result<Strings> realCommand(Strings command) const {
        Strings folders;
        for (StringRef variable : m_expansion.searchedFirst)
            if (variable.consume_front("PATH="))
                folders = fatline::split(variable, ':');
        const auto locate = [&](std::string& program) {
            if (fileName(program) == program)
                program = findProgram(program, folders).value_or(program);
        };
        locate(command.front());
        if (isWrapper(command.front())) {
            const Result<Unwrapped> inner = unwrap(command, m_context.temporaryFolder, m_context.ask);
            if (!inner)
                return unknown(command);
            command = inner->command;
            locate(command.front());
        }
        return isScript(command.front()) ? Result<Strings>(unknown(command)) : command;
    }

    Status add(const Strings& printed) {
        Result<Strings> command = realCommand(printed);
        if (!command)
            return command.error();
        Job step{.triple = m_context.hostTriple,
                 .tool = fileName(printed.front()),
                 .command = std::move(*command),
                 .variables = m_expansion.variables,
                 .searchedFirst = m_expansion.searchedFirst,
                 .holdsItsFolder = true};
        for (const std::string& mention : temporariesIn(step.command, m_context.temporaryFolder))
            if (const std::string file = StringRef(mention).rtrim('"').str(); m_makers.contains(file))
                addInput(step, file);
        const auto tool = std::ranges::find(tools, step.tool, &Tool::program);
        if (Status known = tool == tools.end() ? readHostStep(step, printed) : readToolStep(step, *tool); !known)
            return known;
        for (const std::string& mention : temporariesIn(step.command, m_context.temporaryFolder))
            if (!m_names.contains(StringRef(mention).rtrim('"').str()))
                return unknown(printed);
        for (const std::string& output : step.outputs)
            m_makers[output] = m_steps.size();
        m_steps.push_back(std::move(step));
        return {};
    }

    void addInput(Job& step, const std::string& file) {
        if (step.inputs.empty())
            step.source = makerOf(file).source;
        step.inputs.push_back(file);
        m_used.insert(file);
    }

    /// What is for one arch lies in a folder of that name.
    void addOutput(Job& step, const std::string& file, const std::string& name) {
        step.outputs.push_back(file);
        if (isTemporary(file))
            m_names[file] = joinPath(m_context.folderOf(step.source), name);
    }

    void setProcessor(Job& step, const std::string& arch) const {
        setArch(step, {Vendor::Nvidia, processorOf(arch)}, m_context.hostTriple);
    }

    Status readToolStep(Job& step, const Tool& tool) {
        step.stage = tool.stage;
        if (firstAmong(step.command, otherHostCompilers) || (step.inputs.empty() && tool.stage != Stage::DeviceLink))
            return unknown(step.command);
        const std::string arch = tool.archOption.empty() ? "" : valueOf(step.command, tool.archOption);
        if (!arch.empty())
            setProcessor(step, arch);
        if (tool.stage == Stage::DeviceLink)
            takeOwnRegistration(step);
        // One machine's code can be made from the PTX of several archs.
        const std::string folder =
            tool.stage == Stage::Assemble ? joinPath(fileName(parentPath(m_names[step.inputs.front()])), arch) : arch;
        for (const auto& [option, name] : tool.products) {
            const std::string file = valueOf(step.command, option);
            // cudafe++ and cicc are also told of files that other steps make.
            if (!file.empty() && !m_makers.contains(file))
                addOutput(step, file,
                          name == "module.id"
                              ? name.str()
                              : joinPath(folder, name.str() + (name == "device" ? extension(file) : "")));
        }
        if (step.outputs.empty() && tool.stage == Stage::Assemble)
            makeCheck(step, folder);
        if (tool.stage == Stage::Compile)
            connectFrontEnd(step, arch);
        if (tool.stage == Stage::Package)
            for (const std::string& check : std::exchange(m_checks, {}))
                addInput(step, check);
        return step.outputs.empty() ? Status(unknown(step.command)) : Status();
    }

    void makeCheck(Job& step, const std::string& folder) {
        step.id = "check";
        step.onlyChecks = true;
        m_checks.push_back(joinPath(m_context.temporaryFolder, "check-" + std::to_string(m_steps.size()) + ".passed"));
        addOutput(step, m_checks.back(), joinPath(folder, "passed"));
    }

    /// The generated host code includes one arch's stubs, and these the images, by their bare names.
    void connectFrontEnd(Job& step, const std::string& arch) {
        if (arch.empty()) {
            m_stubOfHostCode[step.outputs.front()] =
                joinPath(m_context.temporaryFolder, valueOf(step.command, "--stub_file_name"));
            replaceValue(step.command, "--stub_file_name", "device.stub.c");
            return;
        }
        m_imagesOfStub[valueOf(step.command, "--stub_file_name")] =
            joinPath(m_context.temporaryFolder, valueOf(step.command, "--include_file_name"));
        replaceValue(step.command, "--include_file_name", "images.fatbin.c");
        for (const std::string& input : step.inputs)
            if (Job& maker = makerOf(input); maker.stage == Stage::Preprocess) {
                setProcessor(maker, arch);
                m_names[input] = joinPath(m_context.folderOf(step.source), joinPath(arch, "device.ii"));
            }
    }

    void takeOwnRegistration(Job& step) {
        step.source.clear();
        for (std::string& word : step.command)
            if (word.starts_with("--register-link-binaries=")) {
                m_registration = word.substr(word.find('=') + 1);
                word += "." + step.arch + ".c";
                m_registrations.push_back(word.substr(word.find('=') + 1));
            }
    }

    Status addRegistrationMerge() {
        const std::optional<std::string> awk = findProgram("awk");
        if (!awk)
            return unknown({"nvlink"});
        Job merge{.id = "registration",
                  .stage = Stage::Package,
                  .triple = m_context.hostTriple,
                  .tool = "awk",
                  .command = {*awk, mergeRegistrations},
                  .inputs = std::exchange(m_registrations, {})};
        llvm::append_range(merge.command, merge.inputs);
        merge.command.push_back(m_registration);
        addOutput(merge, m_registration, "registration.c");
        m_makers[m_registration] = m_steps.size();
        m_steps.push_back(std::move(merge));
        return {};
    }

    Status readHostStep(Job& step, const Strings& printed) {
        const size_t count = printed.size();
        if (count < 4 || printed[count - 2] != "-o")
            return unknown(printed);
        const std::string& input = printed[count - 3];
        const std::string& output = printed.back();
        const bool preprocesses = llvm::is_contained(printed, "-E");
        if (!preprocesses && !llvm::is_contained(printed, "-c")) {
            step.stage = Stage::Link;
            step.source.clear();
            step.outputs = {output};
            return &printed == &m_expansion.commands.back() ? Status() : unknown(printed);
        }
        if (const std::string* option = firstAmong(step.command, beyondOneOutput))
            return runsWhole(msg("the host compiler's option '%1'", *option));
        if (preprocesses && (isTemporary(input) || !isTemporary(output)))
            return unknown(printed);
        if (isTemporary(input)) {
            if (!includeGeneratedFiles(step, input))
                return unknown(printed);
        } else if (!m_registrations.empty() && fileName(input) == "link.stub") {
            if (Status added = addRegistrationMerge(); !added)
                return added;
            step.stage = Stage::Wrap;
            addInput(step, m_registration);
        } else {
            step.stage = preprocesses ? Stage::Preprocess : Stage::Compile;
            step.source = input;
            step.inputs = {input};
        }
        addOutput(step, output, preprocesses ? "host.ii" : "host.o");
        return {};
    }

    bool includeGeneratedFiles(Job& step, const std::string& hostCode) {
        step.stage = Stage::Codegen;
        const std::string stub = m_stubOfHostCode[hostCode];
        for (const std::string& file : {m_imagesOfStub[stub], stub}) {
            if (!m_makers.contains(file))
                return false;
            addInput(step, file);
            step.command.insert(step.command.begin() + 1, "-I" + parentPath(m_names[file]));
        }
        return true;
    }

    void addDependencyFile(Job& step) const {
        if (step.source.empty() || step.inputs.front() != step.source)
            return;
        step.dependencyFile = joinPath(m_context.folderOf(step.source), safeFileName(step.id) + ".d");
        step.command.insert(step.command.begin() + 1, {m_context.listsSystemHeaders ? "-MD" : "-MMD", "-MF",
                                                       step.dependencyFile, "-MT", "object"});
    }

    const Expansion& m_expansion;
    const NvccContext& m_context;
    Steps m_steps;
    // Files go by nvcc's names until the end.
    std::map<std::string, size_t> m_makers;
    FileNames m_names;
    std::set<std::string> m_used;
    std::map<std::string, std::string> m_stubOfHostCode;
    std::map<std::string, std::string> m_imagesOfStub;
    Strings m_checks;
    std::string m_registration;
    Strings m_registrations;
};

} // namespace

Result<Steps> readNvccSteps(const Expansion& expansion, const NvccContext& context) {
    return StepReader(expansion, context).read();
}

Strings devicePartCommand(const std::string& objcopy, const std::string& from, const std::string& to) {
    return {objcopy, "-D", "--wildcard", "-j", "__nv*", "-j", ".nv*", "--strip-all", from, to};
}

} // namespace fatline
