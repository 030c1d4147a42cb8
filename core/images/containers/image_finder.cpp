#include "core/images/containers/containers.h"
#include "core/images/limits.h"
#include "core/support/message.h"

namespace fatline {
namespace {

using llvm::StringRef;

struct Format {
    StringRef magic;
    Result<Container> (*read)(const Extent&);
};

constexpr std::array formats{Format{bundleMagic, readBundle}, Format{"CCOB", readCompressedBundle},
                             Format{"\x10\xff\x10\xad", readOffloadBinary}, Format{"\x50\xed\x55\xba", readFatbin}};
constexpr uint64_t longestMagic = bundleMagic.size();

const Format* formatOf(StringRef head) {
    const auto* format = llvm::find_if(formats, [&](const Format& known) { return head.starts_with(known.magic); });
    return format == formats.end() ? nullptr : format;
}

} // namespace

Result<Container> readContainer(const Extent& bytes) {
    const std::string head = bytes.head(longestMagic);
    if (const Format* format = formatOf(head))
        return format->read(bytes);
    return corrupt(msg("no container begins here; the bytes are %1", llvm::toHex(StringRef(head).take_front(8), true)));
}

uint64_t skipZeros(const Extent& bytes, uint64_t offset) {
    for (uint64_t step = 64; offset < bytes.size(); step = std::min<uint64_t>(step * 8, 1 << 20)) {
        const std::string piece = bytes.slice(offset).head(step);
        const size_t zeros = std::min(piece.find_first_not_of('\0'), piece.size());
        offset += zeros;
        if (zeros < step)
            break;
    }
    return offset;
}

bool ImageFinder::startsContainer(StringRef head) {
    return formatOf(head) != nullptr;
}

void ImageFinder::walk(const Extent& bytes, const Context& context) {
    if (refusesDepth(context, bytes.offset()))
        return;
    std::optional<std::vector<uint64_t>> magics;
    std::vector<DeviceImage> offloadBinaries;
    bool followsDamage = false;
    for (uint64_t offset = skipZeros(bytes, 0); offset < bytes.size() && !isOver(); offset = skipZeros(bytes, offset)) {
        Result<Container> container = readContainer(bytes.slice(offset));
        if (!container) {
            // What is left of a damaged container is no second problem.
            if (!followsDamage || startsContainer(bytes.slice(offset).head(longestMagic)))
                report(container.error(), context.place, bytes.offset() + offset);
            if (!magics)
                magics = findMagics(bytes);
            const auto next = llvm::upper_bound(*magics, offset);
            offset = next == magics->end() ? bytes.size() : *next;
            continue;
        }
        for (Diagnostic& problem : container->problems)
            report(std::move(problem), context.place, bytes.offset() + offset);
        offset += container->size;
        followsDamage = !container->problems.empty();

        std::vector<DeviceImage> images;
        for (DeviceImage& image : container->images) {
            const bool inOffloadBinary = image.containerType == ContainerType::OffloadBinary;
            if (inOffloadBinary && image.kind == ImageKind::Unknown &&
                startsContainer(image.content.head(longestMagic)))
                walk(image.content, {context.place, context.linkInput, context.depth + 1});
            else
                (inOffloadBinary ? offloadBinaries : images).push_back(std::move(image));
        }
        add(std::move(images), context);
        if (offloadBinaries.size() > limits::imagesInFile)
            break;
    }
    add(std::move(offloadBinaries), context);
}

void ImageFinder::scan(const Extent& bytes, const Context& context) {
    if (!m_options.scan)
        return;
    uint64_t end = 0;
    for (const uint64_t offset : findMagics(bytes)) {
        if (offset < end || isOver())
            continue;
        Result<Container> container = readContainer(bytes.slice(offset));
        if (!container || !container->problems.empty())
            continue;
        end = offset + container->size;
        for (DeviceImage& image : container->images)
            image.scanned = true;
        add(std::move(container->images), context);
    }
}

std::vector<uint64_t> ImageFinder::findMagics(const Extent& bytes) const {
    constexpr uint64_t step = 1 << 20;
    std::vector<uint64_t> offsets;
    for (uint64_t start = 0; start < bytes.size() && offsets.size() <= limits::imagesInFile && !isOver();
         start += step) {
        const Result<Bytes> piece = bytes.slice(start, step + longestMagic).read();
        if (!piece)
            break;
        const std::string_view view = piece->view;
        for (const Format& format : formats)
            for (size_t at = view.find(format.magic); at < step; at = view.find(format.magic, at + 1))
                offsets.push_back(start + at);
    }
    llvm::sort(offsets);
    return offsets;
}

void ImageFinder::add(std::vector<DeviceImage> images, const Context& context) {
    if (images.empty() || m_gaveUp)
        return;
    if (m_file.images.size() + images.size() > limits::imagesInFile) {
        giveUp(pastLimit(msg("the file has more than %1 images; the rest are not listed", limits::imagesInFile)));
        return;
    }
    for (DeviceImage& image : images) {
        image.index = m_file.images.size();
        image.place.file = m_file.path;
        image.place.member = context.place.member;
        if (image.place.section.empty())
            image.place.section = context.place.section;
        image.container = m_file.containers;
        // Only OpenMP's runtime compiles bitcode, and only what a link has left in a program.
        const bool isForJit = image.producer == Producer::OpenMp && !context.place.section.empty();
        image.linkInput |=
            context.linkInput || image.kind == ImageKind::LtoIr || (image.kind == ImageKind::Bitcode && !isForJit);
        if (isUnrecognised(image) && m_file.diagnostics.size() < limits::problemsInFile)
            m_file.diagnostics.push_back(locate(
                makeWarning("unknown-image",
                            msg("the image for %1 is of no kind that Fatline knows, and may be damaged", image.arch)),
                image.place));
        m_file.images.push_back(std::move(image));
    }
    ++m_file.containers;
}

void ImageFinder::report(Diagnostic problem, ImagePlace place, uint64_t offset) {
    if (m_gaveUp)
        return;
    place.offset = offset;
    m_file.diagnostics.push_back(locate(std::move(problem), place));
    if (m_file.diagnostics.size() >= limits::problemsInFile)
        giveUp(pastLimit(msg("the rest of the file is not read after %1 problems", limits::problemsInFile)));
}

bool ImageFinder::refusesDepth(const Context& context, uint64_t offset) {
    if (context.depth <= limits::nesting)
        return false;
    report(pastLimit(msg("archives and containers are nested more than %1 deep", limits::nesting)), context.place,
           offset);
    return true;
}

void ImageFinder::giveUp(Diagnostic reason) {
    m_file.diagnostics.push_back(locate(std::move(reason), {m_file.path}));
    m_gaveUp = true;
}

} // namespace fatline
