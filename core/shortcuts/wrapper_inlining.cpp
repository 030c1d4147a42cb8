#include "core/shortcuts/wrapper_inlining.h"

#include "core/options/option.h"
#include "core/support/digest.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

struct Package {
    std::vector<ImageLabels> images;
    std::map<std::string, std::string> fileOfArch;
};

std::optional<Package> packageMadeBy(const Strings& packager) {
    if (packager.size() < 4 || packager[1] != "-o")
        return std::nullopt;
    Package package;
    for (StringRef word : llvm::drop_begin(packager, 3)) {
        if (!word.consume_front("--image="))
            return std::nullopt;
        ImageLabels& labels = package.images.emplace_back();
        for (const StringRef label : llvm::split(word, ',')) {
            if (!label.contains('='))
                return std::nullopt;
            std::string& value = labels[label.split('=').first.str()];
            value.append(value.empty() ? "" : ",").append(label.split('=').second);
        }
        package.fileOfArch[labels["arch"]] = labels["file"];
        labels.erase("file");
    }
    return package;
}

/// A dry run prints its words without quotes, so they can be told apart only if none holds a blank.
std::optional<Strings> dryRunOf(const Strings& wrapper, const std::string& packageFile, const Package& package,
                                const Expander& expander) {
    const std::string content = emptyPackage(package.images, expander.toolchain.traits.hipKind);
    Strings command{wrapper.front(), "--dry-run", standIn("package_" + digestOf(content).substr(0, 8) + ".o", content),
                    "-o", joinPath(expander.temporaryFolder, "bundle")};
    for (const auto& [before, word] : llvm::zip(wrapper, llvm::drop_begin(wrapper))) {
        if (word == "-o" || before == "-o" || word == packageFile)
            continue;
        if (!word.starts_with("--") ||
            (!word.starts_with("--linker-path=") && word.find_first_of(" \n\"") != std::string::npos))
            return std::nullopt;
        command.push_back(word);
    }
    return command;
}

std::optional<Strings> linkerBehind(Strings clang, const std::string& input, const std::string& output,
                                    const Expander& expander) {
    const std::string inputStandIn = standIn("extracted0.o");
    const std::string outputStandIn = joinPath(expander.temporaryFolder, "code-object");
    for (size_t at = 1; at < clang.size(); ++at)
        if (clang[at].starts_with(expander.temporaryFolder) && clang[at - 1] != "-dumpdir")
            clang[at] = clang[at - 1] == "-o" ? outputStandIn : inputStandIn;
    clang.insert(clang.begin() + 1, "-###");
    const Result<Expansion> expansion = expander.ask(clang);
    if (!expansion || hasErrors(expansion->diagnostics) || expansion->commands.size() != 1)
        return std::nullopt;
    Strings linker = expansion->commands.front();
    if (!linker.front().ends_with("lld") || llvm::count(linker, inputStandIn) != 1 ||
        valueAfter(linker, "-o") != outputStandIn)
        return std::nullopt;
    llvm::replace(linker, inputStandIn, input);
    llvm::replace(linker, outputStandIn, output);
    return linker;
}

std::optional<std::vector<Strings>> stepsInside(const Strings& packager, const Strings& wrapper,
                                                const Expander& expander) {
    std::optional<Package> package = packageMadeBy(packager);
    const std::optional<Strings> dryRun = package ? dryRunOf(wrapper, packager[2], *package, expander) : std::nullopt;
    if (!package || !dryRun)
        return std::nullopt;
    const Result<Expansion> printed = expander.ask(*dryRun);
    if (!printed || !printed->diagnostics.empty() || printed->commands.size() != package->images.size() + 1 ||
        fileName(printed->commands.back().front()) != "clang-offload-bundler")
        return std::nullopt;
    std::vector<Strings> steps;
    Strings bundler = printed->commands.back();
    for (const Strings& clang : llvm::drop_end(printed->commands)) {
        const std::string* processor = firstAmong(clang, "-mcpu=*");
        const auto image = package->fileOfArch.extract(processor ? processor->substr(processor->find('=') + 1) : "");
        const auto bundled = llvm::find(bundler, "-input=" + valueAfter(clang, "-o"));
        if (!image || bundled == bundler.end())
            return std::nullopt;
        const std::string codeObject = image.mapped() + ".out";
        const std::optional<Strings> linker = linkerBehind(clang, image.mapped(), codeObject, expander);
        if (!linker)
            return std::nullopt;
        steps.push_back(*linker);
        *bundled = "-input=" + codeObject;
    }
    for (std::string& word : bundler)
        if (word.starts_with("-output="))
            word = "-output=" + valueAfter(wrapper, "-o");
    steps.push_back(std::move(bundler));
    return steps;
}

} // namespace

std::vector<Strings> withWrapperInlined(std::vector<Strings> commands, const Expander& expander) {
    for (size_t at = 1; at < commands.size(); ++at)
        if (llvm::is_contained(commands[at], "--emit-fatbin-only"))
            if (const auto steps = stepsInside(commands[at - 1], commands[at], expander)) {
                const auto packager = commands.begin() + static_cast<ptrdiff_t>(at - 1);
                commands.insert(commands.erase(packager, packager + 2), steps->begin(), steps->end());
            }
    return commands;
}

} // namespace fatline
