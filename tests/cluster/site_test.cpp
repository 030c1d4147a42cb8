#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/integration/sample_project.h"

using namespace fatline;
using namespace fatline::test;

namespace {

/// Two users without accounts, each with a copy of one project and the strictest umask, and their group's cache.
class Team : public SampleProject {
public:
    Team() {
        // The build folder may be where they cannot go.
        run({"cp", "--preserve=mode", FATLINE_BIN_DIR "/fatline", "fatline"});
        tool("chmod 755 .");
        tool("install -d -m 2770 -g 60000 cache");
        for (const std::string user : {"60001", "60002"}) {
            write(user + "/fatline.toml", "version = 1\n[targets.app]\nmodel = 'host'\nsources = ['main.c']\n");
            setValue(user, 1);
            tool("chown -R " + user + " " + user);
        }
    }

    void setValue(const std::string& user, int value) const {
        write(user + "/main.c", "int main(void) { return " + std::to_string(value) + "; }\n");
    }

    std::string as(const std::string& user, const std::string& command) const {
        const ProcessResult result =
            run({"setpriv", "--reuid=" + user, "--regid=" + user, "--groups=60000", "sh", "-c",
                 "umask 077 && cd " + user + " && " + command},
                {{"HOME", path(user)}, {"XDG_CONFIG_HOME", path(user)}, {"FATLINE_CACHE_DIR", path("cache")}});
        return result.succeeded() ? result.output : "failed: " + result.output;
    }
};

} // namespace

class SiteTest : public QObject {
    Q_OBJECT

private slots:
    void twoUsersShareACache() {
        REQUIRE_HIP();
        REQUIRE_INSTALLED(Scratch().run({"setpriv", "--reuid=60001", "true"}).succeeded(), "root, to act as two users");
        const Team team;
        VERIFY_CONTAINS(team.as("60001", "../fatline build"), "2 run, 0 from the cache");
        team.tool("find cache/results -type f -exec touch -d yesterday {} +");
        VERIFY_CONTAINS(team.as("60002", "../fatline build"), "0 run, 2 from the cache");
        // What the second has just used is not the first to be pruned.
        QCOMPARE(team.tool("find cache/results -mindepth 2 -type f -mmin +60"), "");

        team.setValue("60002", 2);
        VERIFY_CONTAINS(team.as("60002", "../fatline build"), "2 run, 0 from the cache");
        team.setValue("60001", 2);
        VERIFY_CONTAINS(team.as("60001", "../fatline build"), "0 run, 2 from the cache");
        QCOMPARE(team.run({team.path("60001/build/default/app")}).exitCode, 2);
        QCOMPARE(team.tool("find cache ! -perm -g=rw -o -perm /o=rwx"), "");

        const std::string othersFiles = "find cache/results -type f -size +4k -user 60002";
        QVERIFY(!team.tool(othersFiles).empty());
        team.setValue("60001", 3);
        VERIFY_CONTAINS(team.as("60001", "FATLINE_CACHE_SIZE=2K ../fatline build"), "2 run");
        QCOMPARE(team.tool(othersFiles), "");
    }

    void aBuildFollowsTheLoadedModules() {
        REQUIRE_HIP();
        const std::string start = "/usr/share/modules/init/bash";
        REQUIRE_INSTALLED(isFile(start), "environment-modules");
        const SampleProject project;
        for (const std::string version : {"19", "22"}) {
            const std::string tools = parentPath(realPath(program("clang-" + version)));
            project.write("modules/llvm/" + version, "#%Module\nprepend-path PATH " + tools + "\n");
            project.write("modules/value/" + version, "#%Module\nprepend-path CPATH " + project.path(version) + "\n");
            project.write(version + "/value.h", "#define VALUE " + version + "\n");
        }
        project.write("value.c", "#include <value.h>\nint main(void) { return __clang_major__ + 2 * VALUE; }\n");
        project.configure("model = 'host'\ntoolchain = 'clang'", "[targets.app]\nsources = ['value.c']");
        const auto resultWith = [&](const std::string& modules) {
            const std::string script = ". " + start + "; module use modules && module load " + modules +
                                       " && \"$0\" build && build/default/app";
            return project.run({"bash", "-c", script, FATLINE_BIN_DIR "/fatline"}).exitCode;
        };
        QCOMPARE(resultWith("llvm/19 value/19"), 19 + 2 * 19);
        QCOMPARE(resultWith("llvm/19 value/22"), 19 + 2 * 22);
        QCOMPARE(resultWith("llvm/22 value/22"), 22 + 2 * 22);
    }
};

FATLINE_TEST(SiteTest);
#include "site_test.moc"
