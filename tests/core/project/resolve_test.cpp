#include "core/project/glob.h"
#include "core/support/path.h"
#include "tests/core/project/sample.h"

#include <QFile>

using namespace fatline;
using namespace fatline::test;

class ResolveTest : public QObject {
    Q_OBJECT

    static bool link(const Sample& sample, const char* to, const char* name) {
        return QFile::link(to, QString::fromStdString(sample.path(name)));
    }

private slots:
    void readsFormatVersionOne() {
        const Sample sample;
        const ResolvedProject project = sample.load(versionOneProject(), {.target = "solver"});
        VERIFY_CLEAN(project);
        QCOMPARE(project.targets.size(), 2U);
        QCOMPARE(project.targets[0].type.value, TargetType::Static);
        const TargetSettings& solver = project.targets[1];
        QCOMPARE(pathsOf(solver), (Strings{"src/deep/k.hip", "src/main.hip", "src/io.cpp"}));
        QCOMPARE(archsOf(solver), (Strings{"gfx90a:xnack+", "gfx90a:xnack-"}));
        QCOMPARE(toString(solver.archs[1].origin.location), "fatline.toml:5:27");
        const SourceSettings& kernel = solver.sources[0];
        QCOMPARE(kernel.host.opt.value, "2");
        QCOMPARE(kernel.devices[0].opt.value, "3");
        QCOMPARE(values(kernel.devices[0].defines), Strings{});
        QCOMPARE(values(kernel.devices[1].defines), Strings{"NO_PAGING"});
        QCOMPARE(values(kernel.host.includeDirs), Strings{"lib"});
        QCOMPARE(values(kernel.host.sideFlags), Strings{"-march=native"});
        QCOMPARE(values(kernel.devices[0].sideFlags), Strings{"-ffast-math"});
        QCOMPARE(solver.sources[2].model.value, Model::Host);
        QVERIFY(solver.sources[2].devices.empty());
        QCOMPARE(solver.deviceLinks[1].codegenOpt.value, "2");
        QVERIFY(solver.prelude.value && !solver.cache.value);
        QCOMPARE(solver.cudaPath.value, "/usr/local/cuda");

        const ResolvedProject debug = sample.load(versionOneProject(), {.profile = "debug"});
        QCOMPARE(debug.targets[1].sources[0].devices[0].opt.value, "0");
        QVERIFY(debug.targets[0].debug.value);
    }

