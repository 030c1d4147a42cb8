#include "tests/harness/test.h"
#include "tests/import/recorded_build.h"

namespace fatline::test {

class Flags : public QObject {
    Q_OBJECT

private slots:
    void becomeSettings_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("lines"); // of the project file, separated by " | "; one after "!" must be absent
        const auto row = [](const char* command, const char* lines) { QTest::newRow(command) << command << lines; };

        row("clang++ --offload-arch=gfx90a,gfx1030 -c a.hip", "archs = ['gfx90a', 'gfx1030'] | opt = '0'");
        row("clang++ --offload-arch=gfx90a:xnack+:sramecc- -c a.hip", "archs = ['gfx90a:sramecc-:xnack+']");
        row("clang++ --offload-arch=gfx90a,gfx908 --no-offload-arch=gfx908 -c a.hip", "archs = ['gfx90a']");
        row("clang++ --cuda-gpu-arch=sm_80 -fcuda-rdc -c a.cu", "model = 'cuda' | archs = ['sm_80'] | rdc = true");
        row("clang++ -x hip --offload-arch=gfx90a -fgpu-rdc -fno-gpu-rdc -c a.cu", "model = 'hip' | !rdc");
        row("clang++ -xhip --offload-arch=gfx90a -c a.txt", "file.'a.txt']\nmodel = 'hip'");
        row("ccache hipcc --amdgpu-target=gfx908 -c a.cpp", "model = 'hip' | archs = ['gfx908'] | opt = '3'");
        row("fatline cc clang++ --offload-arch=gfx90a -c a.hip", "model = 'hip' | !flags");
        row("hipcc --genco --offload-arch=gfx90a -o a.co a.hip", "type = 'device'");
        row("clang++ --cuda-device-only --offload-arch=sm_80 -c a.cu", "type = 'device'");
        row("hipcc --offload-arch=gfx90a -Xarch_host -O1 -Xarch_device -DD -c a.hip",
            "opt = '1' | device_opt = '3' | device_flags = ['-DD']");
        row("hipcc --offload-arch=gfx90a -mllvm -a -mllvm -b -mllvm -a -c a.hip",
            "flags = ['-mllvm', '-a', '-mllvm', '-b', '-mllvm', '-a']");
        row("clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -c a.c", "model = 'standalone' | archs = ['gfx90a']");

        row("clang -march=native -fopenmp -fopenmp-targets=nvptx64 -Xopenmp-target -march=sm_80 -c a.c",
            "model = 'openmp' | archs = ['sm_80'] | host_flags = ['-march=native']");
        row("clang -fopenmp -fopenmp-targets=amdgcn-amd-amdhsa,x86_64-pc-linux-gnu "
            "-Xopenmp-target=amdgcn-amd-amdhsa -march=gfx908 -c a.c",
            "archs = ['host', 'gfx908']");
        row("gcc -fopenmp -foffload=amdgcn-amdhsa -foffload-options=-march=gfx90a -c a.c", "archs = ['gfx90a']");
        row("nvc -mp=gpu -gpu=cc80,managed -Minfo=mp -c a.c", "model = 'openmp' | archs = ['sm_80'] | !flags");
        row("gcc -fopenmp -c a.c", "model = 'host' | flags = ['-fopenmp']");

        row("nvcc -arch sm_80 -O1 -c a.cu", "archs = ['sm_80'] | opt = '1' | device_opt = '3'");
        row("nvcc -arch=compute_80 -code=sm_86,sm_89 -c a.cu", "archs = ['sm_86', 'sm_89']");
        row("nvcc -gencode arch=compute_80,code=sm_80 --generate-code=arch=compute_90a,code=[compute_90a,sm_90a] "
            "-gencode=arch=compute_75,code=\\\"sm_75,compute_75\\\" -c a.cu",
            "archs = ['sm_80', 'sm_90a', 'sm_75']");
        row("nvcc -arch=sm_80 -dc a.cu", "rdc = true");
        row("nvcc -arch=sm_80 -x cu -rdc true -O2 -G -c a.cpp", "rdc = true | device_opt = '0' | debug = true");
        row("nvcc -arch=sm_80 -lineinfo -c a.cu", "device_flags = ['-gline-tables-only'] | !libraries");
        row("nvcc -arch=sm_80 --maxrregcount 32 -Xptxas=-v,-O2 -c a.cu",
            "'-Xcuda-ptxas', '--maxrregcount=32', '-Xcuda-ptxas', '-v', '-Xcuda-ptxas', '-O2'");
        row("nvcc -arch=sm_80 -Xcompiler=-Wall,-DH -Xcompiler '-O2 -fshort-enums' -Wextra -c a.cu",
            "host_flags = ['-Wall', '-Wextra'] | defines = ['H'] | opt = '2' | \nflags = ['-fshort-enums']");
        row("nvcc -arch=sm_80 -DA=1,B '-DC=f(1\\,2)' --default-stream per-thread -c a.cu",
            "defines = ['A=1', 'B', 'C=f(1,2)', 'CUDA_API_PER_THREAD_DEFAULT_STREAM']");
        row("nvcc -arch=sm_80 -forward-unknown-to-host-compiler --extended-lambda --expt-relaxed-constexpr -ccbin g++ "
            "-Xcudafe --diag_suppress=1 -t4 -Werror all-warnings -m64 -std=c++17 -c a.cu",
            "std = 'c++17' | !flags");
        row("nvcc -O2 -c a.cpp", "model = 'host' | !archs");

