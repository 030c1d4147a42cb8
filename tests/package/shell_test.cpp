#include "core/project/settings.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <QRegularExpression>

using namespace fatline;
using namespace fatline::test;

/// The man pages and the completions, held against what --help says.
class ShellTest : public QObject {
    Q_OBJECT

    Strings inHelp(Strings command, const char* pattern) const {
        command.insert(command.begin(), FATLINE_BIN_DIR "/fatline");
        command.emplace_back("--help");
        Strings found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption)
                                     .globalMatch(QString::fromStdString(m_project.run(command).output)))
            found.push_back(match.captured(1).toStdString());
        return found;
    }

    Strings commands() const { return inHelp({}, "^  ([a-z]+)   "); }
    Strings optionsOf(const std::string& command) const { return inHelp({command}, "^ +(?:-\\w, *)?(--[a-z-]+)"); }

    /// `replaced` is the end of the line that bash takes for the current word.
    Strings bashOffers(const std::string& line, const std::string& replaced) const {
        const char* script =
            "source \"$0\"; COMP_LINE=$1 COMP_POINT=${#1}; _fatline \"$3\" \"$2\"; printf '%s\\n' \"${COMPREPLY[@]}\"";
        return split(m_project
                         .run({"bash", "-c", script, joinPath(FATLINE_SOURCE_DIR, "resources/completion/fatline"), line,
                               replaced, joinPath(FATLINE_BIN_DIR, "fatline")})
                         .output,
                     '\n');
    }

    std::string page(const std::string& name) const {
        const std::string text =
            m_project.run({"mandoc", "-Tascii", "-Owidth=1000", FATLINE_BIN_DIR "/../packaging/" + name}).output;
        return QString::fromStdString(text).remove(QRegularExpression(".\\x08")).toStdString();
    }

    Scratch m_project;

private slots:
    void initTestCase() {
        m_project.write("my project/fatline.toml", "[targets.solver]\n[targets.math]\n[profiles.debug]\n");
        QVERIFY(commands().size() >= 12);
        QVERIFY(llvm::is_contained(optionsOf("build"), "--keep-going"));
    }

    void theManPagesAreWellFormedAndComplete() {
        REQUIRE_INSTALLED(!program("mandoc").empty(), "mandoc");
        for (const std::string name : {"fatline.1", "fatline-gui.1", "fatline.toml.5"})
            QCOMPARE(m_project.run({"mandoc", "-Tlint", "-Wwarning", FATLINE_BIN_DIR "/../packaging/" + name}).output,
                     "");
        const std::string commandPage = page("fatline.1");
        for (const std::string& command : commands()) {
            VERIFY_CONTAINS(commandPage, "\n   " + command);
            for (const std::string& option : optionsOf(command))
                VERIFY_CONTAINS(commandPage, option);
        }
        const std::string settingsPage = page("fatline.toml.5");
        for (const Setting& setting : allSettings())
            VERIFY_CONTAINS(settingsPage, setting.help);
    }

    void bashOffersEveryCommandAndOption() {
        QCOMPARE(bashOffers("fatline ", ""), commands());
        for (const std::string& command : commands()) {
            const Strings offers = bashOffers("fatline " + command + " --", "--");
            for (const std::string& option : optionsOf(command))
                QVERIFY2(llvm::is_contained(offers, option), (command + " " + option).c_str());
        }
    }

    void bashOffersValues() {
        QCOMPARE(bashOffers("fatline -C my\\ project build -k ", ""), (Strings{"solver", "math"}));
        QCOMPARE(bashOffers("fatline build -C my\\ project --profile d", "d"), Strings{"debug"});
        QCOMPARE(bashOffers("fatline build --arch gfx90a:x", "x"), (Strings{"xnack+", "xnack-"}));
        QCOMPARE(bashOffers("fatline init --example=hip", "hip"), Strings{"hip-heat"});
        QCOMPARE(bashOffers("fatline inspect ", ""), Strings{});
        QCOMPARE(bashOffers("fatline run -- --", "--"), Strings{});
    }

    void zshCompletesAtItsPrompt() {
        REQUIRE_INSTALLED(!program("zsh").empty(), "zsh");
        const ProcessResult result = m_project.run(
            {"timeout", "120", "zsh", "-f", joinPath(FATLINE_SOURCE_DIR, "tests/package/complete.zsh"),
             joinPath(FATLINE_SOURCE_DIR, "resources/completion"), FATLINE_BIN_DIR, "fatline doc",
             "fatline -C my\\ project build so", "fatline plan --arch gfx90a:xnack+", "fatline inspect my"});
        QCOMPARE(result.output, "fatline doctor \nfatline -C my\\ project build solver \n"
                                "fatline plan --arch gfx90a:xnack+ \nfatline inspect my\\ project/\n");
    }
};

FATLINE_TEST(ShellTest);
#include "shell_test.moc"
