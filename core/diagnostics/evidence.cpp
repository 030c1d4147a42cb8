#include "core/diagnostics/evidence.h"

#include "core/diagnostics/pattern.h"
#include "core/images/image_file.h"
#include "core/images/kernel_name.h"
#include "core/project/glob.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include "core/options/option.h"
#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

bool isIdentifierPart(char c) {
    return llvm::isAlnum(c) || c == '_';
}

void addPieces(std::vector<DevicePiece>& pieces, const std::string& path, const DevicePiece& blank) {
    for (const DeviceImage& image : listImages(path).images) {
        const Result<TargetId> arch = parseTargetId(image.arch);
        Result<ImageContents> contents = readContents(image);
        if (!contents || (!arch && !blank.owner))
            continue;
        DevicePiece& piece = pieces.emplace_back(blank);
        if (!image.place.member.empty())
            piece.from += "(" + image.place.member + ")";
        if (!blank.owner) {
            piece.arch = *arch;
            piece.isLinkInput = image.linkInput;
        }
        for (const DeviceSymbol& symbol : std::exchange(contents->symbols, {})) {
            const auto& [name, known] = *piece.symbols.emplace(comparableName(symbol.name), symbol).first;
            if (!symbol.isFunction && !known.isFunction &&
                (symbol.binding == DeviceSymbol::Binding::Undefined) !=
                    (known.binding == DeviceSymbol::Binding::Undefined))
                piece.renamed.insert(name);
        }
        piece.contents = std::move(*contents);
    }
}

StringRef afterParentheses(StringRef text) {
    int depth = 0;
    for (size_t i = 0; i < text.size(); ++i)
        if (depth += (text[i] == '(' ? 1 : 0) - (text[i] == ')' ? 1 : 0); depth == 0)
            return text.substr(i + 1);
    return {};
}

/// `before` reaches back to the end of the previous statement.
bool looksLikeDefinition(StringRef before, StringRef after, bool isAtTop) {
    static const Pattern body("^([[:space:]]|const|noexcept|override)*\\{");
    static const Pattern type("[[:alnum:]_>*&:][[:space:]]*$");
    static const Pattern deviceVariable("__(device|constant|managed)__");
    after = after.ltrim();
    if (!type.isIn(before) || before.rsplit('\n').second.contains("//") || before.contains("return"))
        return false;
    if (after.starts_with("("))
        return body.isIn(afterParentheses(after).take_front(100));
    return !after.empty() && StringRef("=;[{").contains(after.front()) && !before.contains("extern") &&
           !before.contains('(') && (isAtTop || deviceVariable.isIn(before));
}

std::optional<SourceDefinition> findDefinition(StringRef text, const std::string& name) {
    for (size_t at = text.find(name); at != StringRef::npos; at = text.find(name, at + 1)) {
        const StringRef front = text.take_front(at);
        const StringRef after = text.substr(at + name.size());
        if ((!front.empty() && isIdentifierPart(front.back())) || (!after.empty() && isIdentifierPart(after.front())))
            continue;
        const StringRef before = front.substr(front.find_last_of(";{}") + 1).take_back(300);
        if (!looksLikeDefinition(before, after, front.count('{') == front.count('}')))
            continue;
        // Projects hide the attribute in macros such as HOST_DEVICE.
        static const Pattern attribute(
            "__(device|global|constant|managed)__|declare +target|[A-Z_]*(DEVICE|GPU|KERNEL|FUNCTION|HD)[A-Z_]* ");
        const int line = static_cast<int>(front.count('\n')) + 1;
        const int column = static_cast<int>(at - front.rfind('\n'));
        return SourceDefinition{.location = {{}, line, column},
                                .isForDevice = attribute.isIn(before),
                                .isStatic = before.contains("static ")};
    }
    return std::nullopt;
}

} // namespace

bool DevicePiece::defines(const std::string& symbol) const {
    const auto found = symbols.find(comparableName(symbol));
    return found != symbols.end() && found->second.binding <= DeviceSymbol::Binding::Weak;
}

std::string comparableName(std::string_view symbol) {
    std::string name = readableName(symbol);
    std::erase(name, ' ');
    return name;
}

std::string baseName(std::string_view symbol) {
    const StringRef qualified = StringRef(symbol).take_until([](char c) { return c == '(' || c == '<'; });
    return qualified.substr(qualified.find_last_of(": ") + 1).str();
}

const Project& Evidence::project() {
    if (!m_project)
        m_project = readProject(m_plan.folder).project;
    return *m_project;
}

