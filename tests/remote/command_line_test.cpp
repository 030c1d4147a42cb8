#include "core/remote/protocol.h"
#include "core/remote/ssh.h"
#include "core/support/byte_queue.h"
#include "tests/harness/far_end.h"
#include "tests/harness/installed.h"
#include "tests/harness/test.h"

#include <llvm/Support/JSON.h>

using namespace fatline;
using namespace fatline::test;

class FarCommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        std::string output, errors;
    };

    static Outcome run(Strings words, std::string_view typed = {}) {
        Outcome outcome;
        ByteQueue input;
        input.push(typed);
        input.close();
        const auto onOutput = [&](Stream stream, std::string_view text) {
            (stream == Stream::Output ? outcome.output : outcome.errors) += text;
        };
        outcome.status = runProcess({std::move(words)}, {.onOutput = onOutput, .input = &input})->exitCode;
        return outcome;
    }

    static Outcome fatline(const std::string& folder, Strings words, std::string_view typed = {}) {
        words.insert(words.begin(), {FATLINE_BIN_DIR "/fatline", "-C", folder});
        return run(std::move(words), typed);
    }

    /// The program prints its arguments, the variable SAID and its input, and exits with 3.
    static std::string writeProject(const Scratch& within, const std::string& folder) {
        within.write(folder + "/fatline.toml", "version = 1\n[targets.app]\nmodel = 'host'\nsources = ['main.c']\n");
        within.write(folder + "/main.c",
                     "#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char** words) {\n"
                     "while (*++words) printf(\"<%s>\", *words);\n"
                     "printf(\"%s|\", getenv(\"SAID\") ? getenv(\"SAID\") : \"\");\n"
                     "for (int c; (c = getchar()) != EOF;) putchar(c);\nreturn 3; }\n");
        return within.path(folder);
    }

private slots:
    void initTestCase() {
        REQUIRE_SSH();
        REQUIRE_INSTALLED(!program("clang-22").empty(), "clang 22");
    }

    void commandsAnswerAsTheyDoHere() {
        const FarEnd far;
        // The far end does not inherit it, and clang passes it on.
        qunsetenv("LIBRARY_PATH");
        const std::string name = "-a b'\"$(touch hit);`touch hit`%20";
        const std::string folder = writeProject(far.home, name);
        for (const Strings& words : std::vector<Strings>{{"plan", "--json"}, {"check"}, {"build", "nothing"}}) {
            const Outcome here = fatline(folder, words);
            const Outcome there = fatline(FarEnd::addressOf(folder), words);
            QCOMPARE(there.output, here.output);
            QCOMPARE(there.errors, here.errors);
            QCOMPARE(there.status, here.status);
        }
        const Outcome ran = fatline(FarEnd::addressOf("/~/" + name),
                                    {"run", "--env", "SAID=$HOME", "--", "-C", "a b", "$(x)"}, "typed");
        QCOMPARE(ran.output, "<-C><a b><$(x)>$HOME|typed");
        QCOMPARE(ran.status, 3);
        QCOMPARE(fatline(FarEnd::addressOf("/no/such/folder"), {"plan"}).status, 2);
        QCOMPARE(fatline("ssh://-oProxyCommand=x/a", {"plan"}).status, 2);
        QVERIFY(!isFile(far.home.path("hit")) && !isFile(folder + "/hit"));
        QTRY_VERIFY(!far.isServing());
    }

    void aJumpHostOfTheUsersConfigurationIsUsed() {
        const FarEnd far;
        const Outcome ran = fatline("ssh://inner" + writeProject(far.home, "p"), {"run", "--", "x"}, "typed");
        QCOMPARE(ran.output, "<x>|typed");
        QCOMPARE(far.connections.load(), 2);
    }

    void aProgramTakesAPrefixAndAnInputFile() {
        const Scratch here;
        const std::string folder = writeProject(here, "p");
        here.write("p/in put", "from the file");
        const Outcome ran =
            fatline(folder, {"run", "--prefix", "env 'SAID=by prefix'", "--input", "in put", "--", "x"}, "typed");
        QCOMPARE(ran.output, "<x>by prefix|from the file");
        QCOMPARE(fatline(folder, {"run", "--prefix", "env 'open"}).status, 2);
        QCOMPARE(fatline(folder, {"run", "--env", "SAID"}).status, 2);
        VERIFY_CONTAINS(fatline(folder, {"run", "--input", "missing"}).errors, "missing");
    }

    void aTerminalGetsTheWordsAsTheyAre() {
        const FarEnd far;
        const std::string folder = writeProject(far.home, "it's 100%!");
        const Command command =
            remote::terminalCommand(*remote::parseAddress("ssh://cluster"), {"-C", folder, "run", "--", "a\\n\"b\""});
        const Outcome ran = run(command.arguments, "typed");
        VERIFY_CONTAINS(ran.output, "<a\\n\"b\">|typed");
        QCOMPARE(ran.status, 3);
    }

    void fatlineIsCopiedOnlyWhenAllowed() {
        const FarEnd far({.hasFatline = false});
        const std::string address = FarEnd::addressOf(writeProject(far.home, "p"));
        const std::string copy = far.home.path(".local/share/fatline/remote/" + remote::protocolName() + "/fatline");
        far.home.write("bin/fatline", "#!/bin/sh\n[ \"$1\" = --version ] && echo fatline 0.0.9\n");
        far.home.run({"chmod", "+x", "bin/fatline"});
        const Outcome refused = fatline(address, {"check"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "cluster has fatline 0.0.9, which does not fit");
        VERIFY_CONTAINS(refused.errors, "--install");
        QVERIFY(!isFile(copy));
        const Outcome installed = fatline(address, {"--install", "build"});
        QVERIFY2(installed.status == 0, installed.errors.c_str());
        QVERIFY(isFile(copy));
        QCOMPARE(fatline(address, {"check"}).status, 0);
        QCOMPARE(far.connections.load(), 3);
    }

    void setUpLinesRunFirstAndMustSucceed() {
        const FarEnd far;
        const std::string address = FarEnd::addressOf(writeProject(far.home, "p"));
        const remote::Address cluster = *remote::parseAddress(address);
        const auto forget = qScopeGuard([&] { std::ignore = saveSetUpLines(cluster, {}); });
        far.home.write(
            ".bash_profile",
            "read -r greedy; module() { echo Loading; [ $2 = rocm ] && export SAID=loaded PATH=~/bin:$PATH; }\n");
        VERIFY_OK(saveSetUpLines(cluster, {"# it's a comment", "module load rocm"}));
        QCOMPARE(fatline(address, {"run"}).output, "loaded|");
        VERIFY_OK(saveSetUpLines(cluster, {"module load rocn", "true"}));
        const Outcome failed = fatline(address, {"run"});
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.errors, "'module load rocn' failed");
    }

    void aComputerThatDoesNotAnswerIsSaidSo() {
        FarEnd far;
        far.refuses = true;
        const Outcome outcome = fatline(FarEnd::addressOf("/"), {"doctor"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "cannot connect to cluster [cannot-connect]");
    }
};

FATLINE_TEST(FarCommandLineTest);
#include "command_line_test.moc"
