#include "core/options/option.h"

#include <llvm/ADT/StringMap.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = OptionKind;

/// Any option may also have its value behind a '='.
enum class Value { Next, JoinedOrNext, Joined };

struct Row {
    StringRef spellings;
    Value value = Value::Next;
    Kind kind = Kind::Other;
};

constexpr auto preprocessorRows = std::to_array<Row>({
    {"-D -U", Value::JoinedOrNext, Kind::Macro},
    {"-I -iquote", Value::JoinedOrNext, Kind::IncludeFolder},
    {"-isystem -c-isystem -cxx-isystem", Value::JoinedOrNext, Kind::SystemFolder},
    {"-idirafter", Value::JoinedOrNext, Kind::FallbackFolder},
    {"-include -imacros", Value::Next, Kind::ForcedInclude},
    {"-include-pch -isysroot -iframework -mllvm"},
});

constexpr auto driverRows = std::to_array<Row>({
    {"-L", Value::JoinedOrNext, Kind::LibraryFolder},
    {"-l", Value::JoinedOrNext, Kind::Library},
    {"--offload-arch --cuda-gpu-arch", Value::Next, Kind::Arch},
    {"-Wl,", Value::Joined, Kind::ForLinker},
    {"-Xlinker", Value::Next, Kind::ForLinker},
    {"-O", Value::Joined},
    {"-o -x -B -MF -MT -MQ", Value::JoinedOrNext},
    {"-T -u -z -MJ -rpath -target -framework -gencode -arch -ccbin --sysroot --param --config --std "
     "--serialize-diagnostics"},
});

constexpr auto frontEndRows = std::to_array<Row>({
    {"-internal-isystem -internal-externc-isystem", Value::Next, Kind::FallbackFolder},
    {"-O", Value::Joined},
    {"-o -x -F -MT -dependency-file -dumpdir -main-file-name -resource-dir -triple -aux-triple -target-cpu -tune-cpu "
     "-aux-target-cpu -target-feature -aux-target-feature -target-abi -objc-isystem -objcxx-isystem -mrelocation-model "
     "-mlink-builtin-bitcode -mlink-bitcode-file -mthread-model -mfloat-abi -pic-level -stack-protector "
     "-stack-protector-buffer-size -source-date-epoch -ferror-limit -function-alignment -fcuda-include-gpubinary "
     "-foffload-include-binary -fopenmp-host-ir-file-path -remap-file"},
});

constexpr auto linkerRows = std::to_array<Row>({
    {"-L", Value::JoinedOrNext, Kind::LibraryFolder},
    {"--library-path", Value::Next, Kind::LibraryFolder},
    {"-l", Value::JoinedOrNext, Kind::Library},
    {"--library", Value::Next, Kind::Library},
    {"-o -m -z -flavor -dynamic-linker -rpath --rpath -rpath-link -soname --soname --version-script -mllvm"},
});

/// Options of other compilers, which only look like a short one with its value.
constexpr StringRef lookAlikes = "-lineinfo -openmp -xHost -xhost -xCORE-*";

class Table {
public:
    Table(std::initializer_list<std::span<const Row>> parts) {
        for (const std::span<const Row> rows : parts)
            for (const Row& row : rows)
                for (const StringRef spelling : llvm::split(row.spellings, ' ')) {
                    m_byName[spelling] = &row;
                    if (row.value != Value::Next)
                        m_joined.emplace_back(spelling, &row);
                }
    }

    ParsedOption read(StringRef word, const std::string* next) const {
        if (const Row* row = m_byName.lookup(word); row && row->value != Value::Joined && next)
            return {.name = word, .value = *next, .kind = row->kind, .length = 2};
        for (const auto& [start, row] : m_joined)
            if (word.starts_with(start) && !isAmong(word, lookAlikes))
                return {start, word.drop_front(start.size()), row->kind};
        const auto [name, value] = word.split('=');
        const Row* row = name.size() < word.size() ? m_byName.lookup(name) : nullptr;
        return {name, value, row ? row->kind : Kind::Other};
    }

private:
    llvm::StringMap<const Row*> m_byName;
    std::vector<std::pair<StringRef, const Row*>> m_joined;
};

/// Each of these hands the next word to another tool.
bool passesNextOn(StringRef word) {
    return word.starts_with("-X") && word != "-Xlinker" && !isAmong(word, "-Xcompiler=* -Xptxas=*");
}

} // namespace

ParsedOption readOption(llvm::ArrayRef<std::string> words, size_t position, Dialect dialect) {
    static const std::array tables{Table{preprocessorRows, driverRows}, Table{preprocessorRows, frontEndRows},
                                   Table{linkerRows}};
    const StringRef word = words[position];
    const std::string* next = position + 1 < words.size() ? &words[position + 1] : nullptr;
    ParsedOption option{.value = word, .kind = Kind::File};
    if (dialect == Dialect::Driver && next && passesNextOn(word))
        option = {.name = word, .value = *next, .length = 2};
    else if (word.starts_with("-"))
        option = tables.at(static_cast<size_t>(dialect)).read(word, next);
    option.position = position;
    return option;
}

std::vector<ParsedOption> readOptions(llvm::ArrayRef<std::string> words, Dialect dialect) {
    std::vector<ParsedOption> options;
    options.reserve(words.size());
    for (size_t position = 0; position < words.size(); position += options.back().length)
        options.push_back(readOption(words, position, dialect));
    return options;
}

Strings wordsForLinker(const ParsedOption& option) {
    if (option.kind != Kind::ForLinker)
        return {};
    return option.length == 1 ? fatline::split(option.value, ',') : Strings{option.value.str()};
}

bool isAmong(StringRef name, StringRef spellings) {
    for (StringRef spelling : llvm::split(spellings, ' '))
        if (spelling.consume_back("*") ? name.starts_with(spelling) : name == spelling)
            return true;
    return false;
}

const std::string* firstAmong(llvm::ArrayRef<std::string> words, StringRef spellings) {
    const std::string* first = words.end();
    for (StringRef spelling : llvm::split(spellings, ' ')) {
        const bool isStart = spelling.consume_back("*");
        first = std::find_if(words.begin(), first,
                             [&](StringRef word) { return isStart ? word.starts_with(spelling) : word == spelling; });
    }
    return first == words.end() ? nullptr : first;
}

std::string valueAfter(const Strings& command, std::string_view option) {
    const auto found = llvm::find(command, option);
    return found == command.end() || found + 1 == command.end() ? "" : *(found + 1);
}

} // namespace fatline
