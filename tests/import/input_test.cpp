#include "core/import/limits.h"
#include "core/support/json.h"
#include "tests/harness/test.h"
#include "tests/import/recorded_build.h"

#include <QFile>

namespace fatline::test {
namespace {

constexpr std::string_view cleanText =
    "version = 1\n\n[targets.app]\nmodel = \"hip\"\nsources = [\"my src/main.hip\"]\n"
    "archs = [\"gfx90a\"]\nopt = \"2\"\ndefines = [\"N=\\\"a b\\\"\"]\n"
    "include_dirs = [\"my src\"]\n";

std::string listOf(JsonObject entry) {
    return llvm::formatv("{0:2}\n", Json(JsonArray{std::move(entry)}));
}

std::string withCommand(const std::string& directory, const std::string& file, const std::string& arguments) {
    return listOf(JsonObject{
        {"directory", directory}, {"file", file}, {"command", "hipcc --offload-arch=gfx90a -O2 -o app " + arguments}});
}

} // namespace

class Input : public QObject {
    Q_OBJECT

private slots:
    void inAnyFormGivesOneResult_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const std::string& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        const std::string clean = withCommand(".", "my src/main.hip", "'-DN=\"a b\"' -I'my src' my\\ src/main.hip");
        row("clean", clean);
        row("byte-order mark", "\xEF\xBB\xBF" + clean);
        row("CRLF", QByteArray::fromStdString(clean).replace("\n", "\r\n").toStdString());
        row("arguments", listOf(JsonObject{{"directory", "my src"},
                                           {"file", "./main.hip"},
                                           {"output", "../app"},
                                           {"arguments", JsonArray{"hipcc", "--offload-arch=GFX90A", "-O2", "-D",
                                                                   "N=\"a b\"", "-I.", "main.hip"}}}));
        const std::string windows = "-DN=\"\\\"a b\\\"\" \"-I..\\my src\\\\\" \"..\\my src\\main.hip\"";
        row("Windows", withCommand("C:\\Users\\me\\proj\\build", "c:\\Users\\me\\proj\\my src\\main.hip", windows));
        row("Windows with slashes", withCommand("D:/proj/build/", "D:/proj/my src/main.hip", windows));
        row("backslashes", withCommand("build", "..\\my src\\main.hip", windows));
        row("moved", withCommand("/gone/ci/build", "/gone/ci/my src/main.hip",
                                 "-DN='\"a b\"' '-I/gone/ci/my src' '/gone/ci/my src/main.hip'"));
        row("response files", withCommand("build", "../my src/main.hip", "@outer.rsp"));
    }

    void inAnyFormGivesOneResult() {
        QFETCH(QByteArray, bytes);
        const RecordedBuild build;
        build.write("my src/main.hip", "int main() {}");
        build.write("build/outer.rsp", "\xEF\xBB\xBF-DN='\"a b\"'\r\n--options-file inner.rsp\r\n");
        build.write("build/inner.rsp", "-I\"../my src\" \\\n '../my src/main.hip'");
        build.write("compile_commands.json", bytes.toStdString());
        const Result<ImportDraft> draft = build.preview();
        VERIFY_OK(draft);
        QCOMPARE(settingsOf(*draft), cleanText);
        QVERIFY2(!findCode(draft->diagnostics, "import-flag-lost"), shown(draft->diagnostics));
    }

