#pragma once

#include "core/support/json.h"
#include "tests/harness/device_samples.h"
#include "tests/harness/test.h"

namespace fatline::test {

/// "images.0.arch" of a JSON text, as JSON.
inline std::string at(const ProcessResult& result, std::string_view path) {
    const std::optional<Json> root = llvm::expectedToOptional(llvm::json::parse(result.output));
    const Json* value = root ? &*root : nullptr;
    for (const std::string& step : split(path, '.')) {
        if (const JsonArray* array = value ? value->getAsArray() : nullptr)
            value = std::stoul(step) < array->size() ? &(*array)[std::stoul(step)] : nullptr;
        else
            value = value && value->getAsObject() ? value->getAsObject()->get(step) : nullptr;
    }
    return !value ? "absent" : value->getAsString() ? value->getAsString()->str() : toString(*value);
}

class Inspecting {
protected:
    ProcessResult fatline(std::string_view arguments, std::map<std::string, std::string> environment = {}) const {
        Strings command{FATLINE_BIN_DIR "/fatline"};
        llvm::append_range(command, split(arguments, ' '));
        return m_samples.run(command, std::move(environment));
    }

    DeviceSamples m_samples;
};

} // namespace fatline::test
