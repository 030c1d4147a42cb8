#include "core/session/doctor.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/process/interrupts.h"

namespace fatline::cli {
namespace {

using namespace session;

Json toJson(const ModelSupport& support) {
    JsonArray gaps;
    for (const Gap& gap : support.gaps)
        gaps.push_back(JsonObject{{"archs", jsonTexts(gap.processors)},
                                  {"code", gap.code},
                                  {"reason", jsonText(gap.reason)},
                                  {"remedy", jsonText(gap.remedy)}});
    return JsonObject{{"model", jsonText(name(support.model))},
                      {"archs", jsonTexts(support.processors)},
                      {"gaps", std::move(gaps)},
                      {"workarounds", jsonTexts(support.workarounds)}};
}

Json toJson(const DoctorReport& report) {
    JsonArray compilers;
    for (const CompilerReport& compiler : report.compilers) {
        JsonArray models;
        for (const ModelSupport& support : compiler.models)
            models.push_back(toJson(support));
        compilers.push_back(JsonObject{{"name", jsonText(compiler.name)},
                                       {"path", jsonText(compiler.path)},
                                       {"version", compiler.version},
                                       {"models", std::move(models)}});
    }
    JsonArray sdks;
    for (const SdkReport& sdk : report.sdks)
        sdks.push_back(
            JsonObject{{"kind", sdk.kind}, {"path", jsonText(sdk.path)}, {"version", jsonTextOrNull(sdk.version)}});
    return JsonObject{{"compilers", std::move(compilers)},
                      {"sdks", std::move(sdks)},
                      {"native", jsonTexts(report.nativeGpus)},
                      {"diagnostics", fatline::toJson(report.diagnostics)}};
}

void printWrapped(const std::string& label, const Strings& words) {
    constexpr size_t width = 88;
    std::string lead = "    " + label + " ";
    std::string line;
    for (const std::string& word : words) {
        if (line.size() + word.size() > width)
            printLine(std::exchange(lead, std::string(8, ' ')) + std::exchange(line, {}));
        line += (line.empty() ? "" : " ") + word;
    }
    printLine(lead + line);
}

void printSupport(const CompilerReport& compiler, const ModelSupport& support) {
    printLine("  " + styled(Style::Bold, compiler.name));
    if (!support.processors.empty())
        printWrapped(styled(Style::Green, "yes"), support.processors);
    for (const Gap& gap : support.gaps) {
        const bool isEverything = support.processors.empty() && support.gaps.size() == 1;
        printWrapped(styled(Style::Red, "no "), isEverything ? Strings{"any GPU"} : gap.processors);
        printLine("        why: " + gap.reason);
        printLine("        fix: " + gap.remedy);
    }
    for (const std::string& workaround : support.workarounds)
        printLine(styled(Style::Dim, "    supplied: " + workaround));
}

void printReport(const DoctorReport& report) {
    std::vector<Strings> rows{{"Found", "Version", "Path"}};
    for (const CompilerReport& compiler : report.compilers)
        rows.push_back({compiler.name, compiler.version, compiler.path});
    for (const SdkReport& sdk : report.sdks)
        rows.push_back({sdk.kind, sdk.version, sdk.path});
    printTable(rows);
    printLine("\nGPUs of this computer: " + (report.nativeGpus.empty() ? "none" : join(report.nativeGpus)));
    printDiagnostics(report.diagnostics);
    if (report.compilers.empty())
        return;

    rows = {{"Archs it can build"}};
    for (const CompilerReport& compiler : report.compilers)
        rows.front().push_back(compiler.name == compiler.path ? compiler.version : compiler.name);
    for (size_t model = 0; model < report.compilers.front().models.size(); ++model) {
        rows.push_back({std::string(name(report.compilers.front().models[model].model))});
        printLine("\n" + styled(Style::Cyan, rows.back().front()));
        for (const CompilerReport& compiler : report.compilers) {
            printSupport(compiler, compiler.models[model]);
            const size_t count = compiler.models[model].processors.size();
            rows.back().push_back(count == 0 ? "none" : std::to_string(count));
        }
    }
    printLine();
    printTable(rows);
}

class Doctor : public Subcommand {
public:
    std::string name() const override { return "doctor"; }
    std::string summary() const override { return "Show which compiler can build which model for which GPU"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"--add", &m_add, "From now on, also search this compiler or SDK folder"},
                {"--remove", &m_remove, "Stop searching a path that was added"},
                {"--refresh", &m_refresh, "Probe again instead of using remembered results"}};
    }

    int run(const CommonOptions& common) override {
        const std::stop_token stop = stopOnInterrupt();
        for (const Status& status :
             {m_add.empty() ? Status() : addToolchainPath(m_add),
              m_remove.empty() ? Status() : removeToolchainPath(m_remove), m_refresh ? forgetProbes() : Status()})
            if (!status) {
                printDiagnostic(status.error());
                return WrongUse;
            }
        const DoctorReport report = doctor(stop);
        if (stop.stop_requested())
            return Interrupted;
        if (common.json)
            printJson(toJson(report));
        else
            printReport(report);
        return Success;
    }

private:
    std::string m_add;
    std::string m_remove;
    bool m_refresh = false;
};

const Registered<Doctor> registered;

} // namespace
} // namespace fatline::cli