    void thatIsWrongNamesTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& bytes, const char* code, const char* words) {
            QTest::newRow(name) << bytes << code << words;
        };
        const QByteArray entry = "{\"directory\": \".\", \"file\": \"a.c\", \"command\": \"cc -c a.c\"}";
        row("UTF-16", QByteArray("\xFF\xFE[\0]\0", 6), "import-encoding", "UTF-16");
        row("Latin-1", "[\"caf\xE9\"]", "import-encoding", "UTF-8");
        row("empty file", "", "import-syntax", "empty");
        row("cut short", "[" + entry + ",", "import-syntax", "cut short");
        row("last comma", "[" + entry + ",\n]\n", "import-syntax", "comma");
        row("comment", "// made by hand\n[" + entry + "]", "import-syntax", "comments");
        row("single backslash", "[{\"file\": \"src\\a.c\"}]", "import-syntax", "backslash");
        row("no list", entry, "import-malformed", "list");
        row("no file", "[" + entry + ", {\"directory\": \".\"}]", "import-malformed", "entry 2");
        row("no commands", "[]", "nothing-to-import", "make clean");
        row("deep", QByteArray(100'000, '['), "limit-exceeded", "nested");
        row("many", "[" + QByteArray("1,").repeated(importing::maxCommands) + "1]", "limit-exceeded", "commands");
    }

    void thatIsWrongNamesTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, code);
        QFETCH(QString, words);
        const RecordedBuild build;
        build.write("compile_commands.json", bytes.toStdString());
        const Result<ImportDraft> draft = build.preview();
        QVERIFY(!draft);
        QCOMPARE(draft.error().code, code.toStdString());
        VERIFY_CONTAINS(draft.error().message + " " + draft.error().fix, words.toStdString());
    }

    void fromBearHasAWrapperButNotWhatItRuns() {
        const RecordedBuild build;
        build.write("main.hip", "int main() {}");
        const auto started = [&](int pid, int parent, const std::string& line) {
            const JsonObject execution{{"arguments", jsonTexts(split(line, ' '))}, {"working_dir", build.folder()}};
            return toString(Json(JsonObject{
                       {"rid", std::to_string(pid)},
                       {"started",
                        JsonObject{{"execution", JsonObject(execution)}, {"pid", pid}, {"ppid", parent}}}})) +
                   "\n";
        };
        const std::string events =
            started(2, 1, "make") + started(3, 2, "hipcc --offload-arch=gfx90a main.hip -o app") +
            started(4, 3, "gcc -c stub.c") + started(5, 2, "clang++ -DINNER main.hip /tmp/unpacked.o -o app");
        const Result<ImportDraft> draft = session::previewImport({build.write("events.json", events), build.folder()});
        VERIFY_OK(draft);
        QCOMPARE(
            settingsOf(*draft),
            "version = 1\n\n[targets.app]\nmodel = \"hip\"\nsources = [\"main.hip\"]\narchs = [\"gfx90a\"]\nopt = \"3\"\n");
    }

    void pastALimitIsRefused() {
        const RecordedBuild build;
        const auto refusal = [&] {
            const Result<ImportDraft> draft = build.preview();
            return draft ? "" : draft.error().code + ": " + draft.error().message;
        };
        const auto makeHuge = [&](const char* name) {
            return QFile::resize(QString::fromStdString(build.path(name)), importing::maxFileBytes + 1);
        };
        build.record({"cc -c @a.rsp main.c"});
        build.write("a.rsp", "@a.rsp");
        VERIFY_CONTAINS(refusal(), "limit-exceeded: response files name each other");
        build.write("a.rsp", join(Strings(200, "@b.rsp"), " "));
        build.write("b.rsp", join(Strings(200, "-w"), " "));
        VERIFY_CONTAINS(refusal(), "limit-exceeded: a command has more than");
        QVERIFY(makeHuge("a.rsp"));
        VERIFY_CONTAINS(refusal(), "limit-exceeded: the file is larger");
        build.record({"cc -c main.c"});
        QVERIFY(makeHuge("compile_commands.json"));
        VERIFY_CONTAINS(refusal(), "limit-exceeded: the file is larger");
    }

    void thatNamesMissingFilesIsImportedWithWarnings() {
        const RecordedBuild build;
        build.record({"cc -c @gone.rsp main.c", "cc -c made.c"});
        VERIFY_OK(removeFile(build.path("made.c")));
        const Result<ImportDraft> draft = build.preview();
        VERIFY_OK(draft);
        QVERIFY(findCode(draft->diagnostics, "import-missing-response-file"));
        QVERIFY(findCode(draft->diagnostics, "import-missing-source"));
        VERIFY_CONTAINS(draft->text, "sources = [\"made.c\", \"main.c\"]");
    }
};

FATLINE_TEST(Input);

} // namespace fatline::test

#include "input_test.moc"