    void tablesApplyInTheDocumentedOrder() {
        const Sample sample;
        sample.write(localFileName, "[settings]\ndefines = ['local']\n");
        const ResolvedProject project = sample.load(R"(
            profiles.p.targets.t.file."a.hip".defines = ["profile-file"]
            profiles.p.targets.t.defines = ["profile-target"]
            profiles.p.defines = ["profile"]
            targets.t.file."a.hip".defines = ["path"]
            targets.t.file."*.hip".defines = ["glob"]
            targets.t.device."gfx90a:xnack+".defines = ["id"]
            targets.t.device.MI250.defines = ["processor"]
            targets.t.device.amdgcn-amd-amdhsa.defines = ["triple"]
            targets.t.defines = ["target"]
            targets.t.sources = ["a.hip"]
            settings.device.gfx90a.defines = ["shared-device"]
            settings.defines = ["settings"]
            settings.archs = ["gfx90a:xnack+", "gfx1030"])",
                                                    {.profile = "p"});
        VERIFY_CLEAN(project);
        const SourceSettings& source = project.targets[0].sources[0];
        const std::string general = "settings local target profile profile-target ";
        QCOMPARE(join(values(source.host.defines), " "), general + "glob path profile-file");
        QCOMPARE(join(values(source.devices[0].defines), " "),
                 general + "shared-device triple processor id glob path profile-file");
        QCOMPARE(join(values(source.devices[1].defines), " "), general + "triple glob path profile-file");
    }

    void aDeviceTablesLevelWinsOverDeviceOpt() {
        const ResolvedProject project = Sample().load("[targets.t]\nsources='b.cu'\narchs=['sm_80','sm_90a']\n"
                                                      "device_opt=3\ncodegen_opt='z'\ndevice.sm_90.opt=1");
        VERIFY_CLEAN(project);
        const TargetSettings& target = project.targets[0];
        QCOMPARE(target.sources[0].host.opt.origin.kind, Origin::Kind::Default);
        QCOMPARE(target.sources[0].devices[0].opt.value, "3");
        QCOMPARE(target.sources[0].devices[1].opt.value, "1");
        QCOMPARE(target.deviceLinks[1].opt.value, "1");
        QCOMPARE(target.deviceLinks[1].codegenOpt.value, "2");
    }

    void modelsFollowSuffixes_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("models");
        QTest::newRow("hip") << "sources=['a.hip','b.cu','c.c','d.cpp']\narchs='gfx90a'" << "hip: hip hip host/c hip";
        QTest::newRow("cuda") << "sources=['b.cu','c.c','d.cpp']\narchs='H100'" << "cuda: cuda host/c cuda";
        QTest::newRow("openmp") << "model='openmp'\nsources=['c.c','d.cpp']\narchs='host'" << "openmp: openmp/c openmp";
        QTest::newRow("host") << "sources=['c.c','d.cpp','lib/twice.h']" << "host: host/c host";
        QTest::newRow("c as hip") << "sources='c.c'\narchs='gfx90a'\nfile.'c.c'.model='hip'" << "hip: hip";
    }

    void modelsFollowSuffixes() {
        QFETCH(QString, settings);
        const ResolvedProject project = Sample().load("[targets.t]\n" + settings.toStdString());
        VERIFY_CLEAN(project);
        std::string found = std::string(name(*project.targets[0].model.value)) + ":";
        for (const SourceSettings& source : project.targets[0].sources)
            found += " " + std::string(name(source.model.value)) + (source.isC ? "/c" : "");
        QTEST(QString::fromStdString(found), "models");
    }

    void eachLanguageTakesItsOwnStandard() {
        const ResolvedProject project =
            Sample().load("settings.std='c11'\n[targets.t]\nstd='c++20'\nsources='{c.c,d.cpp}'");
        QCOMPARE(project.targets[0].sources[0].host.standard.value, "c11");
        QCOMPARE(project.targets[0].sources[1].host.standard.value, "c++20");
    }

    void theCommandLineReplacesArchsOfDeviceTargets() {
        const ResolvedProject project =
            Sample().load("settings.archs='gfx906'\ntargets.t.sources='a.hip'\ntargets.t.device.gfx906.opt=1\n"
                          "targets.h={model='host',sources='c.c'}",
                          {.archs = {"MI250", "gfx90a,GFX1030"}});
        VERIFY_CLEAN(project);
        QCOMPARE(archsOf(project.targets[0]), (Strings{"gfx90a", "gfx1030"}));
        QCOMPARE(project.targets[0].archs[0].origin.kind, Origin::Kind::CommandLine);
        QVERIFY(project.targets[1].archs.empty());
    }

    void nativeTakesTheGpusOfTheModelsVendor() {
        const auto gpus = [] { return std::vector{*parseTargetId("sm_80"), *parseTargetId("gfx908")}; };
        const ResolvedProject project = Sample().load("targets.t={sources='a.hip',archs='native'}", {}, {gpus});
        QCOMPARE(archsOf(project.targets[0]), Strings{"gfx908"});
    }

    void inferredArchsReachDeviceTables() {
        const Sample sample;
        const std::string text = "[targets.t]\nobjects='*.o'\ndevice.gfx90a.offload_linker_args='-v'";
        const ResolvedProject first = sample.load(text);
        VERIFY_CLEAN(first);
        QVERIFY(!first.targets[0].model.value && first.targets[0].archs.empty());
        const ResolvedProject second = sample.load(text, {}, {{}, {{"t", {*parseTargetId("gfx90a:xnack-")}}}});
        QCOMPARE(values(second.targets[0].deviceLinks.at(0).offloadLinkerArgs), Strings{"-v"});
    }

    void globsSkipBuildAndHiddenFoldersAndSurviveLoops() {
        SKIP_ON_WINDOWS("symbolic links");
        const Sample sample;
        for (const char* name : {"build/x.hip", ".git/x.hip", "src/.#x.hip", "src/build/y.hip", "src/notes.txt"})
            sample.write(name, "");
        QVERIFY(link(sample, "..", "src/deep/up") && link(sample, "src", "alias"));
        const ResolvedProject project = sample.load("targets.t={sources=['**/*.hip','src/*'],archs='gfx90a'}");
        QCOMPARE(pathsOf(project.targets[0]), (Strings{"a.hip", "lib/twice.hip", "src/build/y.hip", "src/deep/k.hip",
                                                       "src/main.hip", "src/io.cpp"}));
        QVERIFY(findCode(project.diagnostics, "symlink-loop") && !hasErrors(project.diagnostics));
        QCOMPARE(Glob("build/*.hip").expand(sample.folder()).files, Strings{"build/x.hip"});
        QCOMPARE(Glob(sample.path("lib/*.h")).expand("/").files, Strings{sample.path("lib/twice.h")});

        QVERIFY(link(sample, "self.hip", "self.hip"));
        QVERIFY(findCode(sample.load("targets.t={sources='self.hip'}").diagnostics, "symlink-loop"));
    }

    void aPathThatExistsIsNoGlob() {
        const Sample sample;
        for (const char* name : {"k[1].hip", "k1.hip", "v[2]/größe $x, 'y'.hip"})
            sample.write(name, "");
        const ResolvedProject project =
            sample.load("targets.t={sources=['k[1].hip','v[2]/*.hip'],archs='gfx90a',file.'k[1].hip'.opt=0}");
        VERIFY_CLEAN(project);
        QCOMPARE(pathsOf(project.targets[0]), (Strings{"k[1].hip", "v[2]/größe $x, 'y'.hip"}));
        QCOMPARE(project.targets[0].sources[0].host.opt.value, "0");
    }

    void tellsWhatATableInherits() {
        const Sample sample;
        sample.write(localFileName, "[targets.solver]\nrdc = false");
        const Project project = readProject(sample.folder(), versionOneProject()).project;
        const Strings solver{"targets", "solver"};
        QCOMPARE(project.targetNames(), (Strings{"math", "solver"}));
        QCOMPARE(project.profileNames(), Strings{"debug"});
        QCOMPARE(project.tablesBelow(solver, TableKind::Device), Strings{"gfx90a:xnack-"});
        QCOMPARE(tomlValue(project.written(solver, "device_opt")->value), "\"3\"");
        QVERIFY(!project.written(solver, "opt") && project.writtenLocally(solver, "rdc"));
        QVERIFY(!project.tableToSet("solver", "", "rdc"));
        QCOMPARE(project.inherited(solver, "opt")->origin.location.line, 6);
        QCOMPARE(project.inherited(solver, "rdc")->origin.kind, Origin::Kind::Default);
        QVERIFY(!project.inherited(solver, "flags"));
        const Strings narrow{"profiles", "debug", "targets", "solver", "device", "gfx90a:xnack-"};
        QCOMPARE(tomlValue(project.inherited(narrow, "opt")->value), "\"0\"");
        QCOMPARE(tomlValue(project.inherited(narrow, "defines")->value), "[\"NO_PAGING\"]");
    }
};

FATLINE_TEST(ResolveTest);
#include "resolve_test.moc"
