#pragma once

#include <span>
#include <string_view>

namespace fatline {

/// A text file of resources/ that fatline_embed_files compiled in.
struct EmbeddedFile {
    std::string_view path;
    std::string_view text;
};

} // namespace fatline
