# fatline_embed_files(TARGET FUNCTION FOLDER)
# Compiles every file below FOLDER into TARGET as `std::span<const EmbeddedFile> fatline::FUNCTION()`.
function(fatline_embed_files target function folder)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
    set(entries "")
    foreach(name IN LISTS names)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
        file(READ "${folder}/${name}" text)
        string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "core/support/embedded_file.h"

namespace fatline {
std::span<const EmbeddedFile> @function@() {
    static constexpr EmbeddedFile files[] = {
@entries@    };
    return files;
}
} // namespace fatline
]])
    target_sources(${target} PRIVATE "${source}")
endfunction()
