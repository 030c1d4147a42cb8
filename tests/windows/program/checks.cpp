// A Windows program. There is no Qt Test for MinGW among Debian's packages.

#include "core/process/file_stamp.h"
#include "core/process/local_desk.h"
#include "core/process/native.h"
#include "core/process/response_file.h"
#include "core/process/windows/win32.h"
#include "tests/windows/program/roles.h"

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <future>
#include <random>
#include <source_location>

namespace fatline::test {
namespace {

int checked = 0;
int failed = 0;

void check(bool holds, std::source_location place = std::source_location::current()) {
    ++checked;
    if (!holds) {
        ++failed;
        std::printf("FAIL: line %u, %s\n", place.line(), place.function_name());
    }
}

ProcessResult run(const Command& command, const ProcessOptions& options = {}) {
    ProcessResult result;
    if (const std::error_code error = native::runChild(command, options, result))
        result = {.exitCode = 127, .output = error.message()};
    return result;
}

std::error_code failureOf(const Command& command) {
    ProcessResult unused;
    return native::runChild(command, {}, unused);
}

bool ends(const std::string& processNumber) {
    const native::Handle process = native::own(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(processNumber)));
    return processNumber != "0" && (!process || WaitForSingleObject(process.get(), 20'000) == WAIT_OBJECT_0);
}

void argumentsArriveUnchanged() {
    Strings arguments{"", "a b", "\"", "\\", "C:\\my folder\\", "\\\\\"", "*", "%PATH%", "^&|", "größe 核", "a\nb"};
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
    constexpr std::string_view alphabet = "\\\\\"\" \ta'*";
    for (int count = 0; count < 1000; ++count)
        for (std::string& word = arguments.emplace_back(); random() % 6 != 0;)
            word += alphabet[random() % alphabet.size()];
    check(run(playing("echo", arguments)).output == bracketed(arguments));
}

void streamsAreCollected() {
    const ProcessResult together = run(playing("both-streams"));
    check(together.output == "one two three" && together.exitCode == 4 && together.signal.empty());
    std::map<Stream, std::string> apart;
    run(playing("both-streams"), {{}, [&](Stream stream, std::string_view text) { apart[stream] += text; }});
    check(apart[Stream::Output] == "one three" && apart[Stream::Error] == "two ");
    check(run(playing("crash")).signal == "Access violation");

    std::vector<std::future<ProcessResult>> floods(4);
    for (auto& flood : floods)
        flood = std::async(std::launch::async, [] { return run(playing("flood")); });
    for (auto& flood : floods)
        check(flood.get().output.size() == 3'000'000);

    const ProcessResult passed = run(playing("pass-on"));
    check(passed.output == together.output && passed.exitCode == 4);
}

void theEnvironmentIsOverlaid() {
    SetEnvironmentVariableW(L"KEPT", L"kept");
    SetEnvironmentVariableW(L"Replaced", L"old");
    Command command = playing("variables", {"KEPT", "Replaced", "TMP", "ABSENT"});
    command.environment = {{"REPLACED", "größe=1"}, {"TMPDIR", "C:\\t"}};
    check(run(command).output == "[kept][größe=1][C:\\t][unset]");
}

void programsAreFoundAsOnPosix() {
    std::filesystem::create_directory(L"größe");
    std::filesystem::copy_file(native::toWide(playing("").arguments.front()), L"größe/tool.exe");
    check(run({{"./tool", "folder"}, "größe"}).output.ends_with("\\größe"));
    check(failureOf({{"tool", "echo"}, "größe"}) == std::errc::no_such_file_or_directory);
    check(failureOf({{"the checks", "echo"}}) == std::errc::no_such_file_or_directory);
    SetEnvironmentVariableW(L"PATH", (L"C:\\none;;\"" + native::fullPath(L"größe") + L'"').c_str());
    check(run({{"tool", "echo", "x"}}).output == "[x]");
    std::ofstream("script.BAT") << "echo %1";
    check(failureOf({{"./script.BAT", "&"}}) == std::errc::executable_format_error);
}

void longCommandsNeedAResponseFile() {
    check(run(playing("echo", {std::string(32'000, 'x')})).output.size() == 32'002);
    check(failureOf(playing("echo", {std::string(33'000, 'x')})) == std::errc::argument_list_too_long);
    const auto textFor = [](const char* program) {
        return responseFileFor({program, "C:\\a b\\c.o"}, "f").value_or(ResponseFile()).text;
    };
    check(textFor("C:\\LLVM\\bin\\clang++.exe") == "\"C:\\\\a b\\\\c.o\"\n");
    check(textFor("C:\\LLVM\\bin\\lld.exe") == "\"C:\\a b\\c.o\"\n");
}

void noDescendantSurvives() {
    std::stop_source source;
    std::string grandchild;
    const auto stop = [&](Stream, std::string_view text) {
        grandchild = text;
        source.request_stop();
    };
    const ProcessResult stopped = run(playing("leave-child", {"stay"}), {source.get_token(), stop});
    check(stopped.stopped && !stopped.succeeded() && ends(grandchild));
    const ProcessResult left = run(playing("leave-child"));
    check(left.succeeded() && ends(left.output));
    // Started outside any job of this process, so that only the dying parent's job can end them.
    const std::string line = '"' + playing("").arguments.front() + "\" die-as-parent >orphan.txt";
    std::ignore = _wsystem(native::toWide(line).c_str());
    std::string orphan = "0";
    std::ifstream("orphan.txt") >> orphan;
    check(ends(orphan));
}

void anInterruptStopsTheToken() {
    const ProcessResult result = run(playing("interrupt"));
    check(result.output == "stopped" && result.signal == "Interrupt");
}

void locksExclude() {
    intptr_t first = 0;
    intptr_t second = 0;
    check(!native::tryLock("lock", first));
    check(native::tryLock("lock", second) == std::errc::operation_would_block);
    check(run(playing("lock", {"lock"})).output == "held");
    native::unlock(first);
    check(run(playing("lock", {"lock"})).output == "free");
    check(!native::tryLock("lock", first));
    check(DeleteFileW(L"lock"));
    native::unlock(first);
    check(!native::tryLock("lock", first));
    const std::error_code error = native::tryLock("absent/lock", second);
    check(error && error != std::errc::operation_would_block);
}

void stampsFollowTheFile() {
    check(!stampOf("file").exists() && !stampOf("").exists());
    std::ofstream("file") << "four";
    const FileStamp first = stampOf("file");
    check(first.exists() && first.size == 4 && first == stampOf("./file"));
    check(std::abs(first.modified / 1'000'000'000 - std::time(nullptr)) < 3600);
    std::ofstream("other") << "five";
    check(MoveFileExW(L"other", L"file", MOVEFILE_REPLACE_EXISTING) && stampOf("file").inode != first.inode);

    std::string deep = ".";
    for (int level = 0; level < 3; ++level)
        CreateDirectoryW(native::longPath(deep += "/" + std::string(120, 'd')).c_str(), nullptr);
    check(stampOf(deep).exists());
}

void limitsAndJobSlotsAreRead() {
    MachineLimits limits;
    native::narrow(limits, "");
    check(limits.memory > 0 && limits.memory < uint64_t{1} << 48);
    check(!native::isJobserver("slots"));
    const native::Handle slots = native::own(CreateSemaphoreW(nullptr, 1, 1, L"slots"));
    check(native::isJobserver("slots"));
}

void aDeskAnswersOneAfterAnother() {
    std::jthread thread;
    const auto clerk = [](const std::string& question, const std::stop_token&) {
        return question == "decline" ? std::nullopt : std::optional(question.substr(1));
    };
    check(!openDesk("C:/temp/fatline-desk", clerk, thread));
    check(askAtDesk("C:/temp/fatline-desk", "?größe") == "größe");
    check(!askAtDesk("C:/temp/fatline-desk", "decline"));
    check(askAtDesk("C:/temp/fatline-desk", "?") == "");
    thread = {};
    check(!askAtDesk("C:/temp/fatline-desk", "?late"));
}

int runChecks() {
    for (const auto group :
         {argumentsArriveUnchanged, streamsAreCollected, theEnvironmentIsOverlaid, longCommandsNeedAResponseFile,
          noDescendantSurvives, anInterruptStopsTheToken, locksExclude, stampsFollowTheFile, limitsAndJobSlotsAreRead,
          programsAreFoundAsOnPosix, aDeskAnswersOneAfterAnother})
        group();
    std::printf("%d checked; %s\n", checked, failed == 0 ? "all checks passed" : "some failed");
    return failed;
}

} // namespace
} // namespace fatline::test

// NOLINTNEXTLINE(misc-use-internal-linkage)
int wmain(int argc, wchar_t** argv) {
    fatline::Strings arguments;
    for (int index = 1; index < argc; ++index)
        arguments.push_back(fatline::native::toUtf8(argv[index]));
    return arguments.empty() ? fatline::test::runChecks() : fatline::test::play(arguments);
}
