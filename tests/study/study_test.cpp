#include "core/project/text_edit.h"
#include "core/session/code.h"
#include "core/support/path.h"
#include "tests/cmake/cmake_project.h"

#include <QRegularExpression>

using namespace fatline;
using namespace fatline::test;

#define VERIFY_STUDIED(study)                                                                                          \
    QVERIFY2(!(study).archs.empty() && !hasErrors((study).diagnostics), shown((study).diagnostics))

class StudyTest : public QObject {
    Q_OBJECT

    static constexpr int lineOfCall = 8, lineOfLoop = 20;
    const std::string hip = "model = 'hip'\nflags = ['-nogpuinc']\n";
    const std::string target = "[targets.app]\nsources = ['kernels.cpp']\n";

    static void writeSources(const Scratch& project) {
        for (const char* name : {"twist.h", "kernels.cpp"})
            project.write(name, *readFile(joinPath(FATLINE_SOURCE_DIR "/tests/inputs/study", name)));
    }

    static Study studyOf(const Scratch& project, const std::string& arch = {}, bool wantsIr = false) {
        return session::study({project.folder()}, {"kernels.cpp", arch, true, wantsIr});
    }

    static KernelCode codeOf(const Study& study, const std::string& kernel, CodeForm form = CodeForm::Machine) {
        const ArchCode& arch = study.archs.at(0);
        return session::readKernels(study, arch, session::kernelsNamed(arch.kernels, kernel), form, {}).kernels.at(0);
    }

    static Strings captures(const std::string& text, const char* pattern) {
        Strings found;
        for (const auto& match : QRegularExpression(pattern).globalMatch(QString::fromStdString(text)))
            found.push_back(match.captured(1).toStdString());
        return found;
    }

    static Strings mnemonics(const Listing& listing, std::optional<Spill> spill = {}) {
        Strings found;
        for (const CodeLine& line : listing.lines)
            if (line.isInstruction() && line.spill == spill.value_or(line.spill))
                found.push_back(line.mnemonic().str());
        return found;
    }

    /// "twist.h:20 kernels.cpp:8"
    static std::string chainOf(const KernelCode& code, const char* mnemonic) {
        Strings frames;
        for (const auto& [index, line] : llvm::enumerate(code.listing.lines))
            if (frames.empty() && llvm::StringRef(line.text).contains_insensitive(mnemonic))
                for (const SourceLocation& frame : code.listing.placeOf(index))
                    frames.push_back(fileName(frame.file) + ":" + std::to_string(frame.line));
        return join(frames, " ");
    }

    static std::string wholeChain() { return "twist.h:20 kernels.cpp:8"; }

private slots:
    void marksTheSpillsThatTheCompilerNames_data() {
        QTest::addColumn<std::string>("arch");
        for (const char* arch : {"gfx906", "gfx1030"})
            QTest::newRow(arch) << std::string(arch);
    }

    void marksTheSpillsThatTheCompilerNames() {
        REQUIRE_HIP();
        QFETCH(std::string, arch);
        const SampleProject project;
        writeSources(project);
        project.configure(hip + "toolchain = 'clang-19'\narchs = ['" + arch + "']", target);
        const Study study = studyOf(project);
        VERIFY_STUDIED(study);
        const KernelCode heavy = codeOf(study, "heavy");
        const std::string assembly =
            project.tool("clang-19 -x hip -O2 -nogpuinc -nogpulib --offload-device-only -S -o - "
                         "kernels.cpp --offload-arch=" +
                         arch);
        const Strings spills = captures(assembly, R"(\t(\w+) .*Folded Spill)");
        QVERIFY(spills.size() > 10);
        QCOMPARE(mnemonics(heavy.listing, Spill::Store), spills);
        // It does not always name the reloads. The kernel has nothing else on its stack.
        QCOMPARE(mnemonics(heavy.listing, Spill::Reload), captures(assembly, R"(\t(buffer_load\w+))"));

        const uint32_t declared = *heavy.kernel.copy.kernel.registers;
        const uint32_t peak = *heavy.listing.lines.at(heavy.peakLine.value()).liveRegisters;
        QVERIFY2(peak <= declared && peak + 4 >= declared, std::to_string(peak).c_str());
        for (const auto& [index, line] : llvm::enumerate(heavy.listing.lines))
            if (line.text.starts_with("v_fma") || line.text.starts_with("global_"))
                QCOMPARE(line.loopDepth, line.text.starts_with("v_fma"));
        QVERIFY(llvm::any_of(remarksOf(heavy, study.archs[0]), [](const Diagnostic& remark) {
            return remark.code == "loop-unroll" && remark.location.line == lineOfLoop - 1;
        }));
    }

