#include "core/process/environment.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <unistd.h>

using namespace fatline;
using namespace fatline::test;

#define VERIFY_RUNS(scratch, ...)                                                                                      \
    do {                                                                                                               \
        const ProcessResult ran = (scratch).run({__VA_ARGS__});                                                        \
        QVERIFY2(ran.succeeded(), ran.output.c_str());                                                                 \
    } while (false)

class PackageTest : public QObject {
    Q_OBJECT

    void makePackage(const std::string& generator, std::string& path) const {
        VERIFY_RUNS(m_scratch, "cpack", "--config", joinPath(FATLINE_BIN_DIR, "../CPackConfig.cmake"), "-G", generator,
                    "-B", m_scratch.path(generator));
        Strings files = listFolder(m_scratch.path(generator));
        std::erase_if(files, isFolder);
        QCOMPARE(files.size(), 1U);
        path = files.front();
    }

    /// With nothing of this process's environment, and not as root.
    ProcessResult runAsUser(const Strings& command) const {
        Strings words{"env", "-i", "PATH=/usr/bin:/bin", "LC_ALL=C.UTF-8", "ASAN_OPTIONS=detect_leaks=0"};
        if (geteuid() == 0)
            llvm::append_values(words, "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");
        llvm::append_range(words, command);
        return m_scratch.run(words);
    }

    Scratch m_scratch;
    std::string m_prefix = realPath(m_scratch.folder()) + "/moved here, ü";

private slots:
    void initTestCase() {
        REQUIRE_INSTALLED(!program("patchelf").empty() && !program("dpkg-shlibdeps").empty(), "patchelf and dpkg-dev");
        std::string tarball;
        makePackage("TGZ", tarball);
        QVERIFY(tarball.ends_with(".tar.gz"));
        VERIFY_RUNS(m_scratch, "install", "-d", "-m777", "unpacked", "home");
        VERIFY_RUNS(m_scratch, "chmod", "755", ".");
        VERIFY_RUNS(m_scratch, "tar", "-xf", tarball, "-C", "unpacked");
        const Strings tops = listFolder(m_scratch.path("unpacked"));
        QCOMPARE(tops.size(), 1U);
        VERIFY_OK(renameFile(tops.front(), m_prefix));
    }

    void bothProgramsBuildAnExampleForAnotherUser() {
        REQUIRE_INSTALLED(!program("xvfb-run").empty() && !program("xdotool").empty(), "Xvfb and xdotool");
        REQUIRE_INSTALLED(!program("clang-19").empty() && !rocmDeviceLibraries().empty(), "clang 19 and HIP");
        const std::string script =
            m_scratch.write("use", *readFile(FATLINE_SOURCE_DIR "/tests/package/use-installation"));
        const ProcessResult used = runAsUser({"xvfb-run", "-a", "bash", script, m_prefix, m_scratch.path("home")});
        QVERIFY2(used.succeeded(), used.output.c_str());
        for (const std::string program : {"cli", "window"})
            VERIFY_CONTAINS(
                m_scratch.run({"llvm-readobj-22", "--offloading", "home/" + program + "/build/default/heat"}).output,
                "gfx90a:xnack+");

        for (const char* part : {"libQt6Core", "libKF6SyntaxHighlighting", "qt/plugins/platforms/libqxcb"})
            VERIFY_CONTAINS(used.output, "mapped " + m_prefix + "/lib/fatline/" + part);
        const QRegularExpression ofTheComputer(
            "/(ld-linux|gconv/|lib(c|m|dl|rt|pthread|resolv|nss_\\w+|fontconfig|expat)\\.so)");
        for (const std::string& line : split(used.output, '\n'))
            if (line.starts_with("mapped ") && line.find(".so") != std::string::npos)
                QVERIFY2(line.starts_with("mapped " + m_prefix) || QString::fromStdString(line).contains(ofTheComputer),
                         line.c_str());
    }

    void everyPluginLoadsWithAllItsSymbols() {
        QStringList plugins;
        for (QDirIterator entry(QString::fromStdString(m_prefix), {"lib*plugin.so", "libq*.so"}, QDir::Files,
                                QDirIterator::Subdirectories);
             entry.hasNext();) {
            const std::string loaded =
                m_scratch
                    .run({"ldd", "-r", entry.next().toStdString()}, {{"LD_LIBRARY_PATH", m_prefix + "/lib/fatline"}})
                    .output;
            QVERIFY2(loaded.find("not found") == loaded.npos && loaded.find("undefined") == loaded.npos,
                     loaded.c_str());
            plugins << entry.fileName();
        }
        for (const char* plugin : {"libqxcb.so", "libqoffscreen.so", "libqsvgicon.so"})
            QVERIFY2(plugins.contains(plugin), plugin);
    }

