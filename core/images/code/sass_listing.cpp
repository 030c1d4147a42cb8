#include "core/images/code/listers.h"
#include "core/images/code/spills.h"
#include "core/images/payloads/device_elf.h"
#include "core/process/environment.h"
#include "core/process/process.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline {
namespace {

using llvm::StringRef;

/// `/*0050*/  @P0 STL [R1+0x8], R2 ;  // |  4  | 1 |`
void readInstruction(StringRef line, ListingBuilder& builder) {
    const auto [address, rest] = line.drop_front(2).split("*/");
    const auto [code, counts] = rest.split("// |");
    uint64_t offset = 0;
    if (address.getAsInteger(16, offset))
        return;
    const StringRef text = code.split("(*").first.trim(" \t;{}");
    CodeLine& added = builder.add(CodeLine::Kind::Instruction, text);
    added.offset = offset;
    if (uint16_t live = 0; !counts.empty()) {
        std::ignore = counts.split('|').first.trim().getAsInteger(10, live);
        added.liveRegisters = live;
    }
    const StringRef operation = added.mnemonic().split('.').first;
    added.endsFlow = !text.starts_with('@') &&
                     (operation == "EXIT" || operation == "RET" || (operation == "BRA" && !text.contains(',')));
    if (operation == "BRA")
        builder.branchTo(text.split("`(").second.split(')').first);
}

Listings readSass(StringRef output) {
    ListingBuilder builder(ImageKind::Cubin);
    InlineChain chain;
    std::string function;
    for (StringRef line : llvm::split(output, '\n')) {
        line = line.trim();
        if (line.consume_front("//## File \"")) {
            auto [file, number] = line.split("\", line ");
            SourceLocation& frame = chain.emplace_back(SourceLocation{file.str()});
            number.consumeInteger(10, frame.line);
        } else if (line.consume_front(".section") && line.ltrim().starts_with(".text.")) {
            function = line.split(".text.").second.split(',').first;
            builder.begin(function);
        } else if (line.starts_with("/*")) {
            builder.setPlace(std::exchange(chain, {}));
            readInstruction(line, builder);
        } else if (StringRef label = llvm::getToken(line).first;
                   label.consume_back(":") && label != function && !label.starts_with(".text.")) {
            builder.add(CodeLine::Kind::Label, label);
        }
    }
    return builder.finish();
}

} // namespace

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

Result<Listings> listSass(StringRef bytes, const std::string& symbol, const ListingOptions& options) {
    const Result<std::string> nvdisasm = findNvdisasm();
    const Result<DeviceElf> elf = nvdisasm ? DeviceElf::read(bytes) : nvdisasm.error();
    const Result<TemporaryFolder> folder = elf ? TemporaryFolder::create() : elf.error();
    if (!folder)
        return folder.error();
    Command command{{*nvdisasm, "--print-code",
                     options.countsLiveRegisters ? "--life-range-mode=count" : "--print-line-info-inline"}};
    if (!symbol.empty()) {
        const auto function = std::ranges::find(elf->symbols, StringRef(symbol), &DeviceElf::Symbol::name);
        if (function == elf->symbols.end())
            return noSuchKernel(symbol);
        llvm::append_values(command.arguments, "--cuda-function-index",
                            std::to_string(function - elf->symbols.begin()));
    }
    command.arguments.push_back(joinPath(folder->path(), "image.cubin"));
    if (const Status written = writeFileAtomically(command.arguments.back(), bytes); !written)
        return written.error();

    const Result<ProcessResult> run = runProcess(command, {.stop = options.stop});
    if (!run)
        return run.error();
    if (!run->succeeded())
        return makeError("nvdisasm-failed", msg("nvdisasm failed: %1", StringRef(run->output).trim().take_back(500)));
    Listings listings = readSass(run->output);
    for (Listing& listing : listings) {
        // Padding, which nvdisasm prints only with some of its options.
        std::vector<CodeLine>& lines = listing.lines;
        while (lines.size() > 1 && (lines.back().text == "NOP" || !lines.back().isInstruction()))
            lines.pop_back();
        for (CodeLine& line : lines)
            if (line.target >= lines.size())
                line.target.reset();
        markNvidiaSpills(listing, cubinSpillOffsets(*elf, listing.symbol));
    }
    return listings;
}

} // namespace fatline
