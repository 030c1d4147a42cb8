#include "core/project/project.h"
#include "core/project/text_edit.h"
#include "core/support/json.h"
#include "core/support/path.h"
#include "tests/cases/case.h"
#include "tests/harness/device_samples.h"
#include "tests/harness/installed.h"
#include "tests/harness/test.h"

using namespace fatline;
using namespace fatline::test;
using llvm::StringRef;

namespace {

std::optional<SettingValue> valueOf(const JsonObject& edit) {
    if (const std::optional<bool> flag = edit.getBoolean("value"))
        return *flag;
    if (edit.getArray("value"))
        return textsField(edit, "value");
    return edit.getString("value") ? std::optional(textField(edit, "value")) : std::nullopt;
}

Diagnostic diagnosticFrom(const JsonObject& object) {
    Diagnostic diagnostic{textField(object, "severity") == "error" ? Severity::Error : Severity::Warning,
                          textField(object, "code"),
                          textField(object, "message"),
                          {textField(object, "file"), static_cast<int>(object.getInteger("line").value_or(0))}};
    diagnostic.explanation = textField(object, "explanation");
    diagnostic.fix = textField(object, "fix");
    if (const JsonArray* edits = object.getArray("edits"))
        for (const Json& each : *edits) {
            const JsonObject& edit = *each.getAsObject();
            diagnostic.edits.push_back({textsField(edit, "table"), textField(edit, "key"), valueOf(edit)});
        }
    return diagnostic;
}

struct Outcome {
    bool succeeded = false;
    std::string output;
    Diagnostics diagnostics;
    QByteArray report;
};

class CaseFolder : public DeviceSamples {
public:
    explicit CaseFolder(const Case& subject) {
        for (const auto& [name, text] : caseSources())
            write(name, text);
        const bool standsIn = !subject.usesRealHeaders && !StringRef(subject.project).contains("openmp");
        write(projectFileName, std::string(standsIn ? "[settings]\nflags = ['-nogpuinc', '-DSTAND_IN']\n" : "") +
                                   "[targets.app]\n" + subject.project + "\n");
        const std::string common = " -c -O2 -fPIC -DSTAND_IN -nogpuinc -w ";
        const std::map<std::string, std::string> compilers{
            {"HIP19", "clang-19 -x hip -nogpulib" + common},
            {"HIP22", "clang-22 -x hip -nogpulib -mcode-object-version=5" + common},
            {"CUDA22", "clang-22 --cuda-path=" + cudaToolkit() + common}};
        for (const std::string& line : subject.prepare) {
            const auto [first, rest] = StringRef(line).split(' ');
            tool(compilers.contains(first.str()) ? compilers.at(first.str()) + rest.str() : line);
        }
    }

    Outcome build() const {
        const ProcessResult result = run({FATLINE_BIN_DIR "/fatline", "build", "--json"});
        Outcome outcome{result.succeeded(), {}, {}, QByteArray::fromStdString(result.signal + result.output)};
        const std::optional<Json> last =
            llvm::expectedToStdOptional(llvm::json::parse(StringRef("\n" + result.output).rtrim().rsplit('\n').second));
        const JsonObject* finished = last ? last->getAsObject() : nullptr;
        if (finished && textField(*finished, "event") == "finished") {
            outcome.output = textField(*finished->getObject("outputs"), "app");
            for (const Json& diagnostic : *finished->getArray("diagnostics"))
                outcome.diagnostics.push_back(diagnosticFrom(*diagnostic.getAsObject()));
            outcome.report = shown(outcome.diagnostics);
        }
        return outcome;
    }

    /// As llvm-objdump, llvm-nm and cuobjdump see it.
    Strings archsWithKernel(const std::string& output) const {
        std::set<std::string> archs;
        write("seen/app", read(output));
        const std::string listing = tool("llvm-objdump-22 --offloading seen/app");
        for (const std::string& file : listFolder(path("seen")))
            if (StringRef(file).contains("amdhsa--") &&
                StringRef(tool("llvm-nm-22 seen/" + fileName(file))).contains("_Z4fillPi.kd"))
                archs.insert(StringRef(file).rsplit("amdhsa--").second.str());
        std::string arch;
        const std::string symbols = run({program("cuobjdump"), "-symbols", "seen/app"}).output;
        for (const std::string& line : split(listing + symbols, '\n')) {
            if (line.starts_with("arch "))
                arch = StringRef(line).rsplit(' ').second;
            // An OpenMP image is named in the listing, and its kernel in the host's table of entries.
            const bool isRegion =
                line.starts_with("producer") && line.ends_with("openmp") && StringRef(read(output)).contains("_main_l");
            if (isRegion || (StringRef(line).contains("STO_ENTRY") && line.ends_with("_Z4fillPi")))
                archs.insert(arch);
        }
        if (StringRef(run({program("cuobjdump"), "-ptx", "seen/app"}).output).contains(".entry _Z4fillPi"))
            archs.insert("ptx");
        return {archs.begin(), archs.end()};
    }
};

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

    std::vector<Case> m_cases = reportedCases();

    static void checkRun(const CaseFolder& folder, const Case& subject, const std::string& output) {
        if (subject.run != "offloaded") {
            VERIFY_CONTAINS(folder.run({FATLINE_BIN_DIR "/fatline", "run"}).output, "[" + subject.run + "]");
            return;
        }
        const ProcessResult result =
            folder.run({folder.path(output)}, {{"LIBOMPTARGET_INFO", "16"}, {"LD_LIBRARY_PATH", ""}});
        QVERIFY2(result.succeeded(), result.output.c_str());
        VERIFY_CONTAINS(result.output, "Launching kernel");
    }

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(DeviceSamples::canBuildOpenMp(), "clang 19 and 22, HIP, CUDA and OpenMP");
        QCOMPARE(m_cases.size(), 27U);
        llvm::append_range(m_cases, relatedCases());
    }

    void isPreventedOrExplained_data() {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < m_cases.size(); ++index)
            QTest::newRow(m_cases[index].name.c_str()) << index;
    }

    void isPreventedOrExplained() {
        QFETCH(size_t, index);
        const Case& subject = m_cases[index];
        if ((subject.code == "no-native-gpu" || subject.run == "no-gpu") && llvm::sys::fs::exists("/dev/kfd"))
            QSKIP("needs a computer without an AMD GPU");
        const CaseFolder folder(subject);
        Outcome outcome = folder.build();

        if (!subject.code.empty()) {
            const Diagnostic* error = findCode(outcome.diagnostics, subject.code);
            QVERIFY2(error && !outcome.succeeded && !error->fix.empty(), outcome.report);
            for (const std::string& word : subject.words)
                VERIFY_CONTAINS(join({toString(error->location), error->message, error->explanation, error->fix}, "\n"),
                                word);
            QVERIFY(!subject.hasEdits || !error->edits.empty());
            std::string text = folder.read(projectFileName);
            if (subject.hasEdits)
                text = *applyEdits(text, error->edits);
            else if (const auto& [from, to] = subject.mending; !from.empty())
                text.replace(text.find(from), from.size(), to);
            else
                return;
            folder.write(projectFileName, text);
            outcome = folder.build();
        }

        QVERIFY2(outcome.succeeded, outcome.report);
        if (!subject.images.empty())
            QCOMPARE(folder.archsWithKernel(outcome.output), subject.images);
        if (!subject.run.empty())
            checkRun(folder, subject, outcome.output);
    }
};

FATLINE_TEST(CasesTest);
#include "cases_test.moc"
