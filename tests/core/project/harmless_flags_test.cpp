#include "core/trust/harmless_flags.h"
#include "tests/harness/test.h"

using namespace fatline;

class HarmlessFlagsTest : public QObject {
    Q_OBJECT

    static Strings unknownIn(const std::string& line, FlagUse use) {
        Strings unknown;
        for (const UnknownFlag& flag : unknownFlags(split(line, ' '), use))
            unknown.push_back(join(flag.words, " "));
        return unknown;
    }

private slots:
    void ordinaryFlagsAskNothing() {
        QCOMPARE(
            unknownIn("-Wall -Werror=return-type -Wno-#warnings -O3 -g -gline-tables-only -std=c++20 -ffast-math "
                      "-ffp-contract=fast -fsanitize=address,undefined -march=native -munsafe-fp-atomics -nogpuinc "
                      "-DX=\"a/b\" -I ../inc -isystem /opt/x -include config.h -Rpass=inline|unroll -pthread "
                      "-mllvm -amdgpu-early-inline-all=true -Xcuda-ptxas -v -Xarch_device -fno-math-errno "
                      "--gpu-max-threads-per-block=256 -ffile-prefix-map=/a=b -fnot-invented-yet",
                      FlagUse::Compile),
            Strings());
        QCOMPARE(unknownIn("-fuse-ld=lld -Wl,--gc-sections,-rpath,$ORIGIN/../lib -Wl,-z,now -Xlinker --as-needed -lm "
                           "-L/opt/lib -static-libstdc++ -flto=thin",
                           FlagUse::Link),
                 Strings());
        QCOMPARE(unknownIn("--lto-CGO2 -Wl,--lto-partitions=8 -mllvm -amdgpu-internalize-symbols", FlagUse::Linker),
                 Strings());
    }

    void whatCouldLoadOrRunIsUnknown() {
        for (const FlagUse use : {FlagUse::Compile, FlagUse::Link, FlagUse::Linker})
            for (const char* flag : {"-fplugin=a",
                                     "-fpass-plugin=a",
                                     "-Xclang -load",
                                     "-mllvm -load=a",
                                     "-mllvm",
                                     "-Btools",
                                     "-B tools",
                                     "--ld-path=a",
                                     "-fuse-ld=a",
                                     "--config=a",
                                     "--config a",
                                     "@file",
                                     "--cuda-path=a",
                                     "--sysroot=a",
                                     "--gcc-toolchain=a",
                                     "-ccc-install-dir a",
                                     "-resource-dir a",
                                     "-working-directory a",
                                     "-MJ a",
                                     "--amdgpu-arch-tool=a",
                                     "-mllvm --amdgpu-arch-tool=1",
                                     "-Wl,@file",
                                     "-Wl,-O2,--linker-path=a",
                                     "-Wl,-plugin,a",
                                     "-Wl,-rpath,@file",
                                     "-Xlinker --offload-opt=-load",
                                     "-Wp,-load,a",
                                     "-Wa,@file",
                                     "-I",
                                     "a.o",
                                     "-march=../a",
                                     "-fnot-invented-yet=a",
                                     "--not-invented-yet"})
                QCOMPARE(unknownIn(flag, use), Strings{flag});
    }

    void anOperandHidesNoFlag() {
        QCOMPARE(unknownIn("-I @file", FlagUse::Compile), (Strings{"-I", "@file"}));
        QCOMPARE(unknownIn("-Xarch_host -include --config=a", FlagUse::Compile), (Strings{"-include", "--config=a"}));
        QCOMPARE(unknownFlags({"-Rpass=a -Btools"}, FlagUse::Compile).size(), 1U);
    }
};

FATLINE_TEST(HarmlessFlagsTest);
#include "harmless_flags_test.moc"
