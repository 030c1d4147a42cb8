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

class SourceAnnotations : public llvm::AssemblyAnnotationWriter {
public:
    void emitInstructionAnnot(const llvm::Instruction* instruction, llvm::formatted_raw_ostream& stream) override {
        if (const llvm::DILocation* place = instruction->getDebugLoc())
            stream << m_comments.at(joinPath(place->getDirectory(), place->getFilename()), place->getLine());
    }

private:
    SourceComments m_comments{";"};
};

Diagnostic refused(llvm::Error error) {
    return unsupported(msg("LLVM cannot read this bitcode: %1", llvm::toString(std::move(error))));
}

Result<std::string> printModule(llvm::StringRef bytes, const std::string& symbol) {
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

    std::string text;
    llvm::raw_string_ostream stream(text);
    SourceAnnotations annotations;
    if (symbol.empty())
        (*module)->print(stream, &annotations);
    else if (const llvm::Function* function = (*module)->getFunction(symbol))
        function->print(stream, &annotations);
    else
        return noSuchKernel(symbol);
    return text;
}

} // namespace

Result<std::string> listLlvmIr(llvm::StringRef bytes, const std::string& symbol) {
    if (const Result<BitcodeModule> module = readBitcodeModule(bytes); !module)
        return module.error();

    Result<std::string> listing = corrupt(msg("the bitcode is damaged: %1", msg("LLVM's reader fails on it")));
    survives([&] { listing = printModule(bytes, symbol); });
    return listing;
}

} // namespace fatline
