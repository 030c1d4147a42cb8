#include "core/options/invocation.h"

#include "core/options/file_role.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;
using Words = llvm::ArrayRef<std::string>;

Family familyOf(StringRef program) {
    if (program == "cl" || program.starts_with("clang-cl"))
        return Family::Msvc;
    if (program.starts_with("nvcc"))
        return Family::Nvcc;
    if (program.starts_with("hipcc"))
        return Family::Hipcc;
    return program.contains("clang") ? Family::Clang : Family::Gcc;
}

Words withoutLaunchers(Words words) {
    while (words.size() > 1) {
        const std::string program = programName(words.front());
        const bool setsVariable = StringRef(words.front()).take_until([](char c) { return c == '/'; }).contains('=');
        if (program == "fatline" && words.size() > 2)
            words = words.drop_front(words[2] == "--" && words.size() > 3 ? 3 : 2);
        else if (setsVariable ||
                 (isAmong(program, "ccache sccache distcc icecc buildcache env time") && !words[1].starts_with('-')))
            words = words.drop_front();
        else
            break;
    }
    return words;
}

/// `-Xclang -include -Xclang a.h` is one option, whose halves must stay together.
bool continues(const Option& earlier, const Option& option) {
    return option.is("-Xclang -Xoffload-linker* -Xcuda-ptxas") && earlier.name == option.name &&
           !earlier.values.empty() && (!option.value().starts_with("-") || earlier.values.back() == "-mllvm");
}

Option readGccOption(Words& words, Family family) {
    const ParsedOption parsed = readOption(words, 0, Dialect::Driver);
    Option option{.name = parsed.name.str(), .words = words.take_front(parsed.length).vec(), .family = family};
    if (parsed.length > 1 || parsed.name != words.front() || parsed.name == "-O")
        option.values = {parsed.value.str()};
    option.shown = join(option.words, " ");
    words = words.drop_front(parsed.length);
    return option;
}

} // namespace

bool isArchiver(const std::string& program) {
    return llvm::is_contained(split(programName(program), '-'), "ar");
}

bool Option::is(StringRef spellings) const {
    return isAmong(name, spellings);
}

const Option* Invocation::find(StringRef spellings) const {
    const auto backwards = llvm::reverse(options);
    const auto found = llvm::find_if(backwards, [&](const Option& option) { return option.is(spellings); });
    return found == backwards.end() ? nullptr : &*found;
}

void addLinkerArgument(const std::string& argument, Options& options) {
    const bool followsOption = !options.empty() && options.back().name == "-Wl" && !options.back().values.empty();
    const bool isFile = (roleOf(argument) == FileRole::Linkable || StringRef(argument).contains(".so.")) &&
                        !(followsOption && isAmong(options.back().values.back(), "-soname --soname -h --exclude-libs"));
    if (argument.starts_with("-l") || (isFile && !argument.starts_with('-'))) {
        Words word(argument);
        options.push_back(readGccOption(word, Family::Clang));
        return;
    }
    if (argument.starts_with('-') || !followsOption)
        options.push_back({.name = "-Wl"});
    Option& option = options.back();
    option.values.push_back(argument);
    option.shown += (option.shown.empty() ? "-Wl," : ",") + argument;
}

void takeGccOption(Words& words, Family family, Options& options) {
    if (const ParsedOption parsed = readOption(words, 0, Dialect::Driver); parsed.kind == OptionKind::ForLinker) {
        for (const std::string& argument : wordsForLinker(parsed))
            addLinkerArgument(argument, options);
        words = words.drop_front(parsed.length);
        return;
    }
    Option option = readGccOption(words, family);
    if (option.is("-Xarch_host -Xarch_device") && !option.values.empty()) {
        Words inner(option.values);
        options.push_back(readGccOption(inner, family));
        options.back().side = option.is("-Xarch_host") ? Side::Host : Side::Device;
        options.back().shown = option.shown;
    } else if (!options.empty() && continues(options.back(), option)) {
        llvm::append_range(options.back().values, option.values);
        llvm::append_range(options.back().words, option.words);
        options.back().shown += " " + option.shown;
    } else {
        options.push_back(std::move(option));
    }
}

void takeMsvcOption(Words& words, Options& options) {
    static constexpr auto equivalents = std::to_array<std::pair<StringRef, StringRef>>({{"external:I", "-isystem"},
                                                                                        {"FI", "-include"},
                                                                                        {"Fo", "-o"},
                                                                                        {"std:", "-std"},
                                                                                        {"D", "-D"},
                                                                                        {"U", "-U"},
                                                                                        {"I", "-I"}});
    const StringRef word = words.consume_front();
    Option option{.shown = word.str(), .family = Family::Msvc};
    const StringRef rest = word.substr(1);
    const auto* equivalent = llvm::find_if(equivalents, [&](const auto& each) { return rest.starts_with(each.first); });
    const bool isOption = word.starts_with("-") || (word.starts_with("/") && !isSource(roleOf(word)));
    if (!isOption) {
        option.values = {word.str()};
    } else if (equivalent == equivalents.end()) {
        option.name = "/" + rest.str();
    } else {
        option.name = equivalent->second.str();
        option.values = {rest.drop_front(equivalent->first.size()).str()};
        if (option.value().empty() && !words.empty()) {
            option.values = {words.consume_front()};
            option.shown += " " + option.values.front();
        }
        option.words = {option.name, option.values.front()};
    }
    options.push_back(std::move(option));
}

Invocation parseInvocation(const Strings& arguments, bool isFromWindows) {
    Words words = withoutLaunchers(arguments);
    if (words.empty())
        return {};
    Invocation invocation{words.front(), familyOf(programName(words.front()))};
    words = words.drop_front();
    if (isArchiver(invocation.compiler) && !words.empty())
        words = words.drop_front(); // its mode, such as "rcs"
    // With HIP_PLATFORM=nvidia, hipcc hands its arguments to nvcc.
    if (invocation.family == Family::Hipcc &&
        llvm::any_of(words, [](StringRef word) { return isAmong(word, "-gencode* --generate-code* -arch=sm_*"); }))
        invocation.family = Family::Nvcc;
    while (!words.empty()) {
        if (words.front().empty())
            words = words.drop_front();
        else if (invocation.family == Family::Nvcc)
            takeNvccOption(words, isFromWindows, invocation.options);
        else if (invocation.family == Family::Msvc)
            takeMsvcOption(words, invocation.options);
        else
            takeGccOption(words, invocation.family, invocation.options);
    }
    return invocation;
}

} // namespace fatline
