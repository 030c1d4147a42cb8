#include "core/images/analysis/size_tree.h"

#include "core/images/each_image.h"
#include "core/images/kernel_name.h"
#include "core/images/payloads/device_elf.h"
#include "core/support/message.h"

#include <llvm/Support/Compression.h>

#include <mutex>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = SizeBox::Kind;

uint64_t shareOf(uint64_t whole, uint64_t part, uint64_t of) {
    return part >= of ? whole : static_cast<uint64_t>(double(whole) / double(of) * double(part));
}

void sortParts(SizeBox& box) {
    std::erase_if(box.parts, [](const SizeBox& part) { return part.size == 0 && part.storedSize == 0; });
    std::ranges::sort(box.parts, [](const SizeBox& left, const SizeBox& right) {
        return std::tie(right.storedSize, left.name) < std::tie(left.storedSize, right.name);
    });
}

/// Makes the parts add up: what they leave gets a box, and parts that share bytes are cut to what there is.
void complete(SizeBox& box, const std::string& restName) {
    SizeBox rest{Kind::Rest, restName, box.size, box.storedSize, box.column};
    for (SizeBox& part : box.parts) {
        part.size = std::min(part.size, rest.size);
        part.storedSize = std::min(part.storedSize, rest.storedSize);
        rest.size -= part.size;
        rest.storedSize -= part.storedSize;
    }
    if (!box.parts.empty())
        box.parts.push_back(std::move(rest));
    sortParts(box);
}

void addKernels(SizeBox& box, const KernelTable& table, const SizeReport::Column& code, const std::string& restName) {
    std::map<std::string_view, SizeBox> families;
    for (const KernelSize& kernel : code.kernels) {
        const std::string& name = table.rows[kernel.row].name;
        SizeBox& family = families[templateFamily(name)];
        family.size += kernel.code.size;
        family.storedSize += kernel.code.storedSize;
        family.parts.push_back({Kind::Kernel, name, kernel.code.size, kernel.code.storedSize, box.column, kernel});
    }
    for (auto& [name, family] : families)
        box.parts.push_back(family.parts.size() == 1 ? std::move(family.parts.front())
                                                     : SizeBox{Kind::Family,
                                                               std::string(name),
                                                               family.size,
                                                               family.storedSize,
                                                               box.column,
                                                               {},
                                                               std::move(family.parts)});
    complete(box, restName);
    for (SizeBox& family : box.parts)
        complete(family, restName);
}

bool isDebugSection(StringRef name) {
    return name.contains(".debug") || name.contains("nv_debug") || name.starts_with(".zdebug");
}

/// Reads each ELF image once.
class DeviceSections {
public:
    DeviceSections(std::span<const DeviceImage> images, const Variants& variants, std::stop_token stop)
        : byColumn(variants.all.size()) {
        for (const DeviceImage& image : images)
            m_plainBytes += isPlain(image) ? image.storedSize : 0;
        // The kernel table has reported the failures.
        visitImages(
            images, [&](size_t position) { return hasReadableContents(images[position].kind); },
            [&](size_t position, StringRef bytes) {
                read(images[position], variants.ofImage[position], bytes);
                return Status();
            },
            std::move(stop));
    }

    uint64_t compressionSaving() const { return m_plainBytes - std::min(m_plainBytes, m_compressedBytes); }

    std::vector<std::map<std::string, SizeBox>> byColumn;

private:
    static bool isPlain(const DeviceImage& image) {
        return image.compression == Compression::None && hasReadableContents(image.kind);
    }

    /// Of a large file, pieces spread evenly over each image stand for all of it.
    uint64_t compressedSize(StringRef bytes) const {
        constexpr uint64_t sampleBytes = 32 << 20;
        constexpr uint64_t pieceBytes = 128 << 10;
        const uint64_t stride = pieceBytes * std::max<uint64_t>(m_plainBytes / sampleBytes, 1);
        std::string sample;
        for (uint64_t offset = 0; offset < bytes.size(); offset += stride)
            sample += bytes.substr(offset, pieceBytes);
        llvm::SmallVector<uint8_t, 0> compressed;
        llvm::compression::zstd::compress(llvm::arrayRefFromStringRef(sample), compressed, /*Level=*/3);
        return shareOf(bytes.size(), compressed.size(), sample.size());
    }

