#include "core/process/environment.h"
#include "core/remote/ssh.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

using namespace fatline;
using namespace fatline::remote;

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void isReadAsPeopleWriteIt() {
        const std::map<std::string, Strings> expected{
            {"ssh://cluster/home/a b/100%", {"", "cluster", "", "/home/a b/100%"}},
            {"SSH://me@login-1.hpc.example:2222/~/heat", {"me", "login-1.hpc.example", "2222", "~/heat"}},
            {"ssh://me@lab.example@gate", {"me@lab.example", "gate", "", "~"}},
            {"ssh://cluster:/scratch/x@y:z", {"", "cluster", "", "/scratch/x@y:z"}},
            {"ssh://[::1]:22/", {"", "::1", "22", "/"}}};
        for (const auto& [text, parts] : expected) {
            const Result<Address> address = parseAddress(text);
            VERIFY_OK(address);
            QCOMPARE((Strings{address->user, address->host, address->port, address->path}), parts);
            QCOMPARE(parseAddress(address->computer())->computer(), address->computer());
        }
    }

    void nothingInItCanBeAnOptionOrShellText() {
        for (const char* text :
             {"ssh://-oProxyCommand=x/a", "ssh://-l@host/a", "ssh://me@-v/a", "ssh://a;b/c", "ssh://$(x)/a",
              "ssh://a b/c", "ssh://`x`@host/a", "ssh://host:-1/a", "ssh://host:99999/a", "ssh:///a", "ssh://@host/a",
              "ssh://host:scratch/a", "ssh://[::1]x/a", "ssh://a\nb/c", "ssh://%h/a"})
            QVERIFY2(!parseAddress(text), text);
    }

    void hostKeysAreLeftToSsh() {
        const std::string line = join(terminalCommand(*parseAddress("ssh://me@cluster:22/a"), {}).arguments, " ");
        VERIFY_CONTAINS(line, " -p 22 -- me@cluster ");
        QVERIFY(!llvm::StringRef(line).contains_insensitive("HostKey") &&
                !llvm::StringRef(line).contains("KnownHosts"));
    }

    void setUpLinesSurviveAnyEditor() {
        const Address address = *parseAddress("ssh://Edited");
        VERIFY_OK(writeFileAtomically(configurationFolder() + "/hosts/edited.sh",
                                      "\xEF\xBB\xBFmodule load rocm \r\n\r\n\texport A=1"));
        QCOMPARE(setUpLinesOf(address), (Strings{"module load rocm", "export A=1"}));
        VERIFY_OK(saveSetUpLines(address, {}));
        QCOMPARE(setUpLinesOf(address), Strings());
    }
};

FATLINE_TEST(AddressTest);
#include "address_test.moc"
