#include "core/process/windows/invocation.h"

#include "core/process/quoting.h"
#include "core/process/windows/win32.h"

namespace fatline::native {
namespace {

constexpr size_t longestCommandLine = 32766;

/// The order that Windows wants of an environment, in which letter case does not count.
struct NameOrder {
    bool operator()(const std::wstring& left, const std::wstring& right) const {
        return CompareStringOrdinal(left.c_str(), -1, right.c_str(), -1, TRUE) == CSTR_LESS_THAN;
    }
};
using Variables = std::map<std::wstring, std::wstring, NameOrder>;

Variables ownVariables() {
    Variables variables;
    wchar_t* block = GetEnvironmentStringsW();
    for (std::wstring_view entry = block; !entry.empty(); entry = entry.data() + entry.size() + 1)
        // A drive's current folder is in a variable whose name starts with the sign.
        if (const size_t sign = entry.find(L'=', 1); sign != std::wstring_view::npos)
            variables.emplace(entry.substr(0, sign), entry.substr(sign + 1));
    FreeEnvironmentStringsW(block);
    return variables;
}

std::wstring environmentFor(const Command& command, Variables variables) {
    for (const std::string& name : command.withoutVariables)
        variables.erase(toWide(name));
    for (const auto& [name, value] : command.environment) {
        variables[toWide(name)] = toWide(value);
        if (name == "TMPDIR")
            variables[L"TMP"] = variables[L"TEMP"] = toWide(value);
    }
    std::wstring block;
    for (const auto& [name, value] : variables)
        block += name + L'=' + value + L'\0';
    return block + L'\0';
}

bool isProgram(const std::wstring& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && !(attributes & FILE_ATTRIBUTE_DIRECTORY);
}

/// As on POSIX: a path counts from the working folder, and a bare name is looked up in PATH alone. CreateProcess would
/// prefer a file of that name in the current folder, which is the project's.
std::wstring findProgram(const std::wstring& name, const std::wstring& workingFolder, std::wstring searchPath) {
    std::vector<std::wstring> places;
    if (name.find_first_of(L"/\\") != std::wstring::npos) {
        const bool isRooted = name[0] == L'/' || name[0] == L'\\' || name[1] == L':';
        places.push_back(isRooted ? name : workingFolder + L'\\' + name);
    } else {
        std::erase(searchPath, L'"');
        for (size_t start = 0, end = 0; start < searchPath.size(); start = end + 1) {
            end = std::min(searchPath.find(L';', start), searchPath.size());
            if (end > start)
                places.push_back(searchPath.substr(start, end - start) + L'\\' + name);
        }
    }
    for (const std::wstring& place : places)
        for (const std::wstring& path : {place + L".exe", place})
            if (isProgram(path))
                return fullPath(path);
    return {};
}

bool isBatchFile(const std::wstring& path) {
    const wchar_t* suffix = path.c_str() + std::min(path.rfind(L'.'), path.size());
    return lstrcmpiW(suffix, L".bat") == 0 || lstrcmpiW(suffix, L".cmd") == 0;
}

} // namespace

std::error_code prepare(const Command& command, Invocation& invocation) {
    Variables variables = ownVariables();
    invocation.environment = environmentFor(command, variables);
    invocation.workingFolder = fullPath(command.workingFolder.empty() ? L"." : toWide(command.workingFolder));
    invocation.program = findProgram(toWide(command.arguments.front()), invocation.workingFolder, variables[L"PATH"]);
    if (invocation.program.empty())
        return std::make_error_code(std::errc::no_such_file_or_directory);
    // cmd.exe would run it, and take signs in the arguments for commands.
    if (isBatchFile(invocation.program))
        return std::make_error_code(std::errc::executable_format_error);

    std::string line;
    for (const std::string& argument : command.arguments)
        line += (line.empty() ? "" : " ") + windowsQuoted(argument);
    invocation.commandLine = toWide(line);
    if (invocation.commandLine.size() > longestCommandLine)
        return std::make_error_code(std::errc::argument_list_too_long);
    return {};
}

} // namespace fatline::native
