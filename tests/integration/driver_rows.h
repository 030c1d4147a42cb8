#pragma once

#include "tests/integration/sample_project.h"

namespace fatline::test {

/// Data rows with the columns `settings`, `clang` and `flags`: how to ask Fatline, and plain clang, for each compiler
/// and driver that builds HIP.
inline void addHipDriverRows() {
    QTest::addColumn<std::string>("settings");
    QTest::addColumn<std::string>("clang");
    QTest::addColumn<std::string>("flags");
    for (const std::string clang : {"clang-19", "clang-22"})
        for (const std::string driver : {"classic", "new"})
            QTest::addRow("%s %s", clang.c_str(), driver.c_str())
                << "model = 'hip'\ntoolchain = '" + clang + "'\ndriver = '" + driver + "'\n"
                << clang
                << std::string("-nogpuinc -fgpu-rdc -x hip") + (driver == "new" ? " --offload-new-driver" : "");
}

} // namespace fatline::test
