#include "core/process/response_file.h"

#include "core/process/quoting.h"

#include <algorithm>
#include <tuple>

namespace fatline {
namespace {

#ifdef _WIN32
constexpr auto systemQuoted = windowsQuoted;
#else
constexpr auto systemQuoted = gnuQuoted;
#endif

struct Reader {
    std::string_view name;
    std::string (*quoted)(std::string_view);
    std::string_view prefix = "@";
    std::string_view start; ///< without a mark, Microsoft's tools read the file in the system's code page
};

/// The first whose name is a part of the program's, between dashes and dots, applies.
constexpr Reader readers[] = {{"lld-link", windowsQuoted},
                              {"lld", systemQuoted},
                              {"llvm", systemQuoted},
                              {"offload", systemQuoted},
                              {"wrapper", systemQuoted},
                              {"clang-cl", windowsQuoted},
                              {"clang", gnuQuoted},
                              {"clang++", gnuQuoted},
                              {"amdclang", gnuQuoted},
                              {"amdclang++", gnuQuoted},
                              {"gcc", gnuQuoted},
                              {"g++", gnuQuoted},
                              {"ld", gnuQuoted},
                              {"ar", gnuQuoted},
                              {"link", windowsQuoted, "@", byteOrderMark},
                              {"lib", windowsQuoted, "@", byteOrderMark},
                              {"nvlink", gnuQuoted, "--options-file="}};

const Reader* readerOf(const std::string& program) {
    std::string parts = "-" + program.substr(program.find_last_of("/\\") + 1) + "-";
    std::ranges::replace(parts, '.', '-');
    const auto* found = std::ranges::find_if(
        readers, [&](const Reader& reader) { return parts.find("-" + std::string(reader.name) + "-") != parts.npos; });
    return found == std::end(readers) ? nullptr : found;
}

} // namespace

std::optional<ResponseFile> responseFileFor(const Strings& arguments, const std::string& path) {
    const Reader* reader = readerOf(arguments.front());
    if (!reader)
        return std::nullopt;
    // lld looks for its flavour before it reads the file, and some readers lose an empty argument.
    const auto first = arguments.begin() + (arguments.size() > 2 && arguments[1] == "-flavor" ? 3 : 1);
    auto begin = first;
    auto end = first;
    for (auto start = first; start != arguments.end();) {
        const auto stop = std::find(start, arguments.end(), "");
        if (stop - start > end - begin)
            std::tie(begin, end) = std::pair(start, stop);
        start = stop == arguments.end() ? stop : stop + 1;
    }

    ResponseFile file{{arguments.begin(), begin}, std::string(reader->start)};
    file.arguments.push_back(std::string(reader->prefix) + path);
    file.arguments.insert(file.arguments.end(), end, arguments.end());
    std::for_each(begin, end, [&](const std::string& argument) { file.text += reader->quoted(argument) + "\n"; });
    return file;
}

} // namespace fatline
