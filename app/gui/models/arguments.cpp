#include "app/gui/models/arguments.h"

#include "app/gui/models/qt_text.h"
#include "core/driver/clang/frontend_command.h"
#include "core/driver/option_length.h"

#include <llvm/ADT/StringMap.h>

namespace fatline::gui {
namespace {

enum Trait { IsPrefix = 1, IsKey = 2 };

struct KnownOption {
    std::string_view spelling;
    int traits = 0;
    const char* meaning = nullptr;
};

// The first match counts.
// clang-format off
constexpr KnownOption knownOptions[] = {
    {"-cc1", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Runs the compiler itself, without the driver.")},
    {"-triple", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "The platform that this job compiles for.")},
    {"-aux-triple", 0, QT_TRANSLATE_NOOP("ArgumentText", "The other side's platform, so that host and device agree on types.")},
    {"-target-cpu", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "The processor to generate code for.")},
    {"-target-feature", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Turns a feature of the processor on (+) or off (-).")},
    {"-aux-target-feature", 0, QT_TRANSLATE_NOOP("ArgumentText", "Turns a feature of the processor on (+) or off (-).")},
    {"-plugin-opt=mcpu=", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The processor to generate code for.")},
    {"-plugin-opt=-mattr=", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "Turns a feature of the processor on (+) or off (-).")},
    {"--gpu-name", 0, QT_TRANSLATE_NOOP("ArgumentText", "The processor to generate code for.")},
    {"-arch", 0, QT_TRANSLATE_NOOP("ArgumentText", "The processor to generate code for.")},
    {"-march=", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The processor to generate code for.")},
    {"-mcpu=", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The processor to generate code for.")},
    {"-emit-obj", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Writes an object file.")},
    {"-emit-llvm-bc", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Writes LLVM bitcode; machine code is generated later.")},
    {"-emit-pch", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Writes precompiled headers.")},
    {"-S", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Writes assembly, which for an NVIDIA GPU is PTX.")},
    {"-o", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "The file to write.")},
    {"--output-file", 0, QT_TRANSLATE_NOOP("ArgumentText", "The file to write.")},
    {"-x", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "The language of the input.")},
    {"-O", IsPrefix | IsKey, QT_TRANSLATE_NOOP("ArgumentText", "The optimisation level.")},
    {"-plugin-opt=O", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The level of link-time optimisation.")},
    {"--lto-O", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The level of link-time optimisation.")},
    {"--lto-CGO", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The level of code generation in the link. The last one counts.")},
    {"-std=", IsPrefix | IsKey, QT_TRANSLATE_NOOP("ArgumentText", "The language standard.")},
    {"-D", IsPrefix | IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Defines a macro.")},
    {"-I", IsPrefix | IsKey, QT_TRANSLATE_NOOP("ArgumentText", "A folder to search for headers.")},
    {"-isystem", 0, QT_TRANSLATE_NOOP("ArgumentText", "A folder to search for system headers.")},
    {"-idirafter", 0, QT_TRANSLATE_NOOP("ArgumentText", "A folder to search for system headers.")},
    {"-internal-isystem", 0, QT_TRANSLATE_NOOP("ArgumentText", "A folder to search for system headers.")},
    {"-internal-externc-isystem", 0, QT_TRANSLATE_NOOP("ArgumentText", "A folder to search for system headers.")},
    {"-include", 0, QT_TRANSLATE_NOOP("ArgumentText", "A header that is read before the source.")},
    {"-include-pch", 0, QT_TRANSLATE_NOOP("ArgumentText", "Precompiled headers that are read before the source.")},
    {"-debug-info-kind=", IsPrefix | IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Writes debug information.")},
    {"-fcuda-is-device", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Compiles the device side of the source.")},
    {"-fopenmp-is-target-device", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Compiles the device side of the source.")},
    {"-fopenmp", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Turns on OpenMP.")},
    {"-fopenmp-host-ir-file-path", 0, QT_TRANSLATE_NOOP("ArgumentText", "The host's bitcode, which says which regions are offloaded.")},
    {"-fgpu-rdc", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Lets device code call into other files, at the cost of a device link.")},
    {"-fcuda-include-gpubinary", IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Device code to embed in the host object.")},
    {"-fembed-offload-object=", IsPrefix | IsKey, QT_TRANSLATE_NOOP("ArgumentText", "Device code to embed in the host object.")},
    {"-mlink-builtin-bitcode", 0, QT_TRANSLATE_NOOP("ArgumentText", "A device library, of which only what is used is kept.")},
    {"-cuid=", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The unit ID, which ties a source's host and device code together.")},
    {"-fno-autolink", 0, QT_TRANSLATE_NOOP("ArgumentText", "Ignores libraries that pragmas name, since they are for the host.")},
    {"-dependency-file", 0, QT_TRANSLATE_NOOP("ArgumentText", "Lists the files that were read, so that a change to one is noticed.")},
    {"-mllvm", 0, QT_TRANSLATE_NOOP("ArgumentText", "An option for LLVM's optimiser or back end.")},
    {"-targets=", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The entries of the bundle, in the order of the inputs.")},
    {"--image", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "A device image to put into the package.")},
    {"--device-linker=", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "Passes an argument on to the device linker.")},
    {"--linker-path=", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "The linker that makes the host's binary.")},
    {"--no-undefined", 0, QT_TRANSLATE_NOOP("ArgumentText", "Makes a symbol that nothing defines an error.")},
    {"-shared", 0, QT_TRANSLATE_NOOP("ArgumentText", "Makes a shared object, which an AMD code object also is.")},
    {"-rpath", 0, QT_TRANSLATE_NOOP("ArgumentText", "A folder in which the program finds libraries when it starts.")},
    {"-L", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "A folder to search for libraries.")},
    {"-l", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "A library to link.")},
    {"-W", IsPrefix, QT_TRANSLATE_NOOP("ArgumentText", "Controls a warning, or passes arguments on to another tool.")},
};
// clang-format on

const KnownOption* findOption(std::string_view argument) {
    const auto* const found = llvm::find_if(knownOptions, [&](const KnownOption& known) {
        return known.traits & IsPrefix ? argument.starts_with(known.spelling) : argument == known.spelling;
    });
    return found == std::end(knownOptions) ? nullptr : found;
}

bool isUsers(const std::optional<Origin>& origin) {
    return origin && (origin->kind == Origin::Kind::Setting || origin->kind == Origin::Kind::CommandLine);
}

/// -march=native becomes more than a hundred features. Those make one line, without the ones that are off.
void gatherFeatures(std::vector<ArgumentLine>& lines) {
    constexpr int mostApart = 6;
    for (auto first = lines.begin(); first != lines.end(); ++first) {
        if (!first->option.ends_with("-target-feature"))
            continue;
        const auto end =
            std::find_if(first, lines.end(), [&](const ArgumentLine& each) { return each.option != first->option; });
        if (end - first <= mostApart)
            continue;
        std::string text = first->option;
        int off = 0;
        for (const ArgumentLine& each : llvm::make_range(first, end))
            if (const std::string value = each.text.substr(each.option.size()); value.starts_with(" -"))
                ++off;
            else
                text += value;
        first->text =
            off == 0 ? text : ArgumentText::tr("%1, and %2 turned off").arg(toQt(text)).arg(off).toStdString();
        first = lines.erase(first + 1, end) - 1;
    }
}

std::vector<ArgumentLine> plainLines(const Job& job) {
    std::vector<ArgumentLine> lines;
    for (size_t at = 0; at < job.command.size(); ++at) {
        ArgumentLine line{job.command[at], job.command[at]};
        const size_t first = at;
        if (likelyOptionLength(job.command, at) == 2)
            line.text += " " + job.command[++at];
        if (job.origins && at < job.origins->size())
            line.origin = (*job.origins)[(*job.origins)[at].kind == Origin::Kind::Driver ? first : at];
        const KnownOption* known = findOption(line.option);
        line.isNoise = isFrontEnd(job.command) && line.option.starts_with('-') && !(known && known->traits & IsKey) &&
                       !isUsers(line.origin);
        lines.push_back(std::move(line));
    }
    gatherFeatures(lines);
    return lines;
}

} // namespace

std::vector<ArgumentLine> argumentLines(const Job& job, const Job* before) {
    std::vector<ArgumentLine> now = plainLines(job);
    if (!before || before->command == job.command)
        return now;
    const std::vector<ArgumentLine> old = plainLines(*before);
    llvm::StringMap<int> inOld, inNow;
    for (const ArgumentLine& line : old)
        ++inOld[line.text];
    for (const ArgumentLine& line : now)
        ++inNow[line.text];

    std::vector<ArgumentLine> lines;
    const auto add = [&](ArgumentLine line, ArgumentLine::Change change) {
        line.change = change;
        line.isNoise = line.isNoise && change == ArgumentLine::Change::None;
        lines.push_back(std::move(line));
    };
    // Walks both in step, so that a removed line stands where it was.
    auto next = old.begin();
    const auto addRemoved = [&] {
        for (; next != old.end() && inNow[next->text] <= 0; ++next)
            add(*next, ArgumentLine::Change::Removed);
    };
    for (ArgumentLine& line : now) {
        addRemoved();
        const bool isKept = inOld[line.text]-- > 0;
        if (isKept && next != old.end())
            --inNow[next++->text];
        add(std::move(line), isKept ? ArgumentLine::Change::None : ArgumentLine::Change::Added);
    }
    addRemoved();
    return lines;
}

QString ArgumentText::meaning(const ArgumentLine& line) {
    const KnownOption* known = findOption(line.option);
    return known ? tr(known->meaning) : QString();
}

QString ArgumentText::explanation(const ArgumentLine& line) {
    QStringList lines{meaning(line)};
    if (line.origin)
        lines << tr("Origin: %1").arg(toQt(describe(*line.origin)));
    if (line.change != ArgumentLine::Change::None)
        lines << (line.change == ArgumentLine::Change::Added ? tr("It is new.") : tr("It is gone."));
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace fatline::gui
