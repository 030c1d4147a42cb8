#include "tests/harness/scratch.h"

#include "core/support/path.h"

#include <QtLogging>

namespace fatline::test {
namespace {

template <typename T>
T valueOrAbort(Result<T> result) {
    if (!result)
        qFatal("%s", result.error().message.c_str());
    return std::move(*result);
}

} // namespace

Scratch::Scratch() : m_folder(valueOrAbort(TemporaryFolder::create())) {}

std::string Scratch::path(std::string_view name) const {
    return joinPath(folder(), name);
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
    valueOrAbort(writeFileAtomically(path(name), content));
    return path(name);
}

std::string Scratch::read(std::string_view name) const {
    return valueOrAbort(readFile(path(name)));
}

ProcessResult Scratch::run(Strings arguments, std::map<std::string, std::string> environment) const {
    const auto result = runProcess({std::move(arguments), folder(), std::move(environment)});
    return result ? *result : ProcessResult{.exitCode = 127, .output = result.error().message};
}

} // namespace fatline::test
