#pragma once

#include "core/images/device_image.h"

#include <map>

namespace fatline {

/// Makes the comments that say where instructions come from.
class SourceComments {
public:
    explicit SourceComments(std::string marker) : m_marker(std::move(marker)) {}

    /// A whole line, with the source text if the file is at hand. Empty if the place is that of the last call.
    std::string at(const std::string& file, unsigned line);

private:
    std::string m_marker;
    std::map<std::string, Strings> m_files;
    std::pair<std::string, unsigned> m_last;
};

Diagnostic noSuchKernel(const std::string& symbol);

Result<std::string> listAmdgpuCode(const DeviceImage& image, llvm::StringRef bytes, const std::string& symbol);
Result<std::string> listLlvmIr(llvm::StringRef bytes, const std::string& symbol);

} // namespace fatline
