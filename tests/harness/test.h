#pragma once

#include "core/support/path.h"
#include "core/support/result.h"

#include <QTest>

namespace fatline::test {

using Factory = std::unique_ptr<QObject> (*)();
bool registerTestClass(const char* name, Factory factory);

/// Runs every registered class, or the one that the first argument names; other arguments go to Qt Test.
int runTestClasses(int argc, char** argv);

bool runsInCi();

/// All of them in readable form, for a failure's message.
QByteArray shown(const Diagnostics& diagnostics);

/// Empty if `text` holds `part`; otherwise a failure's message.
std::string absenceOf(std::string_view part, std::string_view text);

/// The first with that code, or null.
const Diagnostic* findCode(const Diagnostics& diagnostics, std::string_view code);

} // namespace fatline::test

#define FATLINE_TEST(Class)                                                                                            \
    [[maybe_unused]] static const bool registered##Class = fatline::test::registerTestClass(                           \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })

#define SKIP_ON_WINDOWS(need)                                                                                          \
    do {                                                                                                               \
        if (fatline::runsOnWindows)                                                                                    \
            QSKIP("needs " need);                                                                                      \
    } while (false)

/// A missing compiler or SDK skips the test on a user's computer, and fails it in CI.
#define REQUIRE_INSTALLED(condition, what)                                                                             \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            if (fatline::test::runsInCi())                                                                             \
                QFAIL("CI must have " what);                                                                           \
            QSKIP("needs " what);                                                                                      \
        }                                                                                                              \
    } while (false)

#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& verified = (result);                                                                               \
        QVERIFY2(verified, verified ? "" : verified.error().message.c_str());                                          \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string absence = fatline::test::absenceOf(part, text);                                              \
        QVERIFY2(absence.empty(), absence.c_str());                                                                    \
    } while (false)

template <>
inline char* QTest::toString(const fatline::Strings& strings) {
    return qstrdup(("[" + fatline::join(strings) + "]").c_str());
}
