#include "tests/integration/sample_project.h"

#include "core/project/text_edit.h"
#include "core/support/path.h"
#include "tests/harness/installed.h"

#include <QRegularExpression>

namespace fatline::test {
namespace {

using KernelsByArch = std::map<std::string, std::set<std::string>>;

Strings captures(const std::string& text, const char* pattern) {
    Strings found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(QString::fromStdString(text)))
        found.push_back(match.captured(1).toStdString());
    return found;
}

/// The arch is the one in the code object's own metadata, not the label that it was packed under.
void addAmdImage(const Scratch& scratch, const std::string& image, KernelsByArch& kernels) {
    const std::string notes = scratch.run({"llvm-readelf-22", "--notes", image}).output;
    for (const std::string& arch : captures(notes, R"(amdhsa\.target: +'?amdg[^-]+-amd-amdhsa-[a-z]*-([^'\s]+))")) {
        const Strings names = captures(notes, R"(\.symbol: +(\S+)\.kd)");
        kernels[arch].insert(names.begin(), names.end());
    }
}

void addNvidiaImages(const Scratch& scratch, const std::string& file, KernelsByArch& kernels) {
    const std::string listing = scratch.run({program("cuobjdump"), "-sass", file}).output;
    std::string arch;
    for (const std::string& word : captures(listing, R"((?:code for|Function :) (\S+))")) {
        if (word.starts_with("sm_"))
            kernels[arch = word];
        else if (!word.starts_with("_Z") && !word.starts_with("__kmpc") && !word.starts_with("__cuda") &&
                 !word.starts_with("omp_"))
            kernels[arch].insert(word);
    }
}

} // namespace

bool hasHip() {
    return !program("clang-19").empty() && !program("clang-22").empty() && !rocmDeviceLibraries().empty();
}

bool hasCuda() {
    return !program("clang-22").empty() && !cudaToolkit().empty() && !program("cuobjdump").empty();
}

bool hasOpenMp() {
    return hasHip() && !openMpLibraries().empty();
}

SampleProject::SampleProject() {
    write("gpu.h", *readFile(FATLINE_SOURCE_DIR "/tests/inputs/linking/gpu.h"));
    write("main.cpp", "#include \"gpu.h\"\nKERNEL(first) { *out = 1; }\nint main() {}\n");
    write("second.cpp", "#include \"gpu.h\"\nKERNEL(second) { *out = 2; }\nvoid useSecond() {}\n");
    write(
        "caller.cpp",
        "#include \"gpu.h\"\n__device__ int twice(int);\nKERNEL(caller) { *out = twice(*out); }\nvoid useCaller() {}\n");
    write("twice.cpp", "#include \"gpu.h\"\n__device__ int twice(int value) { return 2 * value; }\n");
    write("main.c", "int region(void);\nint main(void) { return region() != 42; }\n");
    write(
        "region.c",
        "int region(void) {\n    int value = 0;\n#pragma omp target map(value)\n    value = 42;\n    return value;\n}\n");
}

void SampleProject::configure(const std::string& settings, const std::string& rest) const {
    write("fatline.toml", "version = 1\n[settings]\n" + settings + "\n" + rest + "\n");
}

void SampleProject::configureBare(const std::string& settings, const std::string& rest) const {
    configure("flags = ['-nogpuinc']\n" + settings, rest);
}

Plan SampleProject::plan(session::Detail detail) const {
    return session::plan({folder()}, detail);
}

BuildResult SampleProject::build() const {
    return session::build({folder()}, {});
}

ProcessResult SampleProject::fatline(Strings arguments, std::map<std::string, std::string> environment) const {
    arguments.insert(arguments.begin(), FATLINE_BIN_DIR "/fatline");
    return run(arguments, std::move(environment));
}

void SampleProject::apply(const Diagnostic& diagnostic) const {
    if (diagnostic.edits.empty())
        throw std::runtime_error("no one-click fix: " + diagnostic.message);
    for (const SettingEdit& edit : diagnostic.edits)
        write("fatline.toml", *applyEdit(read("fatline.toml"), edit));
}

std::string SampleProject::tool(const std::string& line) const {
    Strings command = split(line, ' ');
    command.front() = program(command.front());
    const ProcessResult result = run(command);
    if (!result.succeeded())
        throw std::runtime_error(line + "\n" + result.output);
    return result.output;
}

void SampleProject::prebuild(const std::string& clang, const std::string& flags, const std::string& source,
                             const std::string& object) const {
    std::string sdks = " --rocm-device-lib-path=" + rocmDeviceLibraries();
    if (!cudaToolkit().empty())
        sdks += " --cuda-path=" + cudaToolkit();
    tool(clang + " -w -O2 -fPIC -mcode-object-version=5" + sdks + " " + flags + " -c " + source + " -o " + object);
}

std::string SampleProject::kernels(const std::string& file) const {
    // These tools extract into the current folder, or beside their input.
    const Scratch scratch;
    scratch.write("binary", read(file));
    scratch.run({"llvm-objdump-22", "--offloading", "binary"});
    scratch.run({"clang-offload-packager-19", "binary", "--image=kind=openmp"});
    KernelsByArch kernels;
    for (const std::string& image : listFolder(scratch.folder())) {
        addAmdImage(scratch, image, kernels);
        if (hasCuda() && !fileName(image).starts_with("binary."))
            addNvidiaImages(scratch, image, kernels);
        if (fileName(image).starts_with("binary-x86_64"))
            for (const std::string& name :
                 captures(scratch.run({"llvm-nm-22", image}).output, R"([TW] (__omp_offloading_\w+_l\d+)\n)"))
                kernels["host"].insert(name);
    }
    Strings parts;
    for (const auto& [arch, names] : kernels) {
        std::set<std::string> plain;
        for (const std::string& name : names) {
            const Strings function = captures(name, R"(^__omp_offloading_[0-9a-f]+_[0-9a-f]+_(\w+)_l\d+)");
            plain.insert(function.empty() ? name : function.front());
        }
        parts.push_back(arch + ": " + join({plain.begin(), plain.end()}, " "));
    }
    return join(parts, "; ");
}

std::vector<Job> jobsOf(const Plan& plan, Stage stage, const std::string& arch) {
    std::vector<Job> jobs;
    llvm::copy_if(plan.graph.jobs(), std::back_inserter(jobs),
                  [&](const Job& job) { return job.stage == stage && (arch.empty() || job.arch == arch); });
    return jobs;
}

std::string lastStartingWith(const Job& job, std::string_view start) {
    for (const std::string& word : llvm::reverse(job.command))
        if (word.starts_with(start))
            return word;
    return {};
}

} // namespace fatline::test
