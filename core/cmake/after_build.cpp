#include "core/cmake/after_build.h"

#include "core/cmake/code_model.h"
#include "core/cmake/messages.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include "core/project/glob.h"
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace fatline {

std::string_view name(TestStatus status) {
    constexpr std::array names{"passed", "failed", "skipped"};
    return names.at(static_cast<size_t>(status));
}

namespace cmake {
namespace {

using llvm::StringRef;

constexpr size_t longestTestOutput = size_t{256} << 10;

/// `work` gets the folder with its lock, and what it needs to start one of CMake's programs there.
AfterBuildResult inBuildFolder(
    const Project& project, const Selection& selection, std::stop_token stop,
    const std::function<AfterBuildResult(const Setup&, const Configured&, const std::string& configuration)>& work) {
    Setup setup = setUp(project, selection, stop);
    if (hasErrors(setup.diagnostics))
        return {.diagnostics = setup.diagnostics};
    const Configured configured = configure(setup, {.isForBuild = true}, stop);
    if (!configured.ok)
        return {.stopped = stop.stop_requested(), .diagnostics = configured.diagnostics};
    const Result<CodeModel> model = readCodeModel(setup, *configured.folder);
    return model ? work(setup, configured, model->configuration) : AfterBuildResult{.diagnostics = {model.error()}};
}

/// By their names, where add_test is called.
std::map<std::string, SourceLocation> testsListedBy(Command command, const Setup& setup, std::stop_token stop) {
    command.arguments.emplace_back("--show-only=json-v1");
    std::string text;
    std::ignore = runProcess(command, {std::move(stop), [&](Stream stream, std::string_view bytes) {
                                           text += stream == Stream::Output ? bytes : "";
                                       }});
    std::map<std::string, SourceLocation> tests;
    if (const std::optional<JsonObject> listed = parseJsonObject(text))
        for (const JsonObject* test : objectsField(*listed, "tests"))
            tests[textField(*test, "name")] = locationOf(*test, objectField(*listed, "backtraceGraph"), setup);
    return tests;
}

/// CTest prints a line for each test that ends, and behind it the output of one that failed.
class TestReader {
public:
    TestReader(std::map<std::string, SourceLocation> tests, const TestOptions& options)
        : m_waiting(std::move(tests)), m_options(options) {}

    void read(std::string_view text) {
        m_pending += text;
        StringRef rest = m_pending;
        for (; rest.contains('\n'); rest = rest.split('\n').second)
            readLine(rest.split('\n').first);
        m_pending = rest.str();
    }

    std::vector<TestResult> finish() {
        conclude();
        return std::move(m_results);
    }

private:
    void readLine(StringRef line) {
        static const llvm::Regex ended(
            R"(^ *[0-9]+/[0-9]+ Test +#[0-9]+: (.*) \.+(   |\*\*\*)(.*[^ 0-9.]) *([0-9.]+) sec$)");
        static const llvm::Regex ownLine(R"(^( +Start +[0-9]+: |[0-9]+% tests passed))");
        llvm::SmallVector<StringRef> parts;
        if (ended.match(line, &parts) && m_waiting.contains(parts[1].str())) {
            conclude();
            double seconds = 0;
            llvm::to_float(parts[4], seconds);
            const StringRef detail = parts[3];
            m_current = {parts[1].str(),
                         detail == "Passed"                                   ? TestStatus::Passed
                         : detail == "Skipped" || detail.contains("Disabled") ? TestStatus::Skipped
                                                                              : TestStatus::Failed,
                         detail.str(),
                         std::chrono::milliseconds(std::lround(seconds * 1000)),
                         {},
                         m_waiting.extract(parts[1].str()).mapped()};
        } else if (ownLine.match(line)) {
            conclude();
        } else if (m_current && m_current->output.size() < longestTestOutput) {
            m_current->output += line.str() + "\n";
        }
        if (m_current && m_current->status != TestStatus::Failed)
            conclude();
    }

    void conclude() {
        if (!m_current)
            return;
        m_current->output = StringRef(m_current->output).rtrim().str();
        if (m_options.onResult)
            m_options.onResult(*m_current);
        m_results.push_back(*std::exchange(m_current, std::nullopt));
    }

    std::map<std::string, SourceLocation> m_waiting;
    const TestOptions& m_options;
    std::string m_pending;
    std::optional<TestResult> m_current;
    std::vector<TestResult> m_results;
};

AfterBuildResult test(Command command, const Setup& setup, const TestOptions& options, std::stop_token stop) {
    if (!options.pattern.empty())
        llvm::append_values(command.arguments, "-R", options.pattern);
    std::map<std::string, SourceLocation> tests = testsListedBy(command, setup, stop);
    if (tests.empty() && !stop.stop_requested())
        return {.diagnostics = {makeError("no-tests", options.pattern.empty()
                                                          ? msg("the project has no tests")
                                                          : msg("no test's name matches '%1'", options.pattern))}};
    llvm::append_values(command.arguments, "--output-on-failure", "-j" + std::to_string(std::max(options.jobs, 1U)));
    command.withoutVariables = {"CTEST_PROGRESS_OUTPUT", "CLICOLOR_FORCE"};
    TestReader reader(std::move(tests), options);
    std::string errors;
    const Result<ProcessResult> run =
        runProcess(command, {stop, [&](Stream stream, std::string_view text) {
                                 stream == Stream::Output ? reader.read(text) : void(errors += text);
                             }});
    if (!run)
        return {.diagnostics = {run.error()}};
    AfterBuildResult result{run->succeeded(), run->stopped, reader.finish()};
    for (const TestResult& each : result.tests)
        if (each.status == TestStatus::Failed)
            result.diagnostics
                .emplace_back(failureOf("test-failed", msg("the test '%1' did not pass: %2", each.name, each.detail),
                                        each.output))
                .location = each.location;
    if (!result.ok && !result.stopped && result.diagnostics.empty())
        result.diagnostics = {failureOf("build-tool-failed", msg("'%1' failed", shellLine(command.arguments)), errors)};
    return result;
}

} // namespace

AfterBuildResult runTests(const Project& project, const Selection& selection, const TestOptions& options,
                          std::stop_token stop) {
    return inBuildFolder(
        project, selection, stop,
        [&](const Setup& setup, const Configured& configured, const std::string& configuration) {
            return test(
                configured.command(setup, "ctest", configuration.empty() ? Strings() : Strings{"-C", configuration}),
                setup, options, stop);
        });
}

AfterBuildResult install(const Project& project, const Selection& selection, const std::string& prefix,
                         std::stop_token stop) {
    return inBuildFolder(
        project, selection, stop,
        [&](const Setup& setup, const Configured& configured, const std::string& configuration) {
            Command command = configured.command(setup, "cmake", {"--install", setup.place.buildFolder});
            if (!configuration.empty())
                llvm::append_values(command.arguments, "--config", configuration);
            if (!prefix.empty())
                llvm::append_values(command.arguments, "--prefix", joinPath(project.folder, withHomeExpanded(prefix)));
            const Result<ProcessResult> run = runProcess(command, {stop});
            if (!run)
                return AfterBuildResult{.diagnostics = {run.error()}};
            AfterBuildResult result{
                .ok = run->succeeded(), .stopped = run->stopped, .diagnostics = messagesIn(run->output, setup)};
            if (const Result<std::string> files = readFile(joinPath(setup.place.buildFolder, "install_manifest.txt"));
                files && result.ok)
                result.installedFiles = split(*files, '\n');
            if (!result.ok && !result.stopped && !hasErrors(result.diagnostics))
                result.diagnostics.push_back(
                    failureOf("build-tool-failed", msg("'%1' failed", shellLine(command.arguments)), run->output));
            return result;
        });
}

} // namespace cmake
} // namespace fatline
