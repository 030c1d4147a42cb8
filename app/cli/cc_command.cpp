#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/process/interrupts.h"
#include "core/process/pass_through.h"
#include "core/session/cc.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

/// As a shell gives it.
constexpr int commandNotFound = 127;

class CcCommand : public Subcommand {
public:
    std::string name() const override { return "cc"; }
    std::string summary() const override { return "Run a compiler's command in a build by make or Ninja"; }
    bool wrapsCommand() const override { return true; }

    std::vector<Parameter> parameters(CommonOptions& common) override {
        return {{"--strict", &m_options.strict,
                 "Fail a link that succeeds with kernels missing, or that cannot be checked"},
                {"--verify", &m_options.verifies, "Also compile with the plain driver, and fail if the results differ"},
                {"--slots", &m_options.jobs, "Let the whole build run this many jobs at once (default: its -j)"},
                {"--record", &m_options.recordPath, "Keep the build's record in this file"},
                {"--no-record", &m_options.withoutRecord, "Keep no record"},
                {"--no-prelude", &m_options.withoutPrelude, "Do not precompile the headers that sources share"},
                {"--incremental", &m_options.isIncremental, "Compile AMD device code in parts; inlining can differ"},
                {"--rules", &m_options.rulesFile, "The settings of a CMake project; Fatline passes this itself"},
                {"--target", &m_options.target, "The CMake target that those settings are for"},
                {"-v,--verbose", &m_verbose, "Say what became of the command"},
                {"command", &common.programArguments, "The compiler and its arguments"}};
    }

    int run(const CommonOptions& common) override {
        m_options.jobs = common.jobs;
        const Result<Strings> command = takeOptions(common.programArguments);
        if (!command) {
            printDiagnostic(command.error());
            return WrongUse;
        }
        m_options.wantsColours = usesColours();
        m_options.onOutput = [](Stream stream, std::string_view text) {
            (stream == Stream::Output ? print : printError)(text);
        };
        const Result<LaunchResult> result = session::cc(*command, m_options, stopOnInterrupt);
        std::fflush(stdout);
        endAsInterrupted();
        if (!result && session::isRuled(*command, m_options)) {
            printDiagnostic(result.error());
            return Failure;
        }
        if (!result)
            return handOver(*command, result.error());
        printDiagnostics(result->findings);
        say(msg("Jobs: %1 run, %2 from the cache.", result->jobsRun, result->jobsFromCache));
        return result->stopped ? Interrupted : result->exitCode;
    }

private:
    /// Gives the words from the compiler on. The parser would read those as Fatline's own.
    Result<Strings> takeOptions(const Strings& words) {
        CommonOptions unused;
        const std::vector<Parameter> options = parameters(unused);
        auto word = words.begin();
        for (; word != words.end() && word->starts_with('-') && *word != "--"; ++word) {
            auto [spelling, value] = llvm::StringRef(*word).split('=');
            const Parameter* option = findOption(options, spelling);
            if (option && !option->isFlag() && spelling == *word && word + 1 != words.end())
                value = *++word;
            if (!option || !assign(*option, value))
                return wrongUse(msg("'%1' is not an option of 'fatline cc', or its value is wrong", spelling.str()));
        }
        if (word != words.end() && *word == "--")
            ++word;
        if (word == words.end())
            return wrongUse(msg("no compiler is named"));
        return Strings(word, words.end());
    }

    static bool assign(const Parameter& option, llvm::StringRef value) {
        if (unsigned* const* number = std::get_if<unsigned*>(&option.value))
            return !value.getAsInteger(10, **number);
        if (option.isFlag())
            *std::get<bool*>(option.value) = true;
        else
            *std::get<std::string*>(option.value) = value;
        return value.empty() == option.isFlag();
    }

    static Diagnostic wrongUse(std::string message) {
        Diagnostic error = makeError("bad-launcher-command", std::move(message));
        error.fix =
            msg("Write Fatline's options first, then the compiler and its own: fatline cc --strict clang++ -c a.hip");
        return error;
    }

    int handOver(const Strings& command, const Diagnostic& why) const {
        say(msg("Passed through: %1", why.message));
        const bool isNews = session::notePassedThrough(command, why, m_options);
        if ((m_options.strict || m_options.verifies) && mayMakeDeviceCode(command))
            printDiagnostic(
                makeWarning("check-not-made", msg("the command was passed through unchecked: %1", why.message)));
        else if (isNews && !m_verbose)
            printError("fatline: " +
                       msg("note: this GPU compile gets no cache and no checks, because %1", why.message) + "\n");
        const Result<int> status = passThrough({command});
        if (!status)
            printDiagnostic(status.error());
        return status ? *status : commandNotFound;
    }

    void say(const std::string& sentence) const {
        if (m_verbose)
            printError("fatline cc: " + sentence + "\n");
    }

    LaunchOptions m_options;
    bool m_verbose = false;
};

const Registered<CcCommand> registered;

} // namespace
} // namespace fatline::cli
