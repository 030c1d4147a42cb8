// One libFuzzer target for each parser of text. The program's name, fuzz_PARSER, says which.

#include "core/support/path.h"
#include "tests/fuzz/parsers.h"

namespace {

fatline::test::ParserCheck chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int*, char*** arguments) {
    const std::string program = fatline::fileName(**arguments);
    chosen = fatline::test::parserChecks().at(program.substr(program.find('_') + 1));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    chosen({data, size});
    return 0;
}
