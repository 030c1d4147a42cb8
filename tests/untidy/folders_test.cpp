#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/integration/sample_project.h"

#include <filesystem>

using namespace fatline;
using namespace fatline::test;
namespace fs = std::filesystem;

class FoldersTest : public QObject {
    Q_OBJECT

    static void configure(const SampleProject& project, const std::string& sources = "'main.cpp'") {
        project.configureBare("model = 'hip'\narchs = 'gfx90a'\ntoolchain = 'clang-19'",
                              "[targets.app]\nsources = " + sources);
    }

    /// Root may read and write anything, unless it gives up those rights.
    static ProcessResult asOrdinaryUser(const SampleProject& project, const Strings& arguments,
                                        const std::map<std::string, std::string>& environment = {}) {
        Strings command;
        if (project.run({"id", "-u"}).output == "0\n")
            command = {"setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"};
        command.emplace_back(FATLINE_BIN_DIR "/fatline");
        llvm::append_range(command, arguments);
        return project.run(command, environment);
    }

    class Restricted {
    public:
        Restricted(std::string path, fs::perms allowed) : m_path(std::move(path)) { fs::permissions(m_path, allowed); }
        ~Restricted() {
            std::error_code ignored;
            fs::permissions(m_path, fs::perms::owner_all, ignored);
        }

    private:
        std::string m_path;
    };

    static constexpr fs::perms readOnly = fs::perms::owner_read | fs::perms::owner_exec;

private slots:
    void init() { REQUIRE_HIP(); }

    void aReadOnlyProjectCanBeSeenButNotBuilt() {
        const SampleProject project;
        configure(project);
        const Restricted restricted(project.folder(), readOnly);
        for (const char* command : {"plan", "check", "explain", "clean"})
            QCOMPARE(asOrdinaryUser(project, {command}).exitCode, 0);
        const ProcessResult build = asOrdinaryUser(project, {"build"});
        QCOMPARE(build.exitCode, 1);
        VERIFY_CONTAINS(build.output, "Permission denied [cannot-write]");
        VERIFY_CONTAINS(build.output, project.path("build"));
    }

    void aReadOnlyProjectBuildsThroughALink() {
        const SampleProject project;
        const Scratch elsewhere;
        configure(project);
        fs::create_directory_symlink(elsewhere.folder(), project.path("build"));
        const Restricted restricted(project.folder(), readOnly);
        const ProcessResult build = asOrdinaryUser(project, {"build"});
        QVERIFY2(build.succeeded(), build.output.c_str());
        QCOMPARE(project.kernels(elsewhere.path("default/app")), "gfx90a: first");
    }

    void aReadOnlyCacheIsNamed() {
        const SampleProject project;
        const Scratch cache;
        configure(project);
        const Restricted restricted(cache.folder(), readOnly);
        const ProcessResult check = asOrdinaryUser(project, {"check"}, {{"FATLINE_CACHE_DIR", cache.folder()}});
        QCOMPARE(check.exitCode, 1);
        VERIFY_CONTAINS(check.output, "FATLINE_CACHE_DIR");
    }

    /// Passing over it in silence would build a program without its kernels.
    void anUnreadableFolderIsNamed() {
        const SampleProject project;
        project.write("src/a.hip", "");
        project.write("src/closed/b.hip", "");
        const Restricted restricted(project.path("src/closed"), fs::perms::none);
        for (const char* sources : {"'src/**/*.hip'", "'src/*/b.hip'", "'src/closed/b.hip'"}) {
            configure(project, sources);
            const ProcessResult check = asOrdinaryUser(project, {"check"});
            VERIFY_CONTAINS(check.output, "src/closed");
            VERIFY_CONTAINS(check.output, "Permission denied [cannot-read]");
        }
    }

    void anUnreadableLocalFileIsNotIgnored() {
        const SampleProject project;
        configure(project);
        const Restricted restricted(project.write("fatline.local.toml", "[settings]\nopt = 0"), fs::perms::none);
        VERIFY_CONTAINS(asOrdinaryUser(project, {"check"}).output, "fatline.local.toml': Permission denied");
    }

    void aFileInPlaceOfTheBuildFolderIsKept() {
        const SampleProject project;
        configure(project);
        project.write("build", "#!/bin/sh\n");
        VERIFY_REPORTS(project.build().diagnostics, "cannot-write");
        VERIFY_OK(session::clean(project.folder()));
        QCOMPARE(project.read("build"), "#!/bin/sh\n");
    }

    void linksInACircleBuildEachSourceOnce() {
        const SampleProject project;
        project.write("src/deep/k.hip", "#include \"../../gpu.h\"\nKERNEL(deep) {}\n");
        fs::create_directory_symlink("..", project.path("src/deep/up"));
        fs::create_directory_symlink("deep", project.path("src/again"));
        fs::create_symlink("self.hip", project.path("src/self.hip"));
        configure(project, "['main.cpp', 'src/**/*.hip']");
        const BuildResult result = project.build();
        VERIFY_BUILT(result);
        VERIFY_REPORTS(result.diagnostics, "symlink-loop");
        QCOMPARE(project.kernels("build/default/app"), "gfx90a: deep first");
    }

    void aBuildFolderThatLinksToItselfIsAnError() {
        const SampleProject project;
        configure(project);
        fs::create_symlink("build", project.path("build"));
        VERIFY_REPORTS(project.build().diagnostics, "cannot-write");
    }
};

FATLINE_TEST(FoldersTest);
#include "folders_test.moc"
