#include "core/images/analysis/size_report.h"

namespace fatline {
namespace {

CodeSize measureCell(std::span<const DeviceImage> images, std::span<const KernelCopy> copies) {
    CodeSize code;
    std::map<uint64_t, uint32_t> firstImageBySize;
    for (const KernelCopy& copy : copies) {
        const DeviceImage& image = images[copy.image];
        const uint64_t size = copy.kernel.codeSize.value_or(0);
        code.size += size;
        code.storedSize += size * image.storedSize / std::max<uint64_t>(image.size, 1);
        ++code.copies;
        if (!image.linkInput && size > 0 &&
            firstImageBySize.try_emplace(size, copy.image).first->second != copy.image) {
            code.duplicatedSize += size;
            ++code.duplicates;
        }
    }
    return code;
}

} // namespace

void sortLargestFirst(std::vector<KernelSize>& kernels, uint64_t CodeSize::* amount) {
    std::ranges::sort(kernels, std::greater(),
                      [&](const KernelSize& kernel) { return std::pair(kernel.code.*amount, ~kernel.row); });
}

CodeSize& CodeSize::operator+=(const CodeSize& other) {
    size += other.size;
    storedSize += other.storedSize;
    duplicatedSize += other.duplicatedSize;
    copies += other.copies;
    duplicates += other.duplicates;
    return *this;
}

SizeReport measureSizes(std::span<const DeviceImage> images, const KernelTable& table) {
    SizeReport report{.columns = std::vector<SizeReport::Column>(table.columns.all.size())};
    for (uint32_t row = 0; row < table.rows.size(); ++row) {
        KernelSize& kernel = report.kernels.emplace_back(KernelSize{row});
        for (std::span<const KernelCopy> rest = table.rows[row].copies; !rest.empty();) {
            SizeReport::Column& column = report.columns[rest.front().column];
            const std::span<const KernelCopy> cell = table.rows[row].cell(rest.front().column);
            const CodeSize code = measureCell(images, cell);
            column.kernels.push_back({row, code});
            column.total += code;
            kernel.code += code;
            rest = rest.subspan(cell.size());
        }
        report.total += kernel.code;
    }
    sortLargestFirst(report.kernels);
    for (SizeReport::Column& column : report.columns)
        sortLargestFirst(column.kernels);
    return report;
}

} // namespace fatline
