#include "core/import/reading/bear_events.h"

#include "core/import/limits.h"
#include "core/import/reading/input_text.h"
#include "core/options/file_role.h"
#include "core/options/invocation.h"
#include "core/support/path.h"

namespace fatline::importing {
namespace {

using Commands = std::vector<RecordedCommand>;

/// Also with a triple before the name, or a version after it. A wrapper such as mpicc is not one: what it starts says
/// more.
bool isCompilerOrArchiver(const std::string& program) {
    return llvm::any_of(split(fileName(program), '-'), [](const std::string& part) {
        return isAmong(part,
                       "cc c++ gcc g++ clang clang++ amdclang amdclang++ hipcc nvcc nvc nvc++ icx icpx gfortran ar");
    });
}

class EventReader {
public:
    EventReader(const std::string& file, ImportContext& context) : m_file(file), m_context(context) {}

    Status read(const JsonObject& event) {
        const std::string id = textField(event, "rid");
        const JsonObject* started = event.getObject("started");
        if (const auto ended = m_processOf.find(id); ended != m_processOf.end() && event.getObject("terminated")) {
            m_withinTool.erase(ended->second);
            m_products.erase(id);
        }
        const JsonObject* execution = started ? started->getObject("execution") : nullptr;
        if (!execution)
            return {};

        const int64_t process = m_processOf[id] = started->getInteger("pid").value_or(0);
        RecordedCommand command{m_context.paths.locate(parentPath(m_file), textField(*execution, "working_dir")),
                                textsField(*execution, "arguments")};
        const bool isInner =
            m_withinTool.contains(process) || m_withinTool.contains(started->getInteger("ppid").value_or(0));
        if (!isInner && !isCompilerOrArchiver(parseInvocation(command.arguments, false).compiler))
            return {};
        m_withinTool.insert(process);
        if (isInner)
            return {};
        if (const std::string program = textField(*execution, "executable");
            fileName(program) == command.arguments.front())
            command.arguments.front() = program;
        if (Status expanded = expandResponseFiles(command, m_context); !expanded)
            return expanded;
        return add(id, command);
    }

    Commands commands;

private:
    /// An exec, as in a wrapper script, hides whose child a process is. What it makes still tells.
    bool repeatsRunningCommand(const std::string& id, const std::string& product) {
        if (llvm::is_contained(llvm::make_second_range(m_products), product))
            return true;
        m_products[id] = product;
        return false;
    }

    Status add(const std::string& id, RecordedCommand command) {
        const Invocation invocation = parseInvocation(command.arguments, false);
        Strings sources;
        Strings linked;
        for (const Option& option : invocation.options)
            if (option.name.empty())
                (isSource(roleOf(option.value())) ? sources : linked)
                    .push_back(m_context.paths.locate(command.folder, option.value()));
        if (isArchiver(invocation.compiler)) {
            const bool addsMembers = linked.size() > 1 && command.arguments[1].find_first_of("rq") != std::string::npos;
            if (!addsMembers)
                return {};
            command.output = linked.front();
            linked.erase(linked.begin());
        }
        const auto input =
            llvm::find_if(linked, [](const std::string& path) { return roleOf(path) == FileRole::Linkable; });
        // Failing both, it compiles a file that only -x explains, or one that is reported as left out.
        if (sources.empty() && !linked.empty())
            sources = {input == linked.end() ? linked.back() : *input};
        if (const Option* output = invocation.find("-o"))
            command.output = m_context.paths.locate(command.folder, output->value());
        if (sources.empty() || repeatsRunningCommand(id, command.output.empty() ? sources.front() : command.output))
            return {};
        for (const std::string& source : sources) {
            if (commands.size() == maxCommands)
                return tooManyCommands(m_file);
            if (source != sources.front())
                m_context.argumentCount += command.arguments.size();
            if (m_context.argumentCount > maxArguments)
                return tooManyArguments();
            commands.emplace_back(command).source = source;
        }
        return {};
    }

    const std::string& m_file;
    ImportContext& m_context;
    std::map<std::string, int64_t> m_processOf;    ///< by Bear's ID
    std::set<int64_t> m_withinTool;                ///< running compilers, and all that they started
    std::map<std::string, std::string> m_products; ///< of the running commands, by Bear's ID
};

} // namespace

bool holdsBearEvents(std::string_view bytes) {
    return bytes.starts_with(R"({"rid")");
}

Result<Commands> readBearEvents(std::string_view bytes, const std::string& file, ImportContext& context) {
    EventReader reader(file, context);
    int number = 0;
    for (const llvm::StringRef line : llvm::split(bytes, '\n')) {
        ++number;
        const Result<Json> event = line.trim().empty() ? Json(nullptr) : parseJson(line, file);
        if (!event) {
            Diagnostic error = event.error();
            error.location.line = number;
            return error;
        }
        if (const Status read = event->getAsObject() ? reader.read(*event->getAsObject()) : Status(); !read)
            return read.error();
    }
    return std::move(reader.commands);
}

} // namespace fatline::importing
