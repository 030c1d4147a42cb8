#pragma once

#include "core/images/code/code_listing.h"

namespace fatline {

Diagnostic noSuchKernel(const std::string& symbol);

Result<Listings> listAmdgpuCode(const DeviceImage& image, llvm::StringRef bytes, const std::string& symbol,
                                const ListingOptions& options);
Result<Listings> listSass(llvm::StringRef bytes, const std::string& symbol, const ListingOptions& options);
Result<Listings> listPtx(llvm::StringRef text, const std::string& symbol);
Result<Listings> listLlvmIr(llvm::StringRef bytes, const std::string& symbol);
Result<std::string> llvmIrText(llvm::StringRef bytes);

} // namespace fatline
