#include "core/import/reading/input_text.h"
#include "core/import/source_clues.h"
#include "core/import/targets/imported_target.h"
#include "core/options/file_role.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Object/Archive.h>

namespace fatline::importing {
namespace {

using llvm::StringRef;
using Units = std::vector<Translation>;

std::string stemOf(StringRef path) {
    return llvm::sys::path::stem(path).str();
}

/// "libmath.so.1" is "math".
std::string targetNameFor(const std::string& output, TargetType type) {
    const std::string file = fileName(output);
    StringRef name = file;
    if (type != TargetType::Static && type != TargetType::Shared)
        return stemOf(name);
    name.consume_front("lib");
    return name.split('.').first.str();
}

/// Empty unless Meson compiles the object for a shared library.
std::string sharedLibraryOf(const std::string& object) {
    const std::string folder = parentPath(object);
    const std::string library = folder.ends_with(".p") ? folder.substr(0, folder.size() - 2) : "";
    return library.ends_with(".so") || StringRef(fileName(library)).contains(".so.") ? library : "";
}

/// CMake compiles into CMakeFiles/TARGET.dir, and Meson into OUTPUT.p.
std::string targetInPath(const std::string& output) {
    const Strings names = split(parentPath(output), '/');
    for (size_t index = names.size(); index-- > 1;) {
        if (names[index - 1] == "CMakeFiles" && names[index].ends_with(".dir"))
            return stemOf(names[index]);
        if (names[index].ends_with(".p"))
            return targetNameFor(stemOf(names[index]),
                                 names[index].starts_with("lib") ? TargetType::Static : TargetType::Executable);
    }
    return {};
}

Strings membersOf(const std::string& path) {
    Strings names;
    const auto buffer = llvm::MemoryBuffer::getFile(path, false, /*RequiresNullTerminator=*/false);
    if (!buffer)
        return names;
    llvm::Error error = llvm::Error::success();
    const llvm::object::Archive archive(**buffer, error);
    if (!error)
        for (const llvm::object::Archive::Child& member : archive.children(error))
            names.push_back(fileName(llvm::expectedToOptional(member.getName()).value_or("")));
    llvm::consumeError(std::move(error));
    return names;
}

class Guesser {
public:
    explicit Guesser(ImportContext& context) : m_context(context) {}

    ImportedTargets guess(const std::vector<RecordedCommand>& commands) {
        read(commands);
        for (size_t index = 0, count = m_targets.size(); index < count; ++index)
            claimOperands(index);
        const size_t firstGuessed = m_targets.size();
        std::map<std::pair<std::string, std::string>, Units> groups;
        for (auto& [output, unit] : m_objects) {
            const std::string name = targetInPath(unit.output);
            if (!m_claimed.contains(unit.output))
                groups[{name, name.empty() ? unit.folder : ""}].push_back(std::move(unit));
        }
        for (auto& [key, units] : groups)
            addGroup(key.first.empty() ? fileName(key.second) : key.first, std::move(units));
        guessLinks(firstGuessed);
        return std::move(m_targets);
    }

private:
    /// A later entry for the same source and output is that of a later build.
    void read(const std::vector<RecordedCommand>& commands) {
        for (const RecordedCommand& command : commands) {
            if (roleOf(command.source) == FileRole::Linkable) {
                Translation link = translateLink(command, Model::Host, m_context);
                if (link.makes != TargetType::Object && !link.output.empty())
                    addLink(std::move(link));
                continue;
            }
            std::optional<Translation> unit = translateCompile(command, m_context);
            if (!unit)
                continue;
            if (unit->makes == TargetType::Object) {
                m_objects[{unit->output, unit->source}] = *unit;
                continue;
            }
            Units& units = targetMaking(unit->output, unit->makes).units;
            std::erase_if(units, [&](const Translation& earlier) { return earlier.source == unit->source; });
            units.push_back(*std::move(unit));
        }
    }

    /// A link replaces an earlier one, but `ar` adds to what is there.
    void addLink(Translation link) {
        ImportedTarget& target = targetMaking(link.output, link.makes);
        if (target.link && target.type == TargetType::Static)
            llvm::append_range(link.operands, target.link->operands);
        target.link = std::move(link);
    }

