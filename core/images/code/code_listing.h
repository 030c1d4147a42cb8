#pragma once

#include "core/images/code/listing.h"

#include <stop_token>

namespace fatline {

struct ListingOptions {
    bool findsPlaces = true;
    bool countsLiveRegisters = false; ///< in machine code
    std::stop_token stop;
};

/// The code of the kernel with that symbol, or of the whole image if it is empty: AMD assembly, SASS, PTX or LLVM IR,
/// by the image's kind. SASS needs NVIDIA's nvdisasm, which gives either places or live registers.
Result<Listings> readListings(const DeviceImage& image, const std::string& symbol, const ListingOptions& options = {});

/// The same as text. With debug information, comments give the source lines.
Result<std::string> listCode(const DeviceImage& image, const std::string& symbol, std::stop_token stop = {});

Result<std::string> findNvdisasm();

/// Reads each source file once.
class SourceLines {
public:
    /// "saxpy.hip:4  y[i] += a * x[i];", as far as the file is at hand.
    std::string describe(const SourceLocation& location);

private:
    std::map<std::string, Strings> m_files;
};

} // namespace fatline
