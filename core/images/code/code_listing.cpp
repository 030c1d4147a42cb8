#include "core/images/code/code_listing.h"

#include "core/images/code/listers.h"
#include "core/images/payloads/device_elf.h"
#include "core/process/environment.h"
#include "core/process/process.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

StringRef quotedIn(StringRef line) {
    return line.split('"').second.split('"').first;
}

/// Takes the number at the start, after blanks; 0 if there is none.
unsigned takeNumber(StringRef& text) {
    text = text.ltrim();
    unsigned number = 0;
    return text.consumeInteger(10, number) ? 0 : number;
}

Result<std::string> listPtx(StringRef text, const std::string& symbol) {
    StringRef code = text;
    if (!symbol.empty()) {
        const Result<ImageContents> contents = readPtxContents(text, ReadSymbols::No);
        if (!contents)
            return contents.error();
        const auto kernel = std::ranges::find(contents->kernels, symbol, &Kernel::name);
        if (kernel == contents->kernels.end())
            return noSuchKernel(symbol);
        code = text.substr(kernel->codeOffset, *kernel->codeSize);
    }
    std::map<unsigned, std::string> files;
    for (StringRef rest = text.split(".file").second; !rest.empty(); rest = rest.split(".file").second)
        if (const unsigned number = takeNumber(rest))
            files[number] = quotedIn(rest.split('\n').first);

    SourceComments comments("//");
    std::string listing;
    for (const StringRef line : llvm::split(code.rtrim(), '\n')) {
        StringRef place = line.ltrim();
        const auto file = place.consume_front(".loc") ? files.find(takeNumber(place)) : files.end();
        listing += file == files.end() ? line.str() + "\n" : comments.at(file->second, takeNumber(place));
    }
    return listing;
}

Result<std::string> findNvdisasm() {
    Strings toolkits;
    for (const std::string& root :
         {environmentVariable("CUDA_PATH"), environmentVariable("CUDA_HOME"), std::string("/usr/local/cuda")})
        if (!root.empty())
            toolkits.push_back(joinPath(root, "bin"));
    if (const auto program = findProgram("nvdisasm", toolkits))
        return *program;
    Diagnostic error =
        makeError("nvdisasm-not-found", msg("showing SASS needs NVIDIA's nvdisasm, which was not found"));
    error.fix = msg("Install it (it is part of the CUDA toolkit), and put it on PATH or set CUDA_PATH.");
    return error;
}

std::string tidySass(StringRef output) {
    SourceComments comments("//");
    std::string listing;
    for (const StringRef line : llvm::split(output.trim('\n'), '\n')) {
        StringRef number = line.rsplit(", line").second;
        listing += line.ltrim().starts_with("//## File") ? comments.at(quotedIn(line).str(), takeNumber(number))
                                                         : line.rtrim().str() + "\n";
    }
    return listing;
}

Result<std::string> listSass(StringRef bytes, const std::string& symbol, std::stop_token stop) {
    const Result<std::string> nvdisasm = findNvdisasm();
    if (!nvdisasm)
        return nvdisasm.error();
    Command command{{*nvdisasm, "--print-code", "--print-line-info"}};
    if (!symbol.empty()) {
        const Result<DeviceElf> elf = DeviceElf::read(bytes);
        if (!elf)
            return elf.error();
        const auto function = std::ranges::find(elf->symbols, StringRef(symbol), &DeviceElf::Symbol::name);
        if (function == elf->symbols.end())
            return noSuchKernel(symbol);
        command.arguments.insert(command.arguments.end(),
                                 {"--cuda-function-index", std::to_string(function - elf->symbols.begin())});
    }
    const Result<TemporaryFolder> folder = TemporaryFolder::create();
    if (!folder)
        return folder.error();
    command.arguments.push_back(joinPath(folder->path(), "image.cubin"));
    if (const Status written = writeFileAtomically(command.arguments.back(), bytes); !written)
        return written.error();
    const Result<ProcessResult> run = runProcess(command, {.stop = std::move(stop)});
    if (!run)
        return run.error();
    if (!run->succeeded())
        return makeError("nvdisasm-failed", msg("nvdisasm failed: %1", StringRef(run->output).trim().take_back(500)));
    return tidySass(run->output);
}

Result<std::string> listByKind(const DeviceImage& image, StringRef bytes, const std::string& symbol,
                               std::stop_token stop) {
    switch (image.kind) {
    case ImageKind::AmdgpuElf: return listAmdgpuCode(image, bytes, symbol);
    case ImageKind::Cubin: return listSass(bytes, symbol, std::move(stop));
    case ImageKind::Ptx: return listPtx(bytes, symbol);
    case ImageKind::Bitcode: return listLlvmIr(bytes, symbol);
    default: break;
    }
    Diagnostic error = unsupported(msg("Fatline cannot show the code of an image of the kind '%1'", name(image.kind)));
    error.fix = msg("Extract the image, and use a tool that can.");
    return error;
}

} // namespace

std::string SourceComments::at(const std::string& file, unsigned line) {
    if (line == 0 || std::exchange(m_last, {file, line}) == std::pair(file, line))
        return {};
    const auto [entry, isNew] = m_files.try_emplace(file);
    Strings& lines = entry->second;
    if (isNew && isFile(file))
        if (const Result<std::string> text = readFile(file))
            for (const StringRef each : llvm::split(*text, '\n'))
                lines.push_back(each.trim().str());
    const std::string place = fileName(file) + ":" + std::to_string(line);
    return m_marker + " " + (line <= lines.size() ? place + "  " + lines[line - 1] : place) + "\n";
}

Diagnostic noSuchKernel(const std::string& symbol) {
    return makeError("no-such-kernel", msg("the image has no code for '%1'", symbol));
}

Result<std::string> listCode(const DeviceImage& image, const std::string& symbol, std::stop_token stop) {
    const Result<Bytes> bytes = loadImage(image);
    if (!bytes)
        return bytes.error();
    const Result<std::string> listing = listByKind(image, bytes->view, symbol, std::move(stop));
    if (listing)
        return validUtf8(*listing);
    return listing.error().code == "nvdisasm-not-found" ? listing.error() : locate(listing.error(), image.place);
}

} // namespace fatline