    ImportedTarget& targetMaking(const std::string& output, TargetType type) {
        const auto [entry, isNew] = m_byOutput.try_emplace(output, m_targets.size());
        if (isNew)
            m_targets.push_back({.name = targetNameFor(output, type), .type = type, .outputs = {output}});
        return m_targets[entry->second];
    }

    /// Gives a target the sources of the objects that its link names, and makes a target of each archive of such.
    void claimOperands(size_t index) {
        std::set<std::string> paths;
        const auto collect = [&](const Translation& command) {
            for (const LinkOperand& operand : command.operands)
                paths.insert(operand.path);
        };
        llvm::for_each(m_targets[index].units, collect);
        if (m_targets[index].link)
            collect(*m_targets[index].link);
        for (const std::string& path : paths) {
            for (auto each = m_objects.lower_bound({path, ""}); each != m_objects.end() && each->first.first == path;
                 ++each)
                claim(each->second, m_targets[index]);
            if (path.ends_with(".a") && !m_byOutput.contains(path) && m_context.paths.isOfProject(path))
                claimMembers(path);
        }
    }

    void claimMembers(const std::string& archive) {
        const Strings members = membersOf(archive);
        for (const auto& [key, unit] : m_objects)
            if (llvm::is_contained(members, fileName(unit.output)))
                claim(unit, targetMaking(archive, TargetType::Static));
    }

    void claim(const Translation& unit, ImportedTarget& target) {
        target.units.push_back(unit);
        m_claimed.insert(unit.output);
    }

    bool definesMain(const Translation& unit) {
        const auto [known, isNew] = m_definesMain.try_emplace(unit.source);
        if (isNew)
            if (const Result<std::string> text = readInput(unit.source))
                known->second = readClues(*text).definesMain;
        return known->second;
    }

    /// One program with all the files; or a library, and a program for each `main`.
    void addGroup(const std::string& name, Units units) {
        const auto isProgram = [&](const Translation& unit) { return definesMain(unit); };
        if (llvm::count_if(units, isProgram) == 1) {
            m_targets.push_back({name, TargetType::Executable, std::move(units)});
            return;
        }
        ImportedTarget library{name, TargetType::Static};
        for (Translation& unit : units)
            if (isProgram(unit))
                m_targets.push_back({stemOf(stemOf(unit.output)), TargetType::Executable, {std::move(unit)}});
            else
                library.units.push_back(std::move(unit));
        if (library.units.empty())
            return;
        // CMake defines this macro for a shared library.
        const Values& values = library.units.front().settings.shared;
        if (values.contains("defines") && llvm::is_contained(values.at("defines"), Strings{name + "_EXPORTS"}))
            library.type = TargetType::Shared;
        if (const std::string file = sharedLibraryOf(library.units.front().output); !file.empty()) {
            library.type = TargetType::Shared;
            library.outputs = {file};
        }
        m_targets.push_back(std::move(library));
    }

    void guessLinks(size_t firstGuessed) {
        for (ImportedTarget& target : m_targets) {
            if (target.link || target.type == TargetType::Device || target.units.front().showsLink)
                continue;
            m_context.warn(
                "import-links-unknown",
                msg("compile commands do not say what is linked, so the targets are a guess and libraries may be missing"),
                msg("Check the targets' names and 'uses', and add the 'libraries' that the original build links."));
            if (target.type != TargetType::Executable)
                continue;
            for (size_t index = firstGuessed; index < m_targets.size(); ++index)
                if (const ImportedTarget& library = m_targets[index];
                    library.isLibrary() && (library.model() == target.model() || library.model() == Model::Host ||
                                            target.model() == Model::Host))
                    target.uses.push_back(index);
            // A C++ link has it anyway.
            if (llvm::all_of(target.units, std::mem_fn(&Translation::isC)))
                target.settings.assign({"libraries", {"m"}});
        }
    }

    ImportContext& m_context;
    ImportedTargets m_targets;
    std::map<std::string, size_t> m_byOutput;
    std::map<std::pair<std::string, std::string>, Translation> m_objects; ///< by output and source
    std::set<std::string> m_claimed;
    std::map<std::string, bool> m_definesMain;
};

} // namespace

ImportedTargets guessTargets(const std::vector<RecordedCommand>& commands, ImportContext& context) {
    return Guesser(context).guess(commands);
}

} // namespace fatline::importing
