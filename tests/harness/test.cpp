#include "tests/harness/test.h"

#include "core/process/environment.h"

#include <QTemporaryDir>

namespace fatline::test {
namespace {

std::map<std::string, Factory>& testClasses() {
    static std::map<std::string, Factory> classes;
    return classes;
}

/// Qt Test passes an exception on, and after an earlier class Qt 6.8's handler of the abort would print for ever.
int runTestClass(QObject& tests, const QStringList& arguments) {
    try {
        return QTest::qExec(&tests, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

} // namespace

bool registerTestClass(const char* name, Factory factory) {
    return testClasses().emplace(name, factory).second;
}

int runTestClasses(int argc, char** argv) {
    // Tests keep out of the user's cache and settings, and share one set of toolchain probes.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    qputenv("FATLINE_CACHE_DIR", FATLINE_BIN_DIR "/../test-cache");

    QStringList arguments(argv, argv + argc);
    std::string only;
    if (argc > 1 && testClasses().contains(argv[1]))
        only = arguments.takeAt(1).toStdString();
    int failures = 0;
    for (const auto& [name, factory] : testClasses())
        if (only.empty() || name == only)
            failures += runTestClass(*factory(), arguments);
    return failures == 0 ? 0 : 1;
}

bool runsInCi() {
    return !environmentVariable("CI").empty();
}

QByteArray shown(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += "\n" + toString(diagnostic.location) + " " + diagnostic.message + " [" + diagnostic.code + "]";
    return QByteArray::fromStdString(text);
}

std::string absenceOf(std::string_view part, std::string_view text) {
    return text.find(part) != std::string_view::npos ? ""
                                                     : "'" + std::string(part) + "' is not in:\n" + std::string(text);
}

const Diagnostic* findCode(const Diagnostics& diagnostics, std::string_view code) {
    const auto found = llvm::find_if(diagnostics, [&](const Diagnostic& each) { return each.code == code; });
    return found == diagnostics.end() ? nullptr : &*found;
}

} // namespace fatline::test
