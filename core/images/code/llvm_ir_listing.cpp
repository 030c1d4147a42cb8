#include "core/images/code/crash_guard.h"
#include "core/images/code/listers.h"
#include "core/images/payloads/bitcode_module.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/AssemblyAnnotationWriter.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/FormattedStream.h>

namespace fatline {
namespace {

using llvm::StringRef;

/// Builds the listing from the text as the printer writes it, so that each line has its instruction at hand.
class Annotator : public llvm::AssemblyAnnotationWriter {
public:
    void emitFunctionAnnot(const llvm::Function* function, llvm::formatted_raw_ostream& out) override {
        takeLines(out);
        m_builder.begin(function->isDeclaration() ? "" : function->getName().str());
    }

    void emitInstructionAnnot(const llvm::Instruction* instruction, llvm::formatted_raw_ostream& out) override {
        takeLines(out);
        InlineChain chain;
        for (const llvm::DILocation* place = instruction->getDebugLoc(); place && chain.size() < 64;
             place = place->getInlinedAt())
            chain.push_back(
                {joinPath(place->getDirectory(), place->getFilename()), static_cast<int>(place->getLine())});
        m_builder.setPlace(std::move(chain));
        m_startsWithInstruction = true;
    }

    Listings finish() {
        takeLines(stream);
        return m_builder.finish();
    }

    std::string text;
    llvm::raw_string_ostream stream{text};

private:
    void takeLines(llvm::raw_ostream& out) {
        out.flush();
        for (const StringRef line : llvm::split(text, '\n'))
            if (StringRef label = line.split(' ').first; std::exchange(m_startsWithInstruction, false))
                addInstruction(line.trim().split(", !dbg ").first);
            else if (label.consume_back(":"))
                m_builder.add(CodeLine::Kind::Label, label);
            else if (!line.empty())
                m_builder.add(CodeLine::Kind::Other, line);
        text.clear();
    }

    void addInstruction(StringRef line) {
        m_builder.add(CodeLine::Kind::Instruction, line).endsFlow = line.starts_with("ret ");
        for (StringRef rest = line.split("label %").second; !rest.empty(); rest = rest.split("label %").second)
            m_builder.branchTo(llvm::getToken(rest, ", ").first);
    }

    ListingBuilder m_builder{ImageKind::Bitcode};
    bool m_startsWithInstruction = false;
};

Diagnostic refused(llvm::Error error) {
    return unsupported(msg("LLVM cannot read this bitcode: %1", llvm::toString(std::move(error))));
}

Status printModule(StringRef bytes, const std::string& symbol, llvm::raw_ostream& stream, Annotator* annotator) {
    llvm::LLVMContext context;
    // By default a context prints its diagnostics, and exits after an error.
    context.setDiagnosticHandlerCallBack([](const llvm::DiagnosticInfo*, void*) {});
    auto module = llvm::getLazyBitcodeModule({bytes, "image"}, context);
    if (!module)
        return refused(module.takeError());
    for (llvm::Function& function : **module)
        if (symbol.empty() || function.getName() == symbol)
            if (llvm::Error error = function.materialize())
                return refused(std::move(error));

    if (symbol.empty())
        (*module)->print(stream, annotator);
    else if (const llvm::Function* function = (*module)->getFunction(symbol))
        function->print(stream, annotator);
    else
        return noSuchKernel(symbol);
    return {};
}

Status printGuarded(StringRef bytes, const std::string& symbol, llvm::raw_ostream& stream, Annotator* annotator) {
    if (const Result<BitcodeModule> module = readBitcodeModule(bytes); !module)
        return module.error();
    Status printed = corrupt(msg("the bitcode is damaged: %1", msg("LLVM's reader fails on it")));
    survives([&] { printed = printModule(bytes, symbol, stream, annotator); });
    return printed;
}

} // namespace

Result<Listings> listLlvmIr(StringRef bytes, const std::string& symbol) {
    Annotator annotator;
    const Status printed = printGuarded(bytes, symbol, annotator.stream, &annotator);
    return printed ? Result(annotator.finish()) : printed.error();
}

Result<std::string> llvmIrText(StringRef bytes) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    const Status printed = printGuarded(bytes, {}, stream, nullptr);
    return printed ? Result(text) : printed.error();
}

} // namespace fatline
