#include "app/cli/build_report.h"
#include "app/cli/terminal.h"
#include "core/process/interrupts.h"
#include "core/session/cmake.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FormatVariadic.h>

namespace fatline::cli {
namespace {

/// Builds a CMake project first.
class AfterBuildCommand : public Subcommand {
public:
    int run(const CommonOptions& common) final {
        const std::stop_token stop = stopOnInterrupt();
        const session::ProjectRequest request{.folder = absolutePath("."), .selection = common.selection};
        const Status isCMake = session::requireCMake(request);
        if (isCMake)
            if (const BuildResult built = buildAndReport(common, {.listsOutputs = false}); !built.ok)
                return exitStatus(built);
        const AfterBuildResult result =
            isCMake ? act(request, common, stop) : AfterBuildResult{.diagnostics = {isCMake.error()}};
        if (common.json) {
            JsonObject closing = closingEvent(result);
            closing["ok"] = result.ok;
            closing["stopped"] = result.stopped;
            closing["diagnostics"] = toJson(result.diagnostics);
            printJson(std::move(closing));
        } else {
            printDiagnostics(result.diagnostics);
            summarise(result);
        }
        return !isCMake ? WrongUse : result.stopped ? Interrupted : result.ok ? Success : Failure;
    }

private:
    virtual AfterBuildResult act(const session::ProjectRequest& request, const CommonOptions& common,
                                 std::stop_token stop) = 0;
    virtual JsonObject closingEvent(const AfterBuildResult& result) const = 0;
    virtual void summarise(const AfterBuildResult& result) const = 0;
};

class TestCommand : public AfterBuildCommand {
public:
    std::string name() const override { return "test"; }
    std::string summary() const override { return "Build a CMake project, then run its tests"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"pattern", &m_pattern, "Only the tests whose names match this regular expression"}};
    }

private:
    static size_t count(const AfterBuildResult& result, TestStatus status) {
        return std::ranges::count(result.tests, status, &TestResult::status);
    }

    static void printEvent(const TestResult& test) {
        printJson(JsonObject{{"event", "test"},
                             {"name", jsonText(test.name)},
                             {"status", jsonText(fatline::name(test.status))},
                             {"detail", jsonText(test.detail)},
                             {"duration_ms", test.duration.count()},
                             {"output", jsonTextOrNull(test.output)}});
    }

    static void printResult(const TestResult& test) {
        constexpr std::array styles{Style::Green, Style::Red, Style::Dim};
        printLine(styled(styles.at(static_cast<size_t>(test.status)),
                         llvm::formatv("{0,-8}", fatline::name(test.status)).str()) +
                  llvm::formatv("{0} ({1:F2} s)", test.name, static_cast<double>(test.duration.count()) / 1000).str());
        std::fflush(stdout);
    }

    AfterBuildResult act(const session::ProjectRequest& request, const CommonOptions& common,
                         std::stop_token stop) override {
        return session::test(request, {m_pattern, common.jobs, common.json ? printEvent : printResult}, stop);
    }

    JsonObject closingEvent(const AfterBuildResult& result) const override {
        return JsonObject{{"event", "tested"},
                          {"passed", count(result, TestStatus::Passed)},
                          {"failed", count(result, TestStatus::Failed)},
                          {"skipped", count(result, TestStatus::Skipped)}};
    }

    void summarise(const AfterBuildResult& result) const override {
        if (!result.tests.empty())
            printLine(msg("Tests: %1 passed, %2 failed, %3 skipped.", count(result, TestStatus::Passed),
                          count(result, TestStatus::Failed), count(result, TestStatus::Skipped)));
    }

    std::string m_pattern;
};

class InstallCommand : public AfterBuildCommand {
public:
    std::string name() const override { return "install"; }
    std::string summary() const override { return "Build a CMake project, then install it"; }

    std::vector<Parameter> parameters(CommonOptions&) override {
        return {{"--prefix", &m_prefix, "Install below this folder (default: CMAKE_INSTALL_PREFIX)"}};
    }

private:
    AfterBuildResult act(const session::ProjectRequest& request, const CommonOptions&, std::stop_token stop) override {
        return session::install(request, m_prefix, stop);
    }

    JsonObject closingEvent(const AfterBuildResult& result) const override {
        return JsonObject{{"event", "installed"}, {"files", jsonTexts(result.installedFiles)}};
    }

    void summarise(const AfterBuildResult& result) const override {
        if (result.ok)
            printLine(msg("Files installed: %1", result.installedFiles.size()));
        for (const std::string& file : result.installedFiles)
            printLine("  " + file);
    }

    std::string m_prefix;
};

const Registered<TestCommand> registeredTest;
const Registered<InstallCommand> registeredInstall;

} // namespace
} // namespace fatline::cli