    void showsWhatShipsAndLeavesTheBuildAlone() {
        REQUIRE_HIP();
        const SampleProject project;
        writeSources(project);
        project.configure(hip + "defines = ['COUNT=8']\narchs = ['gfx906', 'gfx90a']\ntoolchain = 'clang-19'", target);
        VERIFY_BUILT(project.build());
        const std::string built = project.read("build/default/app");
        Study study = studyOf(project, "gfx90a", true);
        VERIFY_STUDIED(study);
        QCOMPARE(study.allArchs, (Strings{"gfx906", "gfx90a"}));
        const KernelCode light = codeOf(study, "light");
        QCOMPARE(chainOf(light, "v_fma"), wholeChain());
        QCOMPARE(chainOf(codeOf(study, "light", CodeForm::Ir), "fmul"), wholeChain());
        QCOMPARE(light.differing, 0U);
        QCOMPARE(project.fatline({"inspect", "build/default/app", "--arch", "gfx90a", "--extract", "out"}).exitCode, 0);
        QCOMPARE(mnemonics(light.listing), captures(project.tool("llvm-objdump-22 --disassemble-symbols=light " +
                                                                 listFolder(project.path("out")).at(0)),
                                                    R"(\n\t(?!s_nop)(\w+))"));

        VERIFY_OK(session::pin(study));
        QString header = QString::fromStdString(project.read("twist.h"));
        project.write("twist.h", header.replace("x * y + 1.5f", "__builtin_fabsf(x) * y / 3 + 1.5f").toStdString());
        const KernelCode edited = codeOf(studyOf(project, "gfx90a"), "light");
        QVERIFY(llvm::any_of(edited.changes, [&](const DiffRow& row) {
            return !row.before && edited.listing.lines[*row.after].text.starts_with("v_div");
        }));
        QVERIFY(std::ranges::find(edited.figures, Metric::Instructions, &MetricChange::metric)->loss() > 0);
        QVERIFY(llvm::none_of(codeOf(studyOf(project, "gfx90a"), "heavy").changes, std::mem_fn(&DiffRow::isChange)));
        QCOMPARE(project.read("build/default/app"), built);

        project.write("twist.h", "#error broken\n");
        const Study broken = studyOf(project, "gfx90a");
        QVERIFY(broken.archs.empty());
        QCOMPARE(broken.diagnostics.at(0).location.file, "twist.h");
        QCOMPARE(llvm::count_if(broken.diagnostics, [](const Diagnostic& each) { return each.message == "broken"; }),
                 1);
    }

    void withRdcShowsWhatTheLinkMade_data() {
        QTest::addColumn<std::string>("driver");
        for (const char* driver : {"classic", "new", "cmake"})
            QTest::newRow(driver) << std::string(driver);
    }

