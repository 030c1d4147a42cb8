// usage: fatline-reference PAGES_FOLDER DATE OUTPUT_FOLDER

#include "app/cli/terminal.h"
#include "core/support/files.h"
#include "core/support/path.h"
#include "packaging/reference/reference.h"

using namespace fatline;

namespace {

Status writeReference(const std::string& pages, const std::string& date, const std::string& output) {
    for (const std::string& path : listFolder(pages)) {
        const Result<std::string> page = readFile(path);
        if (!page)
            return page.error();
        if (Status written = writeFileAtomically(joinPath(output, fileName(path)), reference::manPage(*page, date));
            !written)
            return written;
    }
    return writeFileAtomically(joinPath(output, "fatline.schema.json"), reference::projectSchema());
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 4)
        return 2;
    const Status status = writeReference(argv[1], argv[2], argv[3]);
    if (!status)
        cli::printDiagnostic(status.error());
    return status ? 0 : 1;
}
