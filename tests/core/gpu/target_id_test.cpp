#include "core/gpu/catalogue.h"
#include "core/gpu/compatibility.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

using namespace fatline;

namespace {

TargetId id(std::string_view text) {
    return *parseTargetId(text);
}

bool loads(std::string_view image, std::string_view gpu, LoadForm form = LoadForm::Machine) {
    return judgeLoad(id(image), form, id(gpu)).loads;
}

} // namespace

class TargetIdTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheCanonicalForm() {
        const std::pair<const char*, const char*> cases[] = {{" GFX90A:XNACK+ ", "gfx90a:xnack+"},
                                                             {"gfx90a:xnack-:sramecc+", "gfx90a:sramecc+:xnack-"},
                                                             {"fiji", "gfx803"},
                                                             {"gfx1399:xnack+", "gfx1399:xnack+"},
                                                             {"gfx10-3-generic", "gfx10-3-generic"},
                                                             {"SM_90A", "sm_90a"},
                                                             {"sm_130", "sm_130"},
                                                             {"host", "host"}};
        for (const auto& [text, canonical] : cases) {
            VERIFY_OK(parseTargetId(text));
            QCOMPARE(toString(id(text)), std::string(canonical));
        }
    }

    void namesTheCauseAndTheLikelySpelling() {
        const std::array<const char*, 3> cases[] = {{"gfx90a:xnack", "+ or -", "'gfx90a:xnack+' or 'gfx90a:xnack-'"},
                                                    {"gfx90a:+xnack", "+ or -", "'gfx90a:xnack+'"},
                                                    {"gfx90a:xnak-", "not a feature", "'gfx90a:xnack-'"},
                                                    {"gfx90a-xnack+", "colon", "'gfx90a:xnack+'"},
                                                    {"gfx90a:xnack+:xnack-", "twice", "'gfx90a:xnack+'"},
                                                    {"gfx1030:xnack+", "does not have", "'gfx1030'"},
                                                    {"sm_80:xnack+", "does not have", "'sm_80'"},
                                                    {"sm80", "not an arch", "'sm_80'"},
                                                    {"8.0", "not an arch", "'sm_80'"},
                                                    {"90-real", "not an arch", "'sm_90'"},
                                                    {"gfx_1030", "not an arch", "'gfx1030'"},
                                                    {"compute_80", "virtual", "'sm_80'"},
                                                    {"sm_80a", "suffix", "'sm_80'"},
                                                    {"MI250", "product", "'gfx90a'"},
                                                    {"gfx908,gfx90a", "not one arch", ""},
                                                    {"", "empty", ""}};
        for (const auto& [text, cause, spelling] : cases) {
            const auto parsed = parseTargetId(text);
            QVERIFY2(!parsed, text);
            VERIFY_CONTAINS(parsed.error().message, cause);
            VERIFY_CONTAINS(parsed.error().fix, spelling);
        }
    }

    void findsProducts() {
        QCOMPARE(toString(*findGpu("mi250")), "gfx90a");
        QCOMPARE(toString(*findGpu("AMD Instinct MI300X:xnack+")), "gfx942:xnack+");
        QCOMPARE(toString(*findGpu("NVIDIA A100-SXM4-80GB")), "sm_80");
        QCOMPARE(toString(*findGpu("rtx4090")), "sm_89");
        QCOMPARE(toString(*findGpu("sm_90a")), "sm_90a");
        VERIFY_CONTAINS(findGpu("MI300").error().fix, "gfx942");
        VERIFY_CONTAINS(findGpu("sm90").error().fix, "sm_90");
        for (const Processor& processor : processors()) {
            QCOMPARE(id(processor.name).vendor, processor.vendor);
            for (const std::string& product : processor.products)
                QCOMPARE(findGpu(product)->processor, processor.name);
        }
    }

    void agreesWithClangOnFeatures() {
        const std::string clang = test::program("clang-22");
        REQUIRE_INSTALLED(!clang.empty(), "clang-22");
        const test::Scratch scratch;
        for (const char* processor : {"gfx803", "gfx900", "gfx90a", "gfx1010", "gfx1030", "gfx9-4-generic"}) {
            for (const char* feature : {":xnack+", ":sramecc-"}) {
                const std::string arch = std::string(processor) + feature;
                const bool accepted = scratch
                                          .run({clang, "-###", "--target=amdgcn-amd-amdhsa", "-nogpulib",
                                                "-mcpu=" + arch, "-c", scratch.write("empty.c", "")})
                                          .succeeded();
                QVERIFY2(accepted == bool(parseTargetId(arch)), arch.c_str());
            }
        }
    }

    void checksCombinations() {
        QVERIFY(checkCombination({id("gfx90a:xnack+"), id("gfx90a:xnack-"), id("gfx908")}).empty());
        const Diagnostics conflict = checkCombination({id("gfx90a:xnack+"), id("gfx90a")});
        QCOMPARE(conflict.size(), 1U);
        QVERIFY(hasErrors(conflict));
        VERIFY_CONTAINS(conflict[0].fix, "by gfx90a:xnack-");
        const Diagnostics tolerated = checkCombination({id("gfx90a:xnack+"), id("gfx90a:sramecc+:xnack-")});
        QCOMPARE(tolerated.size(), 1U);
        QVERIFY(!hasErrors(tolerated));
        QVERIFY(canLinkInto(id("gfx90a"), id("gfx90a:xnack+")));
        QVERIFY(!canLinkInto(id("gfx90a:xnack+"), id("gfx90a")));
    }

    void followsTheAmdLoader() {
        QVERIFY(loads("gfx90a", "gfx90a:xnack+"));
        QVERIFY(loads("gfx90a:xnack-", "gfx90a"));
        QVERIFY(!loads("gfx90a:xnack+", "gfx90a"));
        QVERIFY(!loads("gfx90a:sramecc-", "gfx90a:sramecc+"));
        QVERIFY(!loads("gfx1030", "gfx1031"));
        QVERIFY(loads("amdgcnspirv", "gfx1031") && !loads("amdgcnspirv", "sm_90"));
        QVERIFY(loads("gfx10-3-generic", "gfx1031"));
        QVERIFY(!loads("gfx9-generic", "gfx90a"));
        QVERIFY(loads("gfx12-5-generic", "gfx1250") && !loads("gfx12-generic", "gfx1250"));
        QVERIFY(!loads("sm_90", "gfx90a"));
    }

    void followsTheNvidiaLoader() {
        QVERIFY(loads("sm_80", "sm_86") && loads("sm_100f", "sm_103") && loads("sm_90a", "sm_90"));
        QVERIFY(!loads("sm_86", "sm_80") && !loads("sm_80", "sm_90") && !loads("sm_80", "sm_87"));
        QVERIFY(!loads("sm_100a", "sm_103") && !loads("sm_100", "sm_120"));
        QVERIFY(loads("sm_80", "sm_120", LoadForm::Virtual) && loads("sm_120f", "sm_121", LoadForm::Virtual));
        QVERIFY(!loads("sm_90a", "sm_100", LoadForm::Virtual) && !loads("sm_100f", "sm_120", LoadForm::Virtual));
        QVERIFY(judgeLoad(id("sm_80"), LoadForm::Machine, id("sm_89")).preference >
                judgeLoad(id("sm_89"), LoadForm::Virtual, id("sm_89")).preference);
    }

    void ordersArchsByAge() {
        Strings archs{"sm_100", "gfx1030", "sm_90a", "gfx90a:xnack-", "sm_90", "gfx908"};
        llvm::sort(archs, archComesBefore);
        QCOMPARE(archs, (Strings{"gfx908", "gfx90a:xnack-", "gfx1030", "sm_90", "sm_90a", "sm_100"}));
    }
};

FATLINE_TEST(TargetIdTest);
#include "target_id_test.moc"