    void theProgramsLookOnlyBesideThemselves() {
        for (const std::string program : {"fatline", "fatline-gui"})
            if (const std::string needs = m_scratch.run({"readelf", "-d", m_prefix + "/bin/" + program}).output;
                program != "fatline" || std::string_view(FATLINE_OLD_LINUX).empty())
                VERIFY_CONTAINS(needs, "rpath: [$ORIGIN/../lib/fatline]");
        // grep's status 1 means that it found nothing.
        const ProcessResult found =
            m_scratch.run({"grep", "-rlF", "-e", joinPath(FATLINE_SOURCE_DIR, "packaging"), "-e",
                           homeFolder() + "/.cache", m_prefix + "/lib", m_prefix + "/share"});
        QVERIFY2(found.exitCode == 1, found.output.c_str());
    }

    /// That glibc cannot start a child in another folder, so this also tries what stands in for that.
    void theCommandLineIsOneFileThatWorksWithAnOldGlibc() {
        REQUIRE_INSTALLED(!std::string_view(FATLINE_OLD_LINUX).empty(), "glibc 2.28 from conda-forge");
        REQUIRE_INSTALLED(!program("clang-19").empty() && !rocmDeviceLibraries().empty(), "clang 19 and HIP");
        const std::string alone = m_scratch.write("alone/fatline", *readFile(m_prefix + "/bin/fatline"));
        for (const std::string& needed : split(m_scratch.run({"patchelf", "--print-needed", alone}).output, '\n'))
            QVERIFY2(QString::fromStdString(needed).contains(QRegularExpression(R"(^$|^ld-|^lib(c|m|dl|pthread)\.)")),
                     needed.c_str());
        const std::string old = FATLINE_OLD_GLIBC;
        VERIFY_RUNS(m_scratch, "chmod", "755", alone);
        VERIFY_RUNS(m_scratch, "patchelf", "--set-interpreter", old + "/ld-2.28.so", alone);
        VERIFY_RUNS(m_scratch, "patchelf", "--force-rpath", "--set-rpath", old, alone);
        VERIFY_CONTAINS(m_scratch.run({alone}, {{"LD_TRACE_LOADED_OBJECTS", "1"}}).output, old + "/libc.so.6");

        VERIFY_RUNS(m_scratch, "mkdir", "old");
        VERIFY_RUNS(m_scratch, alone, "init", "-C", "old", "--example", "hip-heat");
        VERIFY_RUNS(m_scratch, alone, "build", "-C", "old", "--profile", "dev", "--arch", "gfx1030");
        VERIFY_CONTAINS(m_scratch.run({"llvm-readobj-22", "--offloading", "old/build/dev/heat"}).output, "gfx1030");
        m_scratch.write("old/sub/fatline.toml", "version = 1\n[targets.app]\nsources = ['a.c']\n");
        m_scratch.write("old/sub/a.c", "#include <stdio.h>\nint main(void) { return !fopen(\"made\", \"w\"); }\n");
        VERIFY_RUNS(m_scratch, alone, "run", "-C", "old/sub", "--working-folder", "..");
        QVERIFY(isFile(m_scratch.path("old/made")));
    }

    /// As cicc's does, it reads files while it starts. That glibc's dlsym allocates.
    void aToolWithItsOwnAllocatorIsObservedOnAnOldGlibc() {
        REQUIRE_INSTALLED(!std::string_view(FATLINE_OLD_LINUX).empty(), "glibc 2.28 from conda-forge");
        m_scratch.write("tool.c", R"(
            #include <fcntl.h>
            #include <unistd.h>
            static _Alignas(16) char heap[1 << 20];
            static size_t used, isStarting;
            void* malloc(size_t size) {
                if (isStarting) _exit(3);
                if (!used) { isStarting = 1; readlink(A, heap, 1); access(B, 0); open(C, O_RDONLY); isStarting = 0; }
                return heap + (used += (size + 31) & ~15ul) - ((size + 15) & ~15ul);
            }
            void* calloc(size_t count, size_t size) { return malloc(count * size); }
            void free(void* block) {}
            int main(void) { return !malloc(1); })");
        const std::string old = FATLINE_OLD_GLIBC;
        VERIFY_RUNS(m_scratch, "clang-22", "-w", "-DA=\"a\"", "-DB=\"b\"", "-DC=\"c\"", "tool.c", "-otool",
                    "-fuse-ld=lld", "--sysroot=" + parentPath(old), std::string("--gcc-toolchain=") + FATLINE_OLD_LINUX,
                    "--target=" + fileName(parentPath(parentPath(old))), "-static-libgcc",
                    "-Wl,--disable-new-dtags,-rpath," + old + ",--dynamic-linker," + old + "/ld-2.28.so");
        const Result<ProcessResult> ran = runProcess(
            {.arguments = {m_scratch.path("tool")}, .workingFolder = m_scratch.folder()}, {.isObserved = true});
        VERIFY_OK(ran);
        QVERIFY2(ran->succeeded() && ran->observation.isComplete, ran->output.c_str());
        for (const char* path : {"a", "b", "c"})
            QVERIFY2(std::ranges::count(ran->observation.accesses, path, &Access::path) > 0, path);
    }

