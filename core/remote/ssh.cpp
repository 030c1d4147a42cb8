#include "core/remote/ssh.h"

#include "core/process/environment.h"
#include "core/remote/protocol.h"
#include "core/support/byte_queue.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FormatVariadic.h>

#include <random>

namespace fatline::remote {
namespace {

using llvm::StringRef;

constexpr size_t mostChatter = size_t{1} << 20;

Command sshCommand(const Address& address, const char* terminalOption, const std::string& farCommand) {
    const std::string chosen = environmentVariable("FATLINE_SSH");
    Strings words{chosen.empty() ? "ssh" : chosen, terminalOption, "-oClearAllForwardings=yes", "-oRemoteCommand=none"};
    if (!address.port.empty())
        llvm::append_values(words, "-p", address.port);
    llvm::append_values(words, "--", (address.user.empty() ? "" : address.user + "@") + address.host, farCommand);
    return {std::move(words)};
}

/// A line for `sh` that runs the set-up lines and then `body`, in which descriptor 3 is the input, `ours` is where a
/// copy goes, and `fits` tests a program. Login scripts find nothing to read.
std::string farScript(const Address& address, const std::string& body) {
    const Strings lines = setUpLinesOf(address);
    std::string script;
    for (const std::string& line : lines)
        script += llvm::formatv("eval {0} >&2 3<&- || {{ printf '%s\\n' {1} >&2; exit 1; }\n", shellQuoted(line),
                                shellQuoted(msg("The set-up line '%1' failed.", line)));
    script += llvm::formatv(R"sh(ours="$HOME/.local/share/fatline/remote/{0}/fatline"
fits() {{ [ "$("$1" serve --protocol 2>/dev/null)" = {0} ]; }
)sh",
                            protocolName());
    // `module` is a function that the login scripts define.
    const char* shell = lines.empty() ? "sh -c" : "$(command -v bash || echo sh) -l -c";
    return llvm::formatv("exec {0} {1} 3<&0 </dev/null\n", shell, shellQuoted(script + body));
}

/// What it prints for us begins with `token`, which no banner has.
std::string servingScript(const Address& address, const std::string& token) {
    return farScript(address, llvm::formatv(R"sh(say() {{ printf '\n%s %s\n' {0} "$1"; }
try() {{ fits "$1" && say serving && trap '' HUP && exec "$1" serve <&3 3<&-; }
try fatline; try "$ours"
say "lacking $(uname -s)-$(uname -m) $(fatline serve --protocol 2>/dev/null || fatline --version 2>/dev/null)"
read -r size <&3 || exit 1
mkdir -p "${{ours%/*}" && head -c "$size" <&3 >"$ours.$$" && [ $(wc -c <"$ours.$$") -eq "$size" ] &&
    chmod 700 "$ours.$$" && mv -f "$ours.$$" "$ours" || rm -f "$ours.$$"
try "$ours"; "$ours" --version >&2; exit 1
)sh",
                                            token));
}

std::string programFor(StringRef system) {
    const std::string portable = installedPath("lib/fatline/" + safeFileName(system) + "/fatline");
    return system == systemName() && !isFile(portable) ? commandLineProgram() : portable;
}

class SshRun {
public:
    SshRun(const Address& address, const SshOptions& options, const SshListener& listener)
        : m_address(address), m_options(options), m_listener(listener) {}

    SshOutcome run(const std::stop_token& stop) {
        const std::stop_callback passOn(stop, [this] { m_end.request_stop(); });
        Command command = sshCommand(m_address, "-T", "sh");
        std::optional<QuestionDesk> desk;
        if (m_options.ask) {
            Result<QuestionDesk> opened = QuestionDesk::open(std::bind_front(&SshRun::ask, this));
            if (!opened)
                return {opened.error()};
            command.environment = desk.emplace(std::move(*opened)).environmentForSsh();
        }
        m_input->push(servingScript(m_address, m_token));
        const Result<ProcessResult> result = runProcess(command, {.stop = m_end.get_token(),
                                                                  .onOutput = std::bind_front(&SshRun::read, this),
                                                                  .input = m_input.get(),
                                                                  .mayAskOnTerminal = !m_options.ask});
        desk.reset();
        if (!result || m_failure)
            return {m_failure ? *m_failure : result.error()};
        return outcomeOf(*result);
    }

private:
    std::optional<std::string> ask(const Question& question, const std::stop_token& stop) {
        m_hasAsked = true;
        std::optional<std::string> answer = m_options.ask(question, stop);
        // ssh would go on with an empty password.
        if (!answer && question.kind != Question::Kind::Notice)
            m_end.request_stop();
        return answer;
    }

