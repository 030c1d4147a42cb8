#include "core/options/linker_line.h"
#include "core/options/option.h"
#include "core/options/shell_words.h"
#include "core/options/typed_words.h"
#include "tests/harness/test.h"

using namespace fatline;

namespace {

/// "name=value" for each option of that kind.
Strings ofKind(OptionKind kind, const std::string& line, Dialect dialect = Dialect::Driver) {
    const Strings words = split(line, ' ');
    Strings found;
    for (const ParsedOption& option : readOptions(words, dialect))
        if (option.kind == kind)
            found.push_back(option.name.str() + "=" + option.value.str());
    return found;
}

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    void typedWordsKeepTheirBackslashesBetweenQuotes() {
        QCOMPARE(typedWords("'a\\nb' \"\\d+\" c\\ d \"\" \\$$").value_or(Strings()),
                 (Strings{"a\\nb", "\\d+", "c d", "", "$$"}));
        QVERIFY(!typedWords("a 'b"));
    }

    void everySpellingOfAValueReadsTheSame() {
        QCOMPARE(ofKind(OptionKind::Macro, "-DA=1 -D B -UC"), (Strings{"-D=A=1", "-D=B", "-U=C"}));
        QCOMPARE(ofKind(OptionKind::Arch, "--offload-arch=gfx90a --offload-arch gfx908"),
                 (Strings{"--offload-arch=gfx90a", "--offload-arch=gfx908"}));
        QCOMPARE(ofKind(OptionKind::Library, "-lm -l z --library=dl --library rt", Dialect::Linker),
                 (Strings{"-l=m", "-l=z", "--library=dl", "--library=rt"}));
    }

    void aValueIsNeverTakenForAFileOrAnOption() {
        QCOMPARE(ofKind(OptionKind::File, "-o a.o -MF a.d -x hip a.cpp -include b.h -Xarch_host c"), Strings{"=a.cpp"});
        QCOMPARE(ofKind(OptionKind::Macro, "-o -Dname -Xclang -Dinner"), Strings());
        QCOMPARE(ofKind(OptionKind::Library, "-lineinfo"), Strings());
    }

    void anOptionAtTheEndHasNoValue() { QCOMPARE(ofKind(OptionKind::IncludeFolder, "a.cpp -I"), Strings{"-I="}); }

    void aShellsLineIsReadOnlyIfItJustStartsAProgram() {
        QCOMPARE(shellWords("\"$BIN/cicc\"  -D \"A=\\\"a b\\\"\" \"/usr\"/x\\ y '$z'", {{"BIN", "/b"}}),
                 (Strings{"/b/cicc", "-D", "A=\"a b\"", "/usr/x y", "$z"}));
        for (const char* line :
             {"a \"$HOME\"", "a $BIN", "a \"`b`\"", "a; b", "a > b", "a *.o", "a ~", "a \"open", "a 'open", ""})
            QVERIFY2(!shellWords(line, {{"BIN", "/b"}}), line);
    }

    void librariesAreFoundBehindTheDriversWrapping() {
        Arguments arguments;
        arguments.add(split("-la -Wl,-L,lib,-l:libb.a -Xlinker -l -Xlinker c -Wl,-rpath,-lnot", ' '), {});
        const LinkerLine line = readLinkerLine(arguments);
        QCOMPARE(line.folders, Strings{"lib"});
        QCOMPARE(Arguments(line.libraries).texts(), (Strings{"a", ":libb.a", "c"}));
    }
};

FATLINE_TEST(OptionsTest);
#include "options_test.moc"
