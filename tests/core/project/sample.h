#pragma once

#include "core/project/resolve.h"
#include "core/project/text_edit.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

namespace fatline::test {

inline std::string versionOneProject() {
    return *readFile(FATLINE_SOURCE_DIR "/tests/inputs/projects/version-1.toml");
}

inline Strings values(const SourcedList& list) {
    Strings result;
    for (const SourcedText& item : list)
        result.push_back(item.value);
    return result;
}

inline Strings archsOf(const TargetSettings& target) {
    Strings result;
    for (const auto& arch : target.archs)
        result.push_back(toString(arch.value));
    return result;
}

inline Strings pathsOf(const TargetSettings& target) {
    Strings result;
    for (const SourceSettings& source : target.sources)
        result.push_back(source.path.value);
    return result;
}

/// A project folder with a few empty sources.
class Sample : public Scratch {
public:
    Sample() {
        for (const char* name : {"a.hip", "b.cu", "c.c", "d.cpp", "e.o", "f.f90", "lib/twice.hip", "lib/twice.h",
                                 "src/main.hip", "src/deep/k.hip", "src/io.cpp"})
            write(name, "");
    }

    /// With the diagnostics of reading, if it has errors.
    ResolvedProject load(const std::string& text, const Selection& selection = {},
                         const ResolveContext& context = {}) const {
        write(projectFileName, text);
        const ParsedProject parsed = readProject(folder());
        if (hasErrors(parsed.diagnostics))
            return {{}, parsed.diagnostics};
        return resolve(parsed.project, selection, context);
    }
};

} // namespace fatline::test

#define VERIFY_CLEAN(resolved) QVERIFY2((resolved).diagnostics.empty(), test::shown((resolved).diagnostics))