const Strings& Evidence::projectFiles() {
    if (!m_projectFiles)
        m_projectFiles = Glob("**").expand(m_plan.folder).files;
    return *m_projectFiles;
}

std::vector<const TargetSettings*> Evidence::linkedInto(const TargetSettings& target) const {
    std::vector<const TargetSettings*> targets{&target};
    for (size_t next = 0; next < targets.size(); ++next)
        for (const SourcedText& used : targets[next]->uses)
            for (const PlannedTarget& planned : m_plan.targets)
                if (planned.settings.name == used.value && !llvm::is_contained(targets, &planned.settings))
                    targets.push_back(&planned.settings);
    return targets;
}

const std::vector<DevicePiece>& Evidence::piecesFor(const TargetSettings& target) {
    const auto [entry, isNew] = m_pieces.try_emplace(target.name);
    if (!isNew)
        return entry->second;
    for (const TargetSettings* linked : linkedInto(target)) {
        const bool isRelocatable =
            (linked->rdc.value || linked->model.value == Model::OpenMp || linked->model.value == Model::Standalone) &&
            (linked == &target || !linked->deviceLink.value);
        for (const Job& job : m_plan.graph.jobs()) {
            const Result<TargetId> arch = parseTargetId(job.arch);
            if (job.target == linked->name && !job.source.empty() && arch && job.stage <= Stage::Assemble)
                for (const std::string& output : job.outputs)
                    addPieces(entry->second, joinPath(m_plan.folder, output),
                              {job.source, linked, *arch, isRelocatable});
        }
        for (const SourcedText& object : linked->objects)
            addPieces(entry->second, joinPath(m_plan.folder, object.value), {object.value});
    }
    return entry->second;
}

std::vector<SourceDefinition> Evidence::definitionsOf(std::string_view symbol) {
    const std::string name = baseName(symbol);
    std::vector<SourceDefinition> definitions;
    for (const PlannedTarget& planned : m_plan.targets) {
        for (const SourceSettings& source : planned.settings.sources) {
            const auto [text, isNew] = m_sourceTexts.try_emplace(source.path.value);
            if (isNew)
                if (Result<std::string> content = readFile(joinPath(m_plan.folder, source.path.value)))
                    text->second = std::move(*content);
            if (auto found = name.empty() ? std::nullopt : findDefinition(text->second, name)) {
                found->owner = &planned.settings;
                found->source = &source;
                found->location.file = source.path.value;
                definitions.push_back(*found);
            }
        }
    }
    return definitions;
}

SourceLocation Evidence::useOf(std::string_view symbol, const std::string& source) {
    static const Pattern declaration("^[[:space:]]*(#|//|extern |__device__[^={]*$|[[:alnum:]_:]+[ *&]+$)");
    const std::string name = baseName(symbol);
    const Result<std::string> content = readFile(joinPath(m_plan.folder, source));
    const StringRef text = content && !name.empty() ? StringRef(*content) : "";
    for (size_t at = text.find(name); at < text.size(); at = text.find(name, at + 1)) {
        const size_t start = text.rfind('\n', at) + 1;
        const StringRef before = text.slice(start, at);
        const StringRef after = text.substr(at + name.size());
        const StringRef statement = before.substr(before.find_last_of(";{") + 1);
        if ((before.empty() || !isIdentifierPart(before.back())) &&
            (after.empty() || !isIdentifierPart(after.front())) &&
            (statement.contains("return") || !declaration.isIn(statement)))
            return {source, static_cast<int>(text.take_front(at).count('\n')) + 1, static_cast<int>(at - start) + 1};
    }
    return {source};
}

bool Evidence::isInstalled(const std::string& file) const {
    return file.starts_with('<') || (pathBelow(m_plan.folder, file) == file && llvm::sys::path::is_absolute(file) &&
                                     (isAmong(file, "/usr/* /opt/*") || StringRef(file).contains("/include/")));
}

std::vector<SettingEdit> Evidence::setting(const TargetSettings& target, const std::string& key, SettingValue value,
                                           const Origin& current) {
    const SettingsTable* table = project().tableOf(current);
    const std::optional<Strings> path = project().tableToSet(target.name, table ? table->profile : "", key);
    if (!path || current.kind == Origin::Kind::CommandLine)
        return {};
    return {{*path, key, std::move(value)}};
}

std::vector<SettingEdit> Evidence::adding(const TargetSettings& target, const std::string& key,
                                          const std::string& item) {
    return {project().additionTo({"targets", target.name}, key, item)};
}

} // namespace fatline
