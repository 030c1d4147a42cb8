#include "core/images/code/listers.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FormatVariadic.h>

namespace fatline {
namespace {

Result<Listings> listByKind(const DeviceImage& image, llvm::StringRef bytes, const std::string& symbol,
                            const ListingOptions& options) {
    switch (image.kind) {
    case ImageKind::AmdgpuElf: return listAmdgpuCode(image, bytes, symbol, options);
    case ImageKind::Cubin: return listSass(bytes, symbol, options);
    case ImageKind::Ptx: return listPtx(bytes, symbol);
    case ImageKind::Bitcode: return listLlvmIr(bytes, symbol);
    default: break;
    }
    Diagnostic error = unsupported(msg("Fatline cannot show the code of an image of the kind '%1'", name(image.kind)));
    error.fix = msg("Extract the image, and use a tool that can.");
    return error;
}

void print(const Listing& listing, SourceLines& sources, std::string& text) {
    const bool isNvidias = listing.kind == ImageKind::Cubin || listing.kind == ImageKind::Ptx;
    const std::string marker = isNvidias ? "// " : "; ";
    if (listing.kind == ImageKind::AmdgpuElf || listing.kind == ImageKind::Cubin)
        text += (text.empty() ? "" : "\n") + listing.symbol + ":\n";
    SourceLocation last;
    for (const CodeLine& line : listing.lines) {
        if (line.place != 0) {
            const SourceLocation& place = listing.places[line.place].front();
            if (std::exchange(last, place) != place)
                text += marker + sources.describe(place) + "\n";
        }
        if (line.offset)
            text += llvm::formatv("    {0,-56} {1}{2:x-4}\n", line.text, marker, *line.offset);
        else
            text +=
                (line.isInstruction() ? "    " : "") + line.text + (line.kind == CodeLine::Kind::Label ? ":\n" : "\n");
    }
}

} // namespace

std::string SourceLines::describe(const SourceLocation& location) {
    const auto [entry, isNew] = m_files.try_emplace(location.file);
    Strings& lines = entry->second;
    if (isNew && isFile(location.file))
        if (const Result<std::string> text = readFile(location.file))
            for (const llvm::StringRef each : llvm::split(*text, '\n'))
                lines.push_back(each.trim().str());
    const std::string place = fileName(location.file) + ":" + std::to_string(location.line);
    return location.line > 0 && location.line <= std::ssize(lines) ? place + "  " + lines[location.line - 1] : place;
}

Diagnostic noSuchKernel(const std::string& symbol) {
    return makeError("no-such-kernel", msg("the image has no code for '%1'", symbol));
}

Result<Listings> readListings(const DeviceImage& image, const std::string& symbol, const ListingOptions& options) {
    const Result<Bytes> bytes = loadImage(image);
    if (!bytes)
        return bytes.error();
    Result<Listings> listings = listByKind(image, bytes->view, symbol, options);
    if (listings || listings.error().code == "nvdisasm-not-found")
        return listings;
    return locate(listings.error(), image.place);
}

Result<std::string> listCode(const DeviceImage& image, const std::string& symbol, std::stop_token stop) {
    const Result<Listings> listings = readListings(image, symbol, {.stop = std::move(stop)});
    if (!listings)
        return listings.error();
    SourceLines sources;
    std::string text;
    for (const Listing& listing : *listings)
        print(listing, sources, text);
    return validUtf8(text);
}

} // namespace fatline
