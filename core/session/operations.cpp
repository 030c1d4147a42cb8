// All that can be asked of another computer.

#include "core/process/environment.h"
#include "core/session/binary.h"
#include "core/session/cache.h"
#include "core/session/command_line.h"
#include "core/session/dispatch.h"
#include "core/session/doctor.h"
#include "core/session/export.h"
#include "core/session/files.h"
#include "core/session/fix.h"
#include "core/session/import.h"
#include "core/session/init.h"
#include "core/session/language.h"
#include "core/session/live.h"
#include "core/session/opening.h"
#include "core/session/record.h"
#include "core/session/run.h"
#include "core/session/trust.h"
#include "core/support/path.h"

// clang-format off
#define FATLINE_OPERATIONS(REPEATED, LASTING, ONCE) \
    REPEATED(examinePath) REPEATED(openProject) REPEATED(localProjectText) \
    REPEATED(readTexts) REPEATED(saveText) REPEATED(writeFile) REPEATED(isThere) REPEATED(listEntries) \
    REPEATED(projectFiles) REPEATED(findInFiles) REPEATED(watchPaths) \
    ONCE(makeEntry) ONCE(renameEntry) ONCE(removeEntry) \
    REPEATED(untrustedIn) REPEATED(trustOwnEdits) REPEATED(grantTrust) REPEATED(revokeTrust) \
    REPEATED(preview) REPEATED(findRemedies) REPEATED(exportProject) REPEATED(clean) \
    LASTING(buildLive) LASTING(configureAfresh) LASTING(testLive) LASTING(install) \
    ONCE(runProgram) REPEATED(installedPrefixes) \
    REPEATED(findRecord) REPEATED(readRecord) REPEATED(lastRecord) REPEATED(lastRecordBytes) \
    REPEATED(doctor) REPEATED(addedToolchainPaths) REPEATED(addToolchainPath) REPEATED(removeToolchainPath) \
    REPEATED(cacheUsage) REPEATED(verifyCache) REPEATED(clearCache) \
    REPEATED(draftProject) ONCE(initProject) REPEATED(writeExample) \
    REPEATED(examineImport) ONCE(previewImport) REPEATED(filesInTheWay) ONCE(writeImport) \
    REPEATED(readBinary) REPEATED(codeOfKernel) REPEATED(sizeTreeOf) REPEATED(countedKernels) REPEATED(whereItRuns) \
    REPEATED(verdictOn) REPEATED(extractFrom) REPEATED(saveBaseline) REPEATED(survey) REPEATED(diff) REPEATED(prune) \
    REPEATED(examineKernel) REPEATED(vary) REPEATED(findKernelSource) \
    REPEATED(prepareLanguage) ONCE(serveLanguage) \
    LASTING(commandLine) ONCE(commandLineWithInput)
// clang-format on

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FATLINE_REPEATED(name) {#name, remote::Persistence::Repeated, answerTo<&name>},
#define FATLINE_LASTING(name) {#name, remote::Persistence::Lasting, answerTo<&name>},
#define FATLINE_ONCE(name) {#name, remote::Persistence::Once, answerTo<&name>},
#define FATLINE_REQUEST(name) template struct Request<&name>;
// NOLINTEND(bugprone-macro-parentheses)

namespace fatline::session {

std::span<const remote::Service> services() {
    static constexpr remote::Service all[] = {FATLINE_OPERATIONS(FATLINE_REPEATED, FATLINE_LASTING, FATLINE_ONCE)};
    return all;
}

FATLINE_OPERATIONS(FATLINE_REQUEST, FATLINE_REQUEST, FATLINE_REQUEST)

void serve(ByteQueue& input, ByteQueue& output, const std::stop_token& stop) {
    remote::serve(services(), input, output, {joinPath(configurationFolder(), "served")}, stop);
}

} // namespace fatline::session
