# cmake -DINPUT=FILE -DFUNCTION=NAME -DOUTPUT=SOURCE -P EmbedBinary.cmake
# Writes a source that defines `std::string_view fatline::NAME()` with the bytes of FILE.
file(READ "${INPUT}" bytes HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include <string_view>

namespace fatline {
std::string_view ${FUNCTION}() {
    static constexpr char bytes[] = \"${bytes}\";
    return {bytes, sizeof bytes - 1};
}
} // namespace fatline
")