    void withRdcShowsWhatTheLinkMade() {
        REQUIRE_HIP();
        QFETCH(std::string, driver);
        const CMakeProject project;
        if (driver == "cmake") {
            project.setLists("CXX HIP",
                             "set_source_files_properties(main.cpp caller.cpp twice.cpp PROPERTIES LANGUAGE HIP)\n"
                             "add_compile_options(-O2 -fgpu-rdc -nogpuinc)\nadd_library(twice STATIC twice.cpp)\n"
                             "add_executable(app main.cpp caller.cpp)\ntarget_link_libraries(app twice)\n"
                             "target_link_options(app PRIVATE -O2 -fgpu-rdc)");
            project.set("", "[settings]\narchs = ['gfx906', 'gfx90a']");
        } else {
            project.configure(hip + "archs = ['gfx906', 'gfx90a']\nrdc = true\ndriver = '" + driver + "'",
                              "[targets.twice]\ntype = 'static'\nsources = ['twice.cpp']\n"
                              "[targets.app]\nsources = ['main.cpp', 'caller.cpp']\nuses = ['twice']\n");
        }
        const Study study = session::study({project.folder()}, {"caller.cpp", "gfx90a"});
        VERIFY_STUDIED(study);
        QCOMPARE(study.archs.at(0).linkedBy, "app");
        QCOMPARE(study.archs.at(0).kernels.size(), 1U);
        QCOMPARE(chainOf(codeOf(study, "caller"), "s_lshl").substr(0, 10), "twice.cpp:");
        QVERIFY(!isFile(project.path("build/default/app")) && !isFile(project.path(ownFolder + "app")) &&
                !isFile(project.path(ownFolder + "libtwice.a")));
    }

    void followsNvidiasTools_data() {
        QTest::addColumn<std::string>("settings");
        QTest::newRow("nvcc") << std::string("toolchain = 'nvcc'");
        QTest::newRow("clang") << std::string("toolchain = 'clang-22'\nflags = ['-nogpuinc', '-nogpulib']");
    }