        row("g++ -O2 -O3 -DA=1 -D A=2 -U_F -D_F=2 -DG -UG -c a.cpp",
            "opt = '3' | defines = ['A=2', '_F=2'] | flags = ['-UG']");
        row("g++ -Ofast -Werror -fopt-info-vec -MD -MT a.o -MF a.d -c a.cpp", "opt = '3' | flags = ['-ffast-math']");
        row("g++ '-DEOL=\"\\n\"' -c a.cpp", "defines = ['EOL=\\'\\\\n\\'']");
        row("g++ -Iinc/../inc -I/usr/include -isystem ./third -c a.cpp",
            "include_dirs = ['inc'] | flags = ['-isystem', 'third']");
        row("clang++ -Xclang -include-pch -Xclang p.pch -Xclang -include -Xclang p.h -c a.cpp",
            "flags = ['-include', 'p.h']");
        row("g++ -o app -Wl,--as-needed -lz -Xlinker -z -Xlinker now -Wl,-rpath -Wl,$ORIGIN/lib main.cpp",
            "libraries = ['z'] | link_flags = ['-Wl,-z,now', '-Xlinker', '-rpath=$ORIGIN/lib']");
        row("cl.exe /nologo /DA /I inc /O2 /std:c++20 /EHsc /c a.cpp",
            "defines = ['A'] | include_dirs = ['inc'] | opt = '2' | std = 'c++20' | !flags");
    }

    void becomeSettings() {
        QFETCH(QString, command);
        QFETCH(QString, lines);
        const ImportDraft draft = RecordedBuild().import({command.toStdString()});
        QVERIFY2(llvm::all_of(draft.diagnostics,
                              [](const auto& each) {
                                  return llvm::is_contained({"import-links-unknown", "import-other-compiler"},
                                                            each.code);
                              }),
                 shown(draft.diagnostics));
        for (const QString& line : lines.replace('\'', '"').split(" | ")) {
            if (line.startsWith('!'))
                QVERIFY2(draft.text.find(line.mid(1).toStdString() + " =") == std::string::npos, draft.text.c_str());
            else
                VERIFY_CONTAINS(draft.text, line.toStdString());
        }
    }

    void areEachReported() {
        const std::map<std::string, std::string> outcomes{{"-DA", "kept"},
                                                          {"-Xcompiler -Wall", "kept"},
                                                          {"-arch sm_80", "translated"},
                                                          {"-lineinfo", "translated"},
                                                          {"--use_fast_math", "translated"},
                                                          {"-ccbin g++", "dropped"},
                                                          {"-lcudart", "translated"},
                                                          {"-lcublas", "kept"},
                                                          {"-c", "dropped"}};
        const std::string flags = llvm::join(llvm::make_first_range(outcomes), " ");
        const ImportDraft draft = RecordedBuild().import({"nvcc " + flags + " main.cu", "nvcc " + flags + " b.cu"});
        for (const auto& [flag, outcome] : outcomes) {
            QCOMPARE(outcomeOf(draft, flag), outcome);
            QCOMPARE(std::ranges::count(draft.flags, flag, &FlagReport::flag), 1);
        }
        for (const FlagReport& report : draft.flags) {
            QCOMPARE(report.reason.empty(), report.outcome == FlagOutcome::Kept);
            QCOMPARE(report.result.empty(), report.outcome == FlagOutcome::Dropped);
            QCOMPARE(report.targets, draft.targets);
        }
    }

    void thatChangeTheProgramWarnWhenDropped() {
        const ImportDraft draft = RecordedBuild().import({"g++ -fopenacc -c a.cpp"});
        const Diagnostic* warning = findCode(draft.diagnostics, "import-flag-lost");
        QVERIFY(warning);
        QCOMPARE(warning->notes.front().message, "-fopenacc");
    }

    void thatOverrideTheSuffixOfCWarn() {
        QVERIFY(findCode(RecordedBuild().import({"g++ -c a.c"}).diagnostics, "import-language"));
        QVERIFY(findCode(RecordedBuild().import({"cc -x c -c a.cpp"}).diagnostics, "import-language"));
    }

    void withoutArchsAskForThem() {
        const RecordedBuild build;
        for (const char* command : {"hipcc -c a.hip", "clang -fopenmp -fopenmp-targets=amdgcn-amd-amdhsa -c a.c"}) {
            const ImportDraft draft = build.import({command});
            QVERIFY(findCode(draft.diagnostics, "import-no-archs"));
            VERIFY_CONTAINS(draft.text, "archs = [\"native\"]");
            VERIFY_CONTAINS(build.preview({"MI250"})->text, "archs = [\"gfx90a\"]");
        }
    }
};

FATLINE_TEST(Flags);

} // namespace fatline::test

#include "flags_test.moc"
