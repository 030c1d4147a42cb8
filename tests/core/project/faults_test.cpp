#include "tests/core/project/sample.h"

#include <filesystem>
#include <random>

using namespace fatline;
using namespace fatline::test;

class FaultsTest : public QObject {
    Q_OBJECT

    enum Mending { ByHand, ByEdits };

    static void row(const char* name, const std::string& text, const char* code, const char* place, const char* words,
                    Mending mending = ByHand) {
        QTest::newRow(name) << QByteArray::fromStdString(text) << QByteArray(code) << QByteArray(place)
                            << QByteArray(words) << (mending == ByEdits);
    }

    static std::string summary(const ResolvedProject& project) {
        std::string text = shown(project.diagnostics).toStdString();
        for (const TargetSettings& target : project.targets) {
            const CompileSettings& host = target.sources.at(0).host;
            text +=
                join({join(pathsOf(target)), join(archsOf(target)), std::string(name(*target.model.value)),
                      host.opt.value, host.standard.value, join(values(host.defines)), join(values(host.includeDirs)),
                      join(values(target.libraries)), target.rdc.value ? "rdc" : ""},
                     " | ");
        }
        return text;
    }

private slots:
    void namesTheCause_data() {
        for (const char* column : {"text", "code", "place", "words"})
            QTest::addColumn<QByteArray>(column);
        QTest::addColumn<bool>("isMended");
        const std::string t = "[targets.t]\n";
        const std::string hip = t + "sources = ['a.hip']\narchs = ['gfx90a']\n";
        const std::string archs = t + "sources = ['a.hip']\narchs = ";
        const std::string sources = t + "archs = ['gfx90a']\nsources = ";

        row("unquoted", hip + "model = hip", "project-syntax", "4:9", "in quotes");
        row("smart quotes", hip + "model = “hip”", "project-syntax", "4:9", "typographic");
        row("backslash", sources + "[\"src\\main.hip\"]", "project-syntax", "3:17", "backslash");
        row("valid escape", sources + "[\"lib\\twice.hip\"]", "control-character", "3:12", "backslash");
        row("bare target ID", hip + "[targets.t.device.gfx90a:xnack+]", "project-syntax", "4:25", "in quotes");
        row("bare path", hip + "[targets.t.file.a.hip]", "misplaced-key", "4:19", "file.\"a.hip\"");
        row("bare letter", "[targets.müller]", "project-syntax", "1:11", "not valid TOML");
        row("twice", hip + "archs = []", "project-syntax", "4:9", "only once");
        row("utf-16", std::string("\xFF\xFE[\0t\0]\0", 8), "project-syntax", "1:1", "UTF-8");
        row("cr", "# a\rversion = 1\r", "project-syntax", "1:5", "CRLF");
        row("fence", "```toml\n" + hip, "project-syntax", "1:1", "Markdown");
        row("merge", hip + "<<<<<<< HEAD", "project-syntax", "4:1", "merge conflict");
        row("deep key", join(Strings(100'000, "a"), ".") + "=1", "project-syntax", "1:1", "limit of 16");
        row("deep list", "a=" + std::string(100'000, '['), "project-syntax", "1:19", "depth");
        row("huge", std::string(2 << 20, '#'), "project-too-large", "", "1.0 MiB");
        row("newer", "version = 2\nnovelty = 1", "newer-version", "1:11", "newer Fatline");
        row("empty", "", "no-targets", "", "[targets.app]");
        row("top level", "opt = 2", "misplaced-key", "1:1", "[settings]");
        row("singular", "[target.t]", "unknown-key", "1:2", "did you mean 'targets'");
        row("nameless", "[targets]\nopt = 2", "misplaced-key", "2:1", "[targets.NAME]");
        row("double brackets", "[[targets]]", "wrong-type", "1:3", "single brackets");
        row("misspelt key", t + "sources = 'a.hip'\narch = 'gfx90a'", "unknown-key", "3:1", "'archs'?", ByEdits);
        row("make's key", hip + "CXXFLAGS = ['-Wall']", "unknown-key", "4:1", "'flags'?", ByEdits);
        row("both keys", t + "arch = 'gfx906'\narchs = 'gfx90a'", "unknown-key", "2:1", "Merge");
        row("misspelt value", hip + "model = 'hpi'", "invalid-value", "4:9", "'hip'?", ByEdits);
        row("level", hip + "opt = 4", "invalid-value", "4:7", "0, 1, 2, 3, s, z, g");
        row("bare year", hip + "std = 17", "invalid-value", "4:7", "c++17", ByEdits);
        row("list for one", hip + "opt = [2]", "wrong-type", "4:7", "one of");
        row("joined flags", hip + "flags = '-Wall -mllvm -x'", "several-in-one-string", "4:9", "\"-mllvm\"", ByEdits);
        row("joined defines", hip + "defines = ['A B=1']", "several-in-one-string", "4:12", "\"B=1\"", ByEdits);
        row("wrong table", hip + "device.gfx90a.rdc = true", "misplaced-key", "4:15", "[targets.t]");
        row("unsafe name", "[targets.'../x']", "invalid-name", "1:10", "file name");
        row("twins", hip + "[targets.T]", "invalid-name", "4:10", "only in case");
        row("default profile", hip + "[profiles.default]", "invalid-name", "4:11", "[settings]");
        row("profile's target", hip + "[profiles.p.targets.tt]", "unknown-target", "4:21", "'t'?");
        row("triple", hip + "device.amdgcn-amd-amdhas.opt = 1", "unknown-triple", "4:8", "amdgcn-amd-amdhsa");
        row("idle device", hip + "device.gfx908.opt = 1", "unused-table", "4:8", "gfx90a");
        row("idle file", sources + "'src/*.hip'\nfile.'main.hip'.opt = 1", "unused-table", "4:6", "src/main.hip");
        row("no archs", t + "sources = ['a.hip']", "missing-archs", "1:10", "archs = [");
        row("no model", sources + "['d.cpp']", "missing-model", "1:10", "model = ");
        row("no GPU", archs + "['native']", "no-native-gpu", "3:10", "--arch");
        row("vendor", archs + "['gfx90a', 'A100']", "wrong-vendor", "3:20", "sm_80", ByEdits);
        row("host arch", archs + "['host']", "wrong-vendor", "3:10", "OpenMP");
        row("suffix", t + "model = 'cuda'\narchs = 'sm_80'\nsources = 'a.hip'", "model-conflict", "4:11", "a.hip");
        row("misspelt file", sources + "['src/mian.hip']", "missing-file", "3:12", "src/main.hip", ByEdits);
        row("folder", sources + "['src']", "missing-file", "3:12", "src/**", ByEdits);
        row("joined files", sources + "'a.hip, src/io.cpp'", "missing-file", "3:11", "'a.hip', 'src/io.cpp'", ByEdits);
        row("empty glob", sources + "['k*.hip']", "empty-glob", "3:12", "**/k*.hip", ByEdits);
        row("deep glob", sources + "'" + join(Strings(100'000, "**"), "/") + "'", "glob-too-wide", "3:11",
            "limit of 64");
        row("object", sources + "['a.hip', 'e.o']", "not-a-source", "3:21", "'objects'");
        row("fortran", sources + "['a.hip', 'f.f90']", "not-a-source", "3:21", "f.f90");
        row("include", hip + "include_dirs = ['-Ilib']", "missing-folder", "4:17", "without -I");
        row("nothing", t, "empty-target", "1:10", "'sources'");
        const std::string library = "\n[targets.math]\nsources = 'c.c'\n";
        row("uses", hip + "uses = 'maths'" + library + "type = 'static'", "unknown-target", "4:8", "'math'?", ByEdits);
        row("uses a program", hip + "uses = 'math'" + library, "unusable-target", "4:8", "static", ByEdits);
        row("cycle", hip + "uses = 'math'" + library + "uses = 't'", "target-cycle", "7:8", "t → math → t");
    }

    void namesTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, place);
        QFETCH(QByteArray, words);
        const Sample sample;
        const Diagnostics diagnostics = sample.load(text.toStdString()).diagnostics;
        const Diagnostic* found = findCode(diagnostics, code.toStdString());
        QVERIFY2(found, shown(diagnostics));
        QCOMPARE(toString(found->location), "fatline.toml" + (place.isEmpty() ? "" : ":" + place.toStdString()));
        VERIFY_CONTAINS(found->message + found->explanation + found->fix, words.toStdString());
        QTEST(!found->edits.empty(), "isMended");
        if (found->edits.empty())
            return;
        const Result<std::string> mended = applyEdits(text.toStdString(), found->edits);
        VERIFY_OK(mended);
        const ResolvedProject again = sample.load(*mended);
        VERIFY_CLEAN(again);
    }

    void aGlobSaysWhatItCannotTake() {
        SKIP_ON_WINDOWS("symbolic links");
        const Sample sample;
        const std::string text = "[targets.t]\narchs = 'gfx90a'\nsources = '*.hip'";
        std::filesystem::create_symlink("moved.hip", sample.path("dangling.hip"));
        VERIFY_CONTAINS(summary(sample.load(text)), "'dangling.hip' is left out");
        sample.write("two\nlines.hip", "");
        QVERIFY(findCode(sample.load(text).diagnostics, "control-character"));
    }

    void backslashesServeInEveryPath() {
        const Sample sample;
        const auto pathsWith = [&](const QString& separator) {
            const QString text = "[targets.t]\narchs = 'gfx90a'\nsources = 'src/**/*.hip'\ntoolchain = './bin/clang'\n"
                                 "libraries = 'lib/x.a'\nlibrary_dirs = 'src/deep'\nhip_path = '../rocm/'\n"
                                 "file.'src/deep/k.hip'.opt = 1";
            const TargetSettings target =
                sample.load(QString(text).replace("/", separator).toStdString()).targets.at(0);
            return Strings{join(pathsOf(target)),          target.toolchain.value, target.libraries.at(0).value,
                           target.libraryDirs.at(0).value, target.hipPath.value,   target.sources.at(0).host.opt.value};
        };
        QCOMPARE(pathsWith("\\"),
                 (Strings{"src/deep/k.hip, src/main.hip", "./bin/clang", "lib/x.a", "src/deep", "../rocm", "1"}));
        QCOMPARE(pathsWith("/"), pathsWith("\\"));
    }

    void anImpossibleMixIsMendedBySpellingOutTheFeature() {
        const Sample sample;
        const std::string text = "[targets.t]\nsources = 'a.hip'\narchs = ['gfx90a', 'gfx90a:xnack+', 'gfx1030']";
        const Diagnostics diagnostics = sample.load(text).diagnostics;
        QCOMPARE(diagnostics.size(), 1U);
        const ResolvedProject mended = sample.load(*applyEdits(text, diagnostics[0].edits));
        VERIFY_CLEAN(mended);
        QCOMPARE(archsOf(mended.targets[0]), (Strings{"gfx90a:xnack+", "gfx90a:xnack-", "gfx1030"}));
    }

    void readingStopsAtTheLimits() {
        std::string tables;
        std::string keys = "[settings]\n";
        for (int number = 0; number < 5000; ++number) {
            tables += "[targets.t" + std::to_string(number) + "]\n";
            keys += "key" + std::to_string(number) + " = 1\n";
        }
        VERIFY_CONTAINS(readProject("/nowhere", tables).diagnostics.at(0).message, "limit of 2000 tables");
        QCOMPARE(readProject("/nowhere", keys).diagnostics.size(), 100U);
    }

    void aChainOfUsesHasALimit() {
        const Sample sample;
        const auto isRefused = [&](int uses, bool isReversed) {
            Strings tables{"[targets.t0]\nsources = 'c.c'"};
            for (int number = 1; number <= uses; ++number)
                tables.push_back("[targets.t" + std::to_string(number) + "]\nuses = 't" + std::to_string(number - 1) +
                                 "'");
            if (isReversed)
                std::ranges::reverse(tables);
            const std::string text = "[settings]\ntype = 'static'\n" + join(tables, "\n");
            return findCode(sample.load(text).diagnostics, "project-too-large") != nullptr;
        };
        for (const bool isReversed : {false, true})
            QVERIFY(!isRefused(200, isReversed) && isRefused(201, isReversed));
        QVERIFY(isRefused(1990, true));
    }

    void theSelectionIsChecked() {
        const Sample sample;
        VERIFY_CONTAINS(summary(sample.load(versionOneProject(), {.profile = "debgu"})), "'debug'?");
        VERIFY_CONTAINS(summary(sample.load(versionOneProject(), {.target = "solve"})), "'solver'?");
        QVERIFY(findCode(readProject(sample.path("lib")).diagnostics, "no-project"));
    }

    void untidyInputGivesTheCleanResult() {
        const Sample sample;
        const std::string clean = summary(sample.load(
            "[targets.t]\nmodel = 'hip'\nsources = ['src/main.hip']\narchs = ['gfx90a:sramecc-:xnack+', 'gfx1030']\n"
            "opt = '3'\nstd = 'c++17'\nrdc = true\ndefines = ['A=b c']\ninclude_dirs = ['lib']\nlibraries = ['m']\n"));
        QCOMPARE(clean, "src/main.hip | gfx90a:sramecc-:xnack+, gfx1030 | hip | 3 | c++17 | A=b c | lib | m | rdc");
        for (const char* level : {"3", "'-O3'", "'O3'", "' 3 '"})
            QCOMPARE(summary(sample.load(
                         "\xEF\xBB\xBFversion = '1'\r\n[targets.t]\r\nmodel = 'HIP'\r\nsources = '.\\src\\main.hip'\r\n"
                         "archs = 'GFX90A:xnack+:sramecc- gfx1030; gfx1030'\r\nstd = '-std=C++17'\r\nrdc = 'True'\r\n"
                         "defines = '-DA=b c'\r\ninclude_dirs = ['lib/', './lib', '']\r\nlibraries = '-lm'\r\nopt = " +
                         std::string(level))),
                     clean);
    }

    void damagedFilesNeverCrash() {
        const Sample sample;
        const std::string whole = versionOneProject();
        const std::string damage = "[]{}\"'=.,#\\\n \xC3\xA9*0";
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            std::string text = whole;
            for (int count = 0; count < 2; ++count)
                text.replace(random() % text.size(), random() % 3, 1, damage[random() % damage.size()]);
            const ParsedProject parsed = readProject(sample.folder(), text);
            refused += hasErrors(parsed.diagnostics) || hasErrors(resolve(parsed.project, {}).diagnostics) ? 1 : 0;
        }
        QVERIFY(refused > 200 && refused < 400);
    }
};

FATLINE_TEST(FaultsTest);
#include "faults_test.moc"
