#include "app/cli/far_command.h"

#include "app/cli/terminal.h"
#include "app/cli/trust_question.h"
#include "core/process/interrupts.h"
#include "core/process/pass_through.h"
#include "core/session/command_line.h"
#include "core/session/computer.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

/// The far end has its own -C. The address is the value of the option, and cannot be that of another.
Strings withoutAddress(Strings words, const std::string& address) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        const bool isApart = *word == "-C" && word + 1 != words.end() && word[1] == address;
        if (isApart || *word == "-C" + address || *word == "-C=" + address) {
            words.erase(word, word + 1 + isApart);
            break;
        }
    }
    return words;
}

remote::LinkOptions linkOptions(bool installs, bool asksPerson) {
    const auto mayInstall = [=](const Diagnostic& lack, const std::stop_token&) {
        return installs || (asksPerson && agreesTo(lack.message + ". " + lack.explanation + "\n" + msg("Copy it?")));
    };
    const auto onState = [hasSaidSo = std::make_shared<bool>()](remote::LinkState state, const Diagnostic& why) {
        if (!std::exchange(*hasSaidSo, state != remote::LinkState::Connected) && *hasSaidSo)
            printError(why.message + ". " + msg("Connecting again…") + "\n");
    };
    return {{.mayInstall = mayInstall}, onState, std::chrono::minutes(5)};
}

int statusOf(const Result<int>& status) {
    if (!status)
        printDiagnostic(status.error());
    return status ? *status : Failure;
}

} // namespace

int runAtFarEnd(const Subcommand& command, const CommonOptions& common, Strings words) {
    const Result<remote::Address> address = remote::parseAddress(common.folder);
    if (!address) {
        printDiagnostic(address.error());
        return WrongUse;
    }
    session::FarCommand far{address->path, withoutAddress(std::move(words), common.folder), requiresTrust(common)};
    if (command.takesProgramArguments() && personIsThere(common) && outputIsTerminal()) {
        // A command starts in the home folder there.
        far.arguments.insert(far.arguments.begin(),
                             {"-C", far.folder.starts_with('~') ? "." + far.folder.substr(1) : far.folder});
        return statusOf(passThrough(remote::terminalCommand(*address, far.arguments)));
    }

    const std::stop_token stop = stopOnInterrupt();
    const Result<session::Computer> computer =
        session::Computer::connect(*address, linkOptions(common.installs, personIsThere(common)), stop);
    if (!computer)
        return stop.stop_requested() ? Interrupted : statusOf(computer.error());
    const auto show = [](Stream stream, std::string_view text) {
        (stream == Stream::Output ? print : printError)(text);
        std::fflush(stdout);
    };
    const int status = statusOf(command.takesProgramArguments()
                                    ? computer->ask<&session::commandLineWithInput>(far, *standardInput(), show, stop)
                                    : computer->ask<&session::commandLine>(far, show, stop));
    return stop.stop_requested() ? Interrupted : status;
}

} // namespace fatline::cli
