#include "core/process/response_file.h"
#include "tests/harness/installed.h"
#include "tests/harness/scratch.h"
#include "tests/harness/test.h"

using namespace fatline;
using namespace fatline::test;

class LongCommandTest : public QObject {
    Q_OBJECT

    /// Linux takes 6 MiB at most, whatever the stack's limit.
    static Strings lengthened(Strings arguments, const std::string& prefix, const std::string& path) {
        std::string detour;
        while (detour.size() < 3500)
            detour += "./";
        arguments.insert(arguments.end(), 2000, prefix + detour + path);
        return arguments;
    }

private slots:
    void toolsGetTheirArgumentsUnchanged() {
        REQUIRE_INSTALLED(!program("clang-22").empty() && !program("lld-22").empty(), "clang 22 and lld");
        const Scratch scratch;
        scratch.write("a.c", "int answer = VALUE;");
        const std::string odd = "a \"b\" 'c' \\ $d é";
        for (const Strings& command :
             {lengthened({"clang-22", "-c", "a.c", "-DVALUE=40 + 2", "-o", odd + ".o"}, "-I", "."),
              lengthened({"llvm-ar-22", "rc", odd + ".a"}, "", odd + ".o"),
              lengthened({"lld-22", "-flavor", "gnu", "-r", odd + ".o", "-o", odd + ".lld"}, "-L", "."),
              lengthened({"ld", "-r", odd + ".o", "-o", odd + ".ld"}, "-L", ".")}) {
            const ProcessResult result = scratch.run(command);
            QVERIFY2(result.succeeded(), result.output.substr(0, 500).c_str());
        }
        for (const char* suffix : {".a", ".lld", ".ld"})
            VERIFY_CONTAINS(scratch.run({"nm", odd + suffix}).output, "D answer");
    }

    void nvlinkGetsAnOptionsFile() {
        REQUIRE_INSTALLED(!cudaToolkit().empty(), "a CUDA toolkit");
        const Scratch scratch;
        const std::string tools = cudaToolkit() + "/bin/";
        scratch.write("k.ptx", ".version 7.0\n.target sm_80\n.address_size 64\n.visible .entry kernel() { ret; }\n");
        QVERIFY(scratch.run({tools + "ptxas", "-c", "-arch=sm_80", "k.ptx", "-o", "a b.cubin"}).succeeded());
        const ProcessResult result =
            scratch.run(lengthened({tools + "nvlink", "-arch", "sm_80", "a b.cubin", "-o", "c d.cubin"}, "-L", "."));
        QVERIFY2(result.succeeded(), result.output.substr(0, 500).c_str());
        VERIFY_CONTAINS(scratch.run({"nm", "c d.cubin"}).output, "T kernel");
    }

    void anotherProgramIsNotGivenAFile() {
        const auto result = runProcess({lengthened({"echo"}, "", "x")});
        QVERIFY(!result);
        VERIFY_CONTAINS(result.error().message, "Argument list too long");
    }

    void emptyArgumentsStayOutsideTheFile() {
        const ResponseFile file = responseFileFor({"clang", "a", "", "b", "c", "", "d"}, "f").value_or(ResponseFile());
        QCOMPARE(file.arguments, (Strings{"clang", "a", "", "@f", "", "d"}));
        QCOMPARE(file.text, "\"b\"\n\"c\"\n");
    }
};

FATLINE_TEST(LongCommandTest);
#include "long_command_test.moc"
