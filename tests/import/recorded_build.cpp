#include "tests/import/recorded_build.h"

#include "core/support/json.h"
#include "core/support/path.h"
#include <QRegularExpression>

namespace fatline::test {

void RecordedBuild::record(const Strings& commands) const {
    JsonArray entries;
    for (const std::string& command : commands) {
        const std::string source = split(command, ' ').back();
        if (!isFile(path(source)))
            write(source, fileName(source).starts_with("main") ? "int main() {}\n" : "\n");
        entries.push_back(JsonObject{{"directory", folder()}, {"file", source}, {"command", command}});
    }
    write("compile_commands.json", toString(Json(std::move(entries))));
}

Result<ImportDraft> RecordedBuild::preview(const Strings& archs) const {
    return session::previewImport({.path = folder(), .folder = folder(), .archs = archs, .movesToClang = movesToClang});
}

ImportDraft RecordedBuild::import(const Strings& commands) const {
    record(commands);
    const Result<ImportDraft> draft = preview();
    if (!draft)
        throw std::runtime_error(draft.error().message);
    return *draft;
}

std::string settingsOf(const ImportDraft& draft) {
    static const QRegularExpression origin(R"(\n\[settings]\nimported_from = .*\n$|imported_from = .*\n)");
    return QString::fromStdString(draft.text).remove(origin).toStdString();
}

std::string outcomeOf(const ImportDraft& draft, const std::string& flag) {
    const auto report = std::ranges::find(draft.flags, flag, &FlagReport::flag);
    return report == draft.flags.end() ? "" : std::string(name(report->outcome));
}

} // namespace fatline::test
