#include "app/cli/completion.h"

#include "app/cli/command.h"
#include "core/gpu/catalogue.h"
#include "core/session/init.h"

namespace fatline::cli {
namespace {

std::string described(const std::string& word, const std::string& description) {
    return description.empty() ? word : word + "\t" + description;
}

Strings gpus() {
    Strings offers;
    for (const Processor& processor : processors()) {
        offers.push_back(described(processor.name, join(processor.products)));
        if (processor.hasXnack)
            llvm::append_values(offers, processor.name + ":xnack+", processor.name + ":xnack-");
    }
    return offers;
}

Strings valuesOf(const Parameter& parameter, const std::string& folder) {
    if (parameter.name == "target")
        return readProject(folder).project.targetNames();
    if (parameter.name == "--profile")
        return readProject(folder).project.profileNames();
    if (parameter.name == "--arch" || parameter.name == "--runs-on")
        return gpus();
    if (parameter.name == "--model")
        return findSetting("model")->choices;
    Strings offers = parameter.choices;
    if (parameter.name == "--setting")
        for (const Setting& setting : allSettings())
            offers.push_back(described(setting.key, setting.label));
    if (parameter.name == "--example")
        for (const session::Example& example : session::examples())
            offers.push_back(described(example.name, example.description));
    return offers;
}

Strings optionNames(const std::vector<Parameter>& parameters) {
    Strings offers{described("--help", "Show the options")};
    for (const Parameter& parameter : parameters)
        if (!parameter.isPositional())
            for (const std::string& spelling : parameter.spellings())
                offers.push_back(described(spelling, parameter.help));
    return offers;
}

/// What the words before the cursor have settled.
struct Progress {
    std::string folder = ".";
    const Parameter* openOption = nullptr; ///< still lacks its value
    size_t plainWords = 0;                 ///< the command's name is the first
};

Progress follow(const Strings& words, const std::vector<Parameter>& parameters) {
    Progress progress;
    for (const std::string& word : words) {
        if (const Parameter* option = std::exchange(progress.openOption, nullptr))
            progress.folder = option->name == "-C" ? word : progress.folder;
        else if (const Parameter* named = findOption(parameters, word); named && !named->isFlag())
            progress.openOption = named;
        else if (!word.starts_with('-'))
            ++progress.plainWords;
    }
    return progress;
}

Strings offersAfter(const Strings& words, const std::string& begun) {
    const size_t position = commandPosition(words);
    Subcommand* command = position < words.size() ? findCommand(words[position]) : nullptr;
    CommonOptions unused;
    if (command && command->wrapsCommand()) {
        const auto isOption = [](const std::string& word) { return word.starts_with('-'); };
        const bool isBeforeProgram = llvm::all_of(llvm::drop_begin(words, position + 1), isOption);
        return isBeforeProgram && isOption(begun) ? optionNames(command->parameters(unused)) : Strings();
    }
    if (llvm::is_contained(words, "--"))
        return {};
    std::vector<Parameter> parameters = commonParameters(unused);
    if (command)
        llvm::append_range(parameters, command->parameters(unused));

    const Progress progress = follow(words, parameters);
    if (progress.openOption)
        return valuesOf(*progress.openOption, progress.folder);
    Strings offers;
    if (const size_t sign = begun.find('='); sign != std::string::npos) {
        if (const Parameter* option = findOption(parameters, begun.substr(0, sign)))
            for (const std::string& value : valuesOf(*option, progress.folder))
                offers.push_back(begun.substr(0, sign + 1) + value);
    } else if (begun.starts_with('-')) {
        offers = optionNames(parameters);
        if (!command)
            offers.push_back(described("--version", "Show the version"));
    } else if (progress.plainWords == 0) {
        for (const auto& each : allCommands())
            offers.push_back(described(each->name(), each->summary()));
    } else {
        std::erase_if(parameters, [](const Parameter& parameter) { return !parameter.isPositional(); });
        if (progress.plainWords <= parameters.size())
            offers = valuesOf(parameters[progress.plainWords - 1], progress.folder);
    }
    return offers;
}

} // namespace

Strings completions(const Strings& words) {
    Strings offers = offersAfter({words.begin(), words.end() - 1}, words.back());
    std::erase_if(offers, [&](const std::string& offer) { return !offer.starts_with(words.back()); });
    return offers;
}

} // namespace fatline::cli
