#include "app/cli/inspect_report.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/support/message.h"

namespace fatline::cli {
namespace {

using session::Inspection;
using std::to_string;

constexpr size_t longestShortList = 20;

std::string valueText(const KernelCopy& copy, Metric metric) {
    const auto value = copy.value(metric);
    const bool isOpenEnded = metric == Metric::Scratch && copy.kernel.dynamicStack;
    return (value         ? to_string(*value)
            : isOpenEnded ? ""
                          : "-") +
           (isOpenEnded                            ? "+stack"
            : value && metric == Metric::Occupancy ? "%"
                                                   : "");
}

std::string placeText(const DeviceImage& image) {
    Strings parts{image.place.member, image.containerType == ContainerType::BundleSections ? "" : image.place.section,
                  image.sourceName};
    std::erase(parts, "");
    return printable(join(parts, " "));
}

void printTotals(const Inspection& inspection) {
    std::vector<Strings> rows{{"ARCH", "IMAGES", "SIZE", "STORED"}};
    if (inspection.sizes)
        rows[0].insert(rows[0].end(), {"KERNELS", "CODE", "DUPLICATED"});
    for (const auto& [column, variant] : llvm::enumerate(inspection.variants.all)) {
        Strings& row = rows.emplace_back(Strings{printable(variant.name), to_string(variant.images),
                                                 formatBytes(variant.size), formatBytes(variant.storedSize)});
        if (inspection.sizes) {
            const CodeSize& code = inspection.sizes->columns[column].total;
            row.insert(row.end(), {to_string(code.copies), formatBytes(code.size), formatBytes(code.duplicatedSize)});
        }
    }
    printTable(rows);
}

void printKernelCounts(const Inspection& inspection, bool showsHoles) {
    const auto count = [&](bool KernelRow::* flag) {
        return llvm::count_if(inspection.rows, [&](uint32_t row) { return inspection.kernels->rows[row].*flag; });
    };
    const auto holes = count(&KernelRow::hasHole);
    printLine();
    printLine(msg("Kernels: %1. With spills: %2. Missing for some arch: %3.", inspection.rows.size(),
                  count(&KernelRow::spills), holes));
    if (inspection.kernels->picksKernelsByGpu)
        printLine(msg("So many are missing that this library seems to choose its kernels by GPU."));
    else if (holes > 0 && !showsHoles)
        printLine(msg("'--table registers --holes' shows where they are missing."));
}

void printLargest(const Inspection& inspection, std::vector<KernelSize> kernels, uint64_t CodeSize::* amount,
                  const std::string& title) {
    const std::set<uint32_t> picked(inspection.rows.begin(), inspection.rows.end());
    std::erase_if(kernels,
                  [&](const KernelSize& kernel) { return kernel.code.*amount == 0 || !picked.contains(kernel.row); });
    if (kernels.empty())
        return;
    sortLargestFirst(kernels, amount);
    std::vector<Strings> rows{{"CODE", "STORED", "COPIES", "DUPLICATED", "KERNEL"}};
    for (const auto& [row, code] : llvm::ArrayRef(kernels).take_front(longestShortList))
        rows.push_back({formatBytes(code.size), formatBytes(code.storedSize), to_string(code.copies),
                        formatBytes(code.duplicatedSize), printable(inspection.kernels->rows[row].name)});
    printLine("\n" + title);
    printTable(rows);
    if (kernels.size() > longestShortList)
        printLine(msg("and %1 more, which --json lists", kernels.size() - longestShortList));
}

/// Opens what is worth a line. Of boxes that are alike, such as archs, only the largest is opened.
void addBoxRows(const SizeBox& box, uint64_t whole, size_t depth, std::vector<Strings>& rows) {
    constexpr size_t fewestParts = 3;
    constexpr size_t mostParts = 8;
    constexpr size_t longestName = 100;
    const auto add = [&](const std::string& name, uint64_t stored, uint64_t size) {
        rows.push_back({formatBytes(stored), to_string(((stored * 200 / whole) + 1) / 2) + "%", formatBytes(size),
                        std::string(depth * 2, ' ') +
                            printable(name.size() > longestName ? name.substr(0, longestName) + "…" : name)});
    };
    SizeBox others;
    size_t count = 0;
    std::set<SizeBox::Kind> opened;
    for (const auto& [index, part] : llvm::enumerate(box.parts)) {
        if (part.kind != SizeBox::Kind::Arch && index >= fewestParts &&
            (index >= mostParts + (depth == 0 ? box.parts.size() : 0) || part.storedSize * 50 < box.storedSize)) {
            ++count;
            others.size += part.size;
            others.storedSize += part.storedSize;
            continue;
        }
        add(part.name, part.storedSize, part.size);
        if (!part.parts.empty() && opened.insert(part.kind).second)
            addBoxRows(part, whole, depth + 1, rows);
    }
    if (count > 0)
        add(msg("%1 smaller", count), others.storedSize, others.size);
}

void printSizeTree(const SizeTree& tree) {
    std::vector<Strings> rows{{"STORED", "SHARE", "EXPANDED", "PART"}};
    addBoxRows(tree.file, std::max<uint64_t>(tree.file.storedSize, 1), 0, rows);
    printLine("\n" + msg("All of the file; --arch opens another arch:"));
    printTable(rows);
    if (tree.savings.empty())
        return;
    rows = {{"SAVES", "WHAT", "HOW"}};
    for (const Saving& saving : tree.savings)
        rows.push_back({formatBytes(saving.bytes), printable(saving.what), saving.how});
    printLine("\n" + msg("What would save the most:"));
    printTable(rows);
}

} // namespace

std::string printable(std::string_view text) {
    std::string shown(text);
    for (char& character : shown)
        if ((character >= '\0' && character < ' ' && character != '\n' && character != '\t') || character == '\x7f')
            character = '?';
    return shown;
}

int refuseArguments(const Diagnostic& mistake, bool asJson) {
    if (asJson)
        printJson(JsonObject{{"diagnostics", toJson(Diagnostics{mistake})}});
    else
        printDiagnostic(mistake);
    return WrongUse;
}

void printImages(const Inspection& inspection) {
    const std::vector<DeviceImage>& images = inspection.file.images;
    std::vector<Strings> rows{{"IMAGE", "ARCH", "KIND", "SIZE", "STORED", "CONTAINER", "PLACE"}};
    std::set<size_t> containers;
    uint64_t size = 0;
    uint64_t storedSize = 0;
    for (const DeviceImage& image : images) {
        containers.insert(image.container);
        size += image.size;
        storedSize += image.storedSize;
        rows.push_back({to_string(image.index), image.arch.empty() ? "-" : printable(image.arch),
                        std::string(name(image.kind)) + (image.linkInput ? " (link input)" : ""),
                        formatBytes(image.size),
                        formatBytes(image.storedSize) + " " + std::string(name(image.compression)),
                        std::string(name(image.containerType)) + " " + to_string(image.container), placeText(image)});
    }
    printTable(rows);
    printLine();
    if (images.size() > inspection.variants.all.size()) {
        printTotals(inspection);
        printLine();
    }
    printLine(msg("Images: %1. Containers: %2. Size: %3, stored in %4.", images.size(), containers.size(),
                  formatBytes(size), formatBytes(storedSize)));
    for (const std::string& line : session::describeFits(inspection.fits))
        printLine(line);
}

void printKernels(const Inspection& inspection) {
    const KernelTable& table = *inspection.kernels;
    // The widths are known beforehand, so a library's many thousand lines are written as they are made.
    constexpr std::array metrics{Metric::Registers, Metric::ScalarRegisters, Metric::Spills,   Metric::Scratch,
                                 Metric::Shared,    Metric::WaveSize,        Metric::CodeSize, Metric::Occupancy};
    constexpr std::array titles{"IMAGE",  "ARCH", "REGS", "SGPRS",     "SPILLS", "SCRATCH",
                                "SHARED", "WAVE", "CODE", "OCCUPANCY", "LIMIT"};
    std::array<size_t, titles.size()> widths{5, 4, 4, 5, 6, 7, 6, 4, 7, 9, 16};
    Strings archs;
    for (const Variant& variant : table.columns.all)
        widths[1] = std::max(widths[1], archs.emplace_back(printable(variant.name)).size());

    std::string line;
    size_t column = 0;
    const auto add = [&](std::string_view text) {
        const size_t width = widths[column++ % widths.size()];
        line.append(text).append(2 + width - std::min(width, text.size()), ' ');
    };
    llvm::for_each(titles, add);
    printLine(styled(Style::Bold, line + "KERNEL"));
    for (const uint32_t index : inspection.rows) {
        const std::string kernel = printable(table.rows[index].name);
        line.clear();
        for (const KernelCopy& copy : table.rows[index].copies) {
            add(to_string(inspection.file.images[copy.image].index));
            add(archs[copy.column]);
            for (const Metric metric : metrics)
                add(valueText(copy, metric));
            const std::string_view limit = copy.occupancy ? name(copy.occupancy->limit) : "";
            add(limit.empty() ? "-" : limit);
            line.append(kernel).push_back('\n');
        }
        print(line);
    }
    printKernelCounts(inspection, /*showsHoles=*/false);
}

void printKernelTable(const Inspection& inspection, Metric metric) {
    const KernelTable& table = *inspection.kernels;
    std::vector<Strings> rows(1);
    for (const Variant& variant : table.columns.all)
        rows[0].push_back(printable(variant.name));
    rows[0].emplace_back("KERNEL");
    for (const uint32_t index : inspection.rows) {
        const KernelRow& kernel = table.rows[index];
        Strings& row = rows.emplace_back();
        for (size_t column = 0; column < table.columns.all.size(); ++column) {
            const auto cell = kernel.cell(column);
            row.push_back(cell.empty()
                              ? (!table.isHole(kernel, column) ? ""
                                 : table.picksKernelsByGpu     ? "."
                                                               : "missing")
                              : valueText(cell.front(), metric) + (cell.front().kernel.spills() > 0U ? " spills" : ""));
        }
        row.push_back(printable(kernel.name));
    }
    printTable(rows);
    printKernelCounts(inspection, /*showsHoles=*/true);
}

void printSizes(const Inspection& inspection) {
    const SizeReport& sizes = *inspection.sizes;
    printTotals(inspection);
    printLargest(inspection, sizes.kernels, &CodeSize::size, msg("The largest kernels, over all archs:"));
    printLargest(inspection, sizes.kernels, &CodeSize::duplicatedSize,
                 msg("Kernels that several translation units hold:"));
    printSizeTree(*inspection.sizeTree);
    printLine();
    printLine(msg("File: %1. Kernel code: %2, of which %3 is duplicated.", formatBytes(inspection.file.size),
                  formatBytes(sizes.total.size), formatBytes(sizes.total.duplicatedSize)));
}

void printCode(const Inspection& inspection) {
    for (const session::CodeListing& listing : inspection.code) {
        const DeviceImage& image = inspection.file.images[listing.image];
        const bool isNvidia = image.kind == ImageKind::Ptx || image.kind == ImageKind::Cubin;
        const std::string marker = isNvidia ? "//" : ";";
        const std::string title = msg("image %1, %2", image.index, variantName(image));
        printLine(styled(Style::Bold,
                         printable(marker + " " + title + (listing.kernel.empty() ? "" : ": " + listing.kernel))));
        const std::string text = printable(listing.text);
        for (const llvm::StringRef line : llvm::split(text, '\n'))
            printLine(line.starts_with(marker) ? styled(Style::Green, line)
                      : line.ends_with(":")    ? styled(Style::Cyan, line)
                                               : line.str());
    }
}

void printRunsOn(const Inspection& inspection) {
    const RunsOn& result = *inspection.runsOn;
    constexpr std::array styles{Style::Red, Style::Yellow, Style::Green};
    printLine(styled(styles.at(static_cast<size_t>(result.coverage)), result.summary));
    std::vector<Strings> rows{{"ARCH", "IMAGES", "STATUS", "WHY"}};
    for (const FateGroup& group : result.groups)
        rows.push_back({printable(group.variant), to_string(group.images), std::string(name(group.fate)),
                        group.fate == ImageFate::Loads ? "" : printable(group.reason)});
    if (!result.groups.empty()) {
        printLine();
        printTable(rows);
    }
    if (result.coverage == Coverage::Partial && result.uncovered.size() <= longestShortList) {
        printLine("\n" + msg("Containers with nothing for it:"));
        for (const DeviceImage& image : inspection.file.images)
            if (llvm::is_contained(result.uncovered, image.index))
                printLine("  " + std::string(name(image.containerType)) + " " + to_string(image.container) + "  " +
                          placeText(image));
    }
    for (const std::string& note : result.notes)
        printLine("\n" + printable(note));
}

void printSurvey(const session::Survey& survey) {
    if (survey.libraries.empty())
        return;
    std::vector<Strings> rows{{"SIZE", "DEVICE"}};
    for (const TargetId& gpu : survey.gpus)
        rows[0].push_back(toString(gpu));
    rows[0].emplace_back("LIBRARY");
    for (const session::Survey::Library& library : survey.libraries) {
        Strings& row = rows.emplace_back(Strings{formatBytes(library.size), formatBytes(library.deviceSize)});
        for (const Fit fit : library.fits)
            row.push_back(fit > Fit::No ? "-" : describe(fit));
        row.push_back(printable(library.name));
    }
    printTable(rows);
    printLine("\n" + msg("Binaries with device code: %1. Without: %2.", survey.files.size(), survey.otherBinaries));
    for (const std::string& verdict : survey.verdicts)
        printLine(printable(verdict));
}

} // namespace fatline::cli
