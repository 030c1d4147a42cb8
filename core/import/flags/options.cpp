#include "core/import/flags/options.h"

#include "core/project/file_role.h"

#include <llvm/Support/Path.h>

namespace fatline::importing {
namespace {

using llvm::StringRef;
using Words = llvm::ArrayRef<std::string>;

constexpr StringRef takeNextWord =
    "-D -U -I -L -l -o -x -B -T -u -z -include -include-pch -imacros -isystem -iquote -idirafter -isysroot --sysroot "
    "-target -MF -MT -MQ -MJ -mllvm --param --config -rpath -X* -gencode -arch -ccbin --offload-arch --std -iframework "
    "-framework --serialize-diagnostics";
constexpr auto joinedToValue = std::to_array<StringRef>(
    {"-isystem", "-iquote", "-idirafter", "-MF", "-MT", "-MQ", "-D", "-U", "-I", "-L", "-l", "-O", "-x", "-B", "-o"});

std::string programName(StringRef path) {
    std::string name = llvm::sys::path::filename(path, llvm::sys::path::Style::windows).lower();
    return name.ends_with(".exe") || name.ends_with(".bat") ? name.substr(0, name.size() - 4) : name;
}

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
    const StringRef word = words.consume_front();
    Option option{.name = word.str(), .words = {word.str()}, .family = family};
    const auto* joined = llvm::find_if(joinedToValue, [&](StringRef start) { return word.starts_with(start); });
    if (!word.starts_with("-")) {
        option = {.values = {word.str()}, .words = {word.str()}, .family = family};
    } else if (isAmong(word, takeNextWord) && !isAmong(word, "-Xcompiler=* -Xptxas=*") && !words.empty()) {
        option.values = {words.front()};
        option.words.push_back(words.consume_front());
    } else if (joined != joinedToValue.end() && !isAmong(word, "-lineinfo -openmp -xHost -xhost -xCORE-*")) {
        option.name = joined->str();
        option.values = {word.drop_front(joined->size()).str()};
    } else if (word.contains('=')) {
        option.name = word.split('=').first.str();
        option.values = {word.split('=').second.str()};
    }
    option.shown = join(option.words, " ");
    return option;
}

} // namespace

bool isAmong(StringRef name, StringRef spellings) {
    for (StringRef spelling : llvm::split(spellings, ' '))
        if (spelling.consume_back("*") ? name.starts_with(spelling) : name == spelling)
            return true;
    return false;
}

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
    const bool isFile = roleOf(argument) == FileRole::Linkable &&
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
    if (StringRef word = words.front(); word.consume_front("-Wl,")) {
        words = words.drop_front();
        for (const std::string& argument : fatline::split(word, ','))
            addLinkerArgument(argument, options);
        return;
    }
    Option option = readGccOption(words, family);
    if (option.is("-Xlinker") && !option.values.empty()) {
        addLinkerArgument(option.values.front(), options);
    } else if (option.is("-Xarch_host -Xarch_device") && !option.values.empty()) {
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

} // namespace fatline::importing