    void theWindowNeedsNoMoreThanGlibc234WhenMadeOnDebian12() {
        const bool isDebian12 = m_scratch.run({"getconf", "GNU_LIBC_VERSION"}).output == "glibc 2.36\n";
        const std::string needs = m_scratch
                                      .run({"find", m_prefix + "/bin", m_prefix + "/lib", "-type", "f", "-not", "-name",
                                            "*.qm", "-exec", "readelf", "-V", "{}", "+"})
                                      .output;
        VERIFY_CONTAINS(needs, "GLIBC_2.34");
        QVERIFY(!isDebian12 || !QString::fromStdString(needs).contains(QRegularExpression("GLIBC_(2.3[5-9]|ABI)")));
    }

    void allThatIsCarriedHasItsLicence() {
        const std::string licences = m_prefix + "/share/doc/fatline/licenses/";
        const Result<std::string> index = readFile(licences + "libraries.txt");
        VERIFY_OK(index);
        Strings packages{"llvm-22-dev", "libtomlplusplus-dev", "libcli11-dev"};
        for (const std::string& library : listFolder(m_prefix + "/lib/fatline"))
            if (isFile(library))
                packages.push_back(
                    llvm::StringRef(*index).split(fileName(library) + ": ").second.split(',').first.str());
        QVERIFY(packages.size() > 10);
        for (const std::string& package : packages)
            QVERIFY2(!package.empty() && !listFolder(licences + package).empty(), package.c_str());
    }

    void theDesktopFilesAreValid() {
        REQUIRE_INSTALLED(!program("desktop-file-validate").empty() && !program("appstreamcli").empty(),
                          "desktop-file-utils and appstream");
        const ProcessResult entry =
            m_scratch.run({"desktop-file-validate", m_prefix + "/share/applications/fatline-gui.desktop"});
        QVERIFY2(entry.succeeded() && entry.output.empty(), entry.output.c_str());
        const std::string report =
            m_scratch.run({"appstreamcli", "validate-tree", "--no-net", "--no-color", m_prefix}).output;
        VERIFY_CONTAINS(report, "local.fatline.Fatline");
        VERIFY_CONTAINS(report, "Validation ");
        // AppStream 1.0 wants a homepage, and there is none.
        QVERIFY2(!QString::fromStdString(report).contains(QRegularExpression("\\b[EW]: (?!.*url-homepage-missing)")),
                 report.c_str());
        VERIFY_CONTAINS(m_scratch.run({"file", m_prefix + "/share/icons/hicolor/48x48/apps/fatline.png"}).output,
                        "PNG image data, 48 x 48");
    }

    void theDebianPackageDependsOnWhatItDoesNotCarry() {
        std::string package;
        makePackage("DEB", package);
        VERIFY_RUNS(m_scratch, "dpkg-deb", "-x", package, "deb");
        const std::string depends = m_scratch.run({"dpkg-deb", "-f", package, "Depends"}).output;
        VERIFY_CONTAINS(depends, "libc6 (>=");
        VERIFY_CONTAINS(depends, "liblz4-1");
        VERIFY_CONTAINS(depends,
                        isFolder(m_scratch.path("deb/usr/lib/fatline")) ? "libxkbcommon-x11-0" : "libqt6widgets6");
        VERIFY_RUNS(m_scratch, "env", "QT_QPA_PLATFORM=offscreen", "deb/usr/bin/fatline-gui", "--version");
        QVERIFY(isFile(m_scratch.path("deb/usr/share/man/man1/fatline.1.gz")));
    }
};

FATLINE_TEST(PackageTest);
#include "package_test.moc"