    void read(const DeviceImage& image, uint32_t column, StringRef bytes) {
        const uint64_t compressed = isPlain(image) ? compressedSize(bytes) : 0;
        const Result<DeviceElf> elf = bytes.starts_with("\177ELF") ? DeviceElf::read(bytes) : Diagnostic();
        std::map<StringRef, uint64_t> sizes;
        for (const DeviceElf::Section& section :
             elf ? llvm::ArrayRef(elf->sections) : llvm::ArrayRef<DeviceElf::Section>())
            if (const StringRef group = sectionGroup(section.name);
                group != ".nv.shared" && group != ".nv.local" && group != ".nv.global")
                sizes[group] += section.content.size();
        const std::lock_guard lock(m_mutex);
        m_compressedBytes += compressed;
        for (const auto& [name, size] : sizes) {
            SizeBox& box = byColumn[column]
                               .try_emplace(name.str(), SizeBox{Kind::Section, name.str(), 0, 0, column})
                               .first->second;
            box.size += size;
            box.storedSize += shareOf(image.storedSize, size, image.size);
        }
    }

    std::mutex m_mutex;
    uint64_t m_plainBytes = 0;
    uint64_t m_compressedBytes = 0;
};

SizeBox archBox(uint32_t column, const KernelTable& table, const SizeReport& code, const DeviceSections& sections) {
    const Variant& variant = table.columns.all[column];
    SizeBox arch{Kind::Arch, variant.name, variant.size, variant.storedSize, column};
    if (sections.byColumn[column].empty()) {
        addKernels(arch, table, code.columns[column], msg("Other functions and data"));
        return arch;
    }
    llvm::append_range(arch.parts, llvm::make_second_range(sections.byColumn[column]));
    complete(arch, msg("Headers and padding"));
    for (SizeBox& section : arch.parts)
        if (section.name == ".text")
            addKernels(section, table, code.columns[column], msg("Other functions and padding"));
    return arch;
}

std::vector<Saving> savingsIn(const SizeBox& file, const KernelTable& table, const SizeReport& code,
                              uint64_t byCompression) {
    std::map<std::string, uint64_t> archs;
    uint64_t debug = 0;
    uint64_t duplicates = 0;
    for (const SizeBox& box : file.parts) {
        debug += box.kind == Kind::Section && isDebugSection(box.name) ? box.storedSize : 0;
        if (!box.column)
            continue;
        archs[table.columns.all[*box.column].arch] += box.storedSize;
        duplicates += shareOf(box.storedSize, code.columns[*box.column].total.duplicatedSize, box.size);
        for (const SizeBox& section : box.parts)
            debug += section.kind == Kind::Section && isDebugSection(section.name) ? section.storedSize : 0;
    }
    std::vector<Saving> savings{{"debug-information", msg("Debug information"),
                                 msg("Build without -g. strip does not reach into device images."), debug},
                                {"compression", msg("Compression (an estimate)"),
                                 msg("Build with --offload-compress, or nvcc's -Xfatbin -compress-all."),
                                 byCompression},
                                {"duplicates", msg("Duplicated kernels"),
                                 msg("Instantiate each template in one source, or link with rdc."), duplicates}};
    if (archs.size() > 1) {
        const auto largest = std::ranges::max_element(archs, {}, [](const auto& arch) { return arch.second; });
        savings.push_back({"arch", msg("The largest arch, %1", largest->first),
                           msg("Leave out the archs that you do not need; 'fatline prune' gives the figure."),
                           largest->second});
    }
    std::erase_if(savings,
                  [&](const Saving& saving) { return saving.bytes == 0 || saving.bytes * 200 < file.storedSize; });
    std::ranges::sort(savings, std::greater(), &Saving::bytes);
    return savings;
}

} // namespace

std::string_view name(Kind kind) {
    constexpr std::array names{"file", "arch", "section", "family", "kernel", "rest"};
    return names.at(static_cast<size_t>(kind));
}

SizeTree measureSizeTree(const ImageFile& file, const KernelTable& table, const SizeReport& code,
                         std::stop_token stop) {
    const DeviceSections sections(file.images, table.columns, std::move(stop));
    SizeBox whole{Kind::File, file.path, file.size, file.size};
    for (uint32_t column = 0; column < table.columns.all.size(); ++column)
        whole.parts.push_back(archBox(column, table, code, sections));

    std::map<std::string, uint64_t> host = file.sections;
    for (const DeviceImage& image : file.images)
        if (const auto section = host.find(sectionGroup(image.place.section).str()); section != host.end())
            section->second -= std::min(section->second, image.storedSize);
    for (const auto& [section, size] : host)
        whole.parts.push_back({Kind::Section, section, size, size});

    // A thin archive is smaller than its parts.
    uint64_t size = 0;
    uint64_t storedSize = 0;
    for (const SizeBox& part : whole.parts) {
        size += part.size;
        storedSize += part.storedSize;
    }
    whole.storedSize = std::max(storedSize, file.size);
    whole.size = size + whole.storedSize - storedSize;
    complete(whole, msg("Headers and padding"));
    std::vector<Saving> savings = savingsIn(whole, table, code, sections.compressionSaving());
    return {std::move(whole), std::move(savings)};
}

} // namespace fatline