    void followsNvidiasTools() {
        REQUIRE_CUDA();
        QFETCH(std::string, settings);
        const SampleProject project;
        writeSources(project);
        project.configure("model = 'cuda'\narchs = ['sm_80']\ndefines = ['COUNT=24']\n" + settings, target);
        const Study study = studyOf(project);
        VERIFY_STUDIED(study);
        const KernelCode heavy = codeOf(study, "heavy");
        QCOMPARE(mnemonics(heavy.listing, Spill::Store).size() + mnemonics(heavy.listing, Spill::Reload).size(),
                 heavy.kernel.copy.kernel.spillInstructions);
        for (const std::string& store : mnemonics(heavy.listing, Spill::Store))
            QVERIFY(store.starts_with("STL"));
        QVERIFY(heavy.spills.contains({project.path("kernels.cpp"), lineOfLoop}));
        const uint32_t peak = *heavy.listing.lines.at(heavy.peakLine.value()).liveRegisters;
        QVERIFY(peak <= 32 && peak >= 28);
        QVERIFY(chainOf(codeOf(study, "light", CodeForm::Ptx), "fma").starts_with("twist.h:20"));

        // Away from the nvdisasm that the set-up has put beside it.
        project.tool("install -D " FATLINE_BIN_DIR "/fatline bin/fatline");
        const ProcessResult run = project.run({project.path("bin/fatline"), "code", "kernels.cpp", "--kernel", "light"},
                                              {{"PATH", "/usr/bin:/bin"}, {"CUDA_HOME", ""}, {"CUDA_PATH", ""}});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.output,
                        isFile("/usr/local/cuda/bin/nvdisasm") || isFile("/usr/bin/nvdisasm") ? "FFMA" : "fma.rn");
    }

    void showsAKernelThatHasEveryRegister() {
        REQUIRE_CUDA();
        const SampleProject project;
        writeSources(project);
        project.write("kernels.cpp", "#include \"twist.h\"\n#undef BOUNDED\n#define BOUNDED\n" +
                                         llvm::StringRef(project.read("kernels.cpp")).split('\n').second.str());
        project.configure("model = 'cuda'\narchs = ['sm_80']\ndefines = ['COUNT=160']\ntoolchain = 'nvcc'", target);
        const Study study = studyOf(project);
        VERIFY_STUDIED(study);
        const ArchCode& arch = study.archs.at(0);
        const KernelCodes read =
            session::readKernels(study, arch, session::kernelsNamed(arch.kernels, "heavy"), CodeForm::Machine, {});
        const KernelCode& heavy = read.kernels.at(0);
        QCOMPARE(heavy.kernel.copy.kernel.registers, 255U);
        QVERIFY(!hasErrors(read.diagnostics) && !heavy.spills.empty());
        QVERIFY(heavy.peakLine || read.diagnostics.at(0).code == "no-live-registers");
    }

    void triesWhatIsLikelyAndAppliesIt() {
        REQUIRE_HIP();
        const SampleProject project;
        writeSources(project);
        project.configure(hip + "archs = ['gfx1030']", target + "defines = ['COUNT=72']\n");
        const Study study = session::study({project.folder()}, {"kernels.cpp", {}, false});
        VERIFY_STUDIED(study);
        std::vector<Variation> variations = likelyVariations(study, study.archs[0], study.archs[0].kernels);
        variations.resize(1);
        llvm::append_range(variations, variationsIn("defines=COUNT=4,"));
        llvm::append_range(variations, variationsIn("colour=red"));
        const std::vector<Trial> trials = session::vary({project.folder()}, study, variations);
        QVERIFY(findKernel(study.archs[0].kernels, "heavy")->copy.kernel.spills() > 0U);
        for (const Trial& trial : std::span(trials).first(2))
            QCOMPARE(findKernel(trial.kernels.at("gfx1030"), "heavy")->copy.kernel.spills(), 0U);
        VERIFY_CONTAINS(trials[0].variation.caveat, "__launch_bounds__(512)");
        VERIFY_REPORTS(trials[2].diagnostics, "unknown-key");
        VERIFY_CONTAINS(*applyEdit(project.read("fatline.toml"), trials[1].edits.at(0)), "defines = [\"COUNT=4\"]");
    }

    void theCommandLineSpeaksJson() {
        REQUIRE_HIP();
        const CMakeProject project;
        writeSources(project);
        project.setLists("CXX HIP", "set_source_files_properties(kernels.cpp PROPERTIES LANGUAGE HIP)\n"
                                    "add_compile_options(-O2 -nogpuinc -DCOUNT=4)\nadd_executable(app kernels.cpp)");
        const ProcessResult run = project.fatline({"code", "kernels.cpp", "--arch", "gfx90a", "--kernel", "LIGHT",
                                                   "--json", "--vary", "opt=0", "--vary", "toolchain=nvcc"});
        QVERIFY2(run.succeeded(), run.output.c_str());
        const Json json = llvm::cantFail(llvm::json::parse(run.output));
        const JsonObject& kernel = *objectsField(*json.getAsObject(), "kernels").at(0);
        QCOMPARE(textField(kernel, "arch"), "gfx90a");
        const JsonObject& last = *objectsField(kernel, "instructions").back();
        QCOMPARE(textField(last, "text") + " " + textField(last, "file"), "s_endpgm kernels.cpp");
        QVERIFY(last.getInteger("line") == lineOfCall + 1 && last.getBoolean("spill") == false &&
                last.getInteger("live_registers") == 0);
        const auto variants = objectsField(*json.getAsObject(), "variants");
        QVERIFY(objectsField(*variants.at(0), "kernels").at(0)->getInteger("code_size") >
                kernel.getInteger("code_size"));
        QCOMPARE(textField(*objectsField(*variants.at(1), "diagnostics").at(0), "code"), "left-to-cmake");
        QCOMPARE(project.fatline({"code", "twist.h", "--arch", "gfx90a"}).exitCode, 2);
        QCOMPARE(project.fatline({"code", "kernels.cpp", "--arch", "gfx90a", "--kernel", "absent"}).exitCode, 1);
    }
};

FATLINE_TEST(StudyTest);
#include "study_test.moc"