    void read(Stream stream, std::string_view bytes) {
        if (stream == Stream::Error) {
            m_complaints = StringRef(m_complaints.append(bytes)).take_back(4096).str();
            return;
        }
        if (m_isServing)
            return m_listener.onBytes(bytes);
        m_greeting += bytes;
        if (m_greeting.size() > mostChatter)
            return fail(makeError("cannot-connect", msg("the login scripts of %1 print without end", m_address.host)));
        const size_t start = m_greeting.find(m_token + " ");
        const size_t end = m_greeting.find('\n', start);
        if (end == std::string::npos)
            return;
        const std::string said = std::exchange(m_greeting, {});
        StringRef line = StringRef(said).slice(start + m_token.size(), end).trim();
        m_isServing = !line.consume_front("lacking ");
        m_isServing ? m_listener.onServing(m_input) : offerCopy(line.split(' ').first, line.split(' ').second);
        read(stream, std::string_view(said).substr(end + 1));
    }

    void offerCopy(StringRef system, StringRef found) {
        found.consume_front("fatline ");
        Diagnostic lack =
            makeError("no-far-fatline", found.empty() ? msg("%1 has no fatline", m_address.host)
                                                      : msg("%1 has fatline %2, which does not fit this one, %3",
                                                            m_address.host, found.take_front(60), protocolName()));
        const Result<std::string> program = readFile(programFor(system));
        if (!program || m_hasCopied) {
            lack.fix = msg("It runs %1, for which there is no copy here. Install the same release there, and name its "
                           "folder in a set-up line that changes PATH.",
                           system.take_front(60));
            return fail(lack);
        }
        lack.explanation =
            msg("This one (%1) can be copied to ~/.local/share/fatline/remote there.", formatBytes(program->size()));
        if (!m_options.mayInstall || !m_options.mayInstall(lack, m_end.get_token())) {
            lack.fix = msg("Agree to that, on the command line with --install, or install the same release there.");
            return fail(lack);
        }
        m_hasCopied = true;
        m_input->push(std::to_string(program->size()) + "\n" + *program);
    }

    void fail(Diagnostic why) {
        if (!m_failure)
            m_failure = std::move(why);
        m_end.request_stop();
    }

    SshOutcome outcomeOf(const ProcessResult& result) const {
        Diagnostic why =
            m_isServing   ? makeError("connection-lost", msg("the connection to %1 was lost", m_address.host))
            : m_hasCopied ? makeError("no-far-fatline", msg("the copy of fatline does not run on %1", m_address.host))
                          : makeError("cannot-connect", msg("cannot connect to %1", m_address.host));
        llvm::SmallVector<StringRef> lines;
        StringRef(m_complaints).trim().split(lines, '\n');
        if (!m_isServing && !result.stopped)
            why.explanation = validUtf8(llvm::join(llvm::ArrayRef(lines).take_back(6), "\n"));
        std::erase(why.explanation, '\r');
        constexpr int sshFailed = 255;
        const bool wasTurnedAway =
            llvm::any_of(std::array{"ermission denied", "verification failed", "authentication"},
                         [this](const char* words) { return StringRef(m_complaints).contains(words); });
        return {std::move(why), m_isServing || (result.exitCode == sshFailed && !m_hasAsked && !wasTurnedAway)};
    }

    const Address& m_address;
    const SshOptions& m_options;
    const SshListener& m_listener;
    const std::string m_token = "fatline" + std::to_string(std::random_device()());
    const std::shared_ptr<ByteQueue> m_input = std::make_shared<ByteQueue>();
    std::stop_source m_end;
    std::string m_greeting, m_complaints;
    std::optional<Diagnostic> m_failure;
    bool m_isServing = false, m_hasCopied = false, m_hasAsked = false;
};

} // namespace

SshOutcome runSsh(const Address& address, const SshOptions& options, const SshListener& listener,
                  const std::stop_token& stop) {
    return SshRun(address, options, listener).run(stop);
}

Command terminalCommand(const Address& address, const Strings& arguments) {
    const std::string script = farScript(
        address,
        llvm::formatv(R"(for each in fatline "$ours"; do fits "$each" && exec "$each" {0} <&3 3<&-; done
printf '%s\n' {1} >&2; exit 1)",
                      shellLine(arguments),
                      shellQuoted(msg("There is no fitting fatline here. Any other command offers to copy it."))));
    // The login shell may be csh or fish, so all that it gets to read is octal.
    std::string octal;
    for (const unsigned char byte : script)
        octal += llvm::formatv("\\{0}{1}{2}", byte >> 6, (byte >> 3) & 7, byte & 7);
    return sshCommand(address, "-t", R"(sh -c 'eval "$(printf ")" + octal + R"x(")"')x");
}

} // namespace fatline::remote
