#include "core/driver/clang/driver_script.h"
#include "core/driver/clang/steps.h"
#include "core/driver/link_input.h"
#include "tests/harness/test.h"

using namespace fatline;

class ExpansionTest : public QObject {
    Q_OBJECT

    static StepContext context() {
        return {"/t", "x86_64-pc-linux-gnu", {*parseTargetId("gfx90a:xnack+")}, {{"stand-in", "a.hip"}}, "a.o"};
    }

private slots:
    void wordsComeBackAsTheyWereGiven() {
        const Expansion expansion =
            parseExpansion("clang version 19\n (in-process)\n"
                           " \"/bin/clang\" \"-DA=\\\"b \\$c\\\\\\\"\" \"two\nlines\" \"\" -l m\n"
                           "clang: warning: odd\n \"ld\"");
        QCOMPARE(expansion.commands.size(), 2U);
        QCOMPARE(expansion.commands[0], (Strings{"/bin/clang", "-DA=\"b $c\\\"", "two\nlines", "", "-l", "m"}));
        QCOMPARE(expansion.diagnostics.size(), 1U);
        QCOMPARE(expansion.diagnostics[0].message, "odd");
    }

    void outputCutAtAnyByteGivesNoMoreThanItHolds() {
        const std::string printed = " \"clang\" \"-cc1\" \"a\\\"b\"\n \"lld\" -o x\n";
        for (size_t size = 0; size <= printed.size(); ++size)
            QCOMPARE(parseExpansion(printed.substr(0, size)).commands.size(), size < 2                            ? 0U
                                                                              : size < printed.find(" \"lld") + 2 ? 1U
                                                                                                                  : 2U);
    }

    void temporaryFilesGetLastingNamesAndGiveTheEdges() {
        auto steps =
            readSteps({{"clang", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", "gfx90a", "-target-feature",
                        "+xnack", "-o", "/t/a-1f.bc", "stand-in"},
                       {"clang-offload-packager", "-o", "/t/a-2e.out", "--image=file=/t/a-1f.bc,arch=gfx90a:xnack+"},
                       {"clang", "-cc1", "-fembed-offload-object=/t/a-2e.out", "-o", "a.o", "stand-in"}},
                      context());
        VERIFY_OK(steps);
        nameSteps(*steps, "/t", "work");
        QCOMPARE(steps->at(0).id, "compile/gfx90a:xnack+");
        QCOMPARE(steps->at(1).command.back(), "--image=file=work/compile_gfx90a_xnack+.bc,arch=gfx90a:xnack+");
        QCOMPARE(steps->at(2).inputs, (Strings{"a.hip", "work/package.out"}));
    }

    void anUnknownToolIsNotGuessedAt() {
        const auto steps = readSteps({{"novel-tool", "stand-in", "-o", "a.o"}}, context());
        QVERIFY(!steps);
        QCOMPARE(steps.error().code, unknownStepCode);
    }

    void theDriversScriptIncludesTheLastingBundle() {
        const auto script =
            driverScript({.scriptBundle = "work/a\"b.hipfb"},
                         "clang version\n#       HIP Object Generator\n  .globl __hip_fatbin_1\n__hip_fatbin_1:\n"
                         "  .incbin \"/t/random.hipfb\"\n \"/bin/ld\" \"-o\"\n");
        VERIFY_OK(script);
        QCOMPARE(*script, "  .globl __hip_fatbin_1\n__hip_fatbin_1:\n  .incbin \"work/a\\\"b.hipfb\"\n");
        QVERIFY(!driverScript({}, "clang version\n"));
    }

    void archsAreReadFromWhatIsStillToBeLinked() {
        const auto input = [](DeviceCode::Form form, const char* arch) {
            return LinkInput{.code = {{Model::Hip, form, {*parseTargetId(arch)}}}};
        };
        const auto archs = archsOf({input(DeviceCode::Form::Final, "gfx906"), input(DeviceCode::Form::NewRdc, "gfx90a"),
                                    input(DeviceCode::Form::NewRdc, "gfx90a:xnack-")});
        QCOMPARE(archs.size(), 1U);
        QCOMPARE(toString(archs.front()), "gfx90a:xnack-");
    }
};

FATLINE_TEST(ExpansionTest);
#include "expansion_test.moc"
