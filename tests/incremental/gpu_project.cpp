#include "tests/incremental/gpu_project.h"

#include "core/session/session.h"
#include "core/support/path.h"
#include "tests/incremental/program_listing.h"

#include <QRegularExpression>

namespace fatline::test {
namespace {

/// The tests share one cache, so that the compilers are probed once.
const std::string& sharedCache() {
    static const Scratch folder;
    return folder.folder();
}

int projectCount = 1000;

constexpr const char* smallRuntime = R"(#pragma once
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
extern "C" int printf(const char*, ...);
)";

std::string tomlList(const Strings& items) {
    return toString(jsonTexts(items));
}

std::string placed(llvm::StringRef file, int64_t line, int64_t column, const std::string& message) {
    return llvm::sys::path::remove_leading_dotslash(file).str() + ":" + std::to_string(line) + ":" +
           std::to_string(column) + ": " + message.substr(0, message.find(" [-W"));
}

std::set<std::string> placedDiagnosticsIn(const std::string& text) {
    static const QRegularExpression pattern(R"(^(.+?):(\d+):(\d+): (?:warning|error|fatal error): (.*)$)",
                                            QRegularExpression::MultilineOption);
    std::set<std::string> found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(QString::fromStdString(text)))
        found.insert(placed(match.captured(1).toStdString(), match.captured(2).toInt(), match.captured(3).toInt(),
                            match.captured(4).toStdString()));
    return found;
}

template <typename Range>
QByteArray differenceOf(const Range& ours, const Range& plain) {
    Strings onlyOurs;
    Strings onlyPlain;
    std::ranges::set_difference(ours, plain, std::back_inserter(onlyOurs));
    std::ranges::set_difference(plain, ours, std::back_inserter(onlyPlain));
    if (onlyOurs.empty() && onlyPlain.empty())
        return {};
    return QByteArray::fromStdString("only from Fatline:\n" + join(onlyOurs, "\n").substr(0, 1500) +
                                     "\nonly from the driver:\n" + join(onlyPlain, "\n").substr(0, 1500));
}

} // namespace

bool hasHip() {
    return !program("clang-19").empty() && !rocmDeviceLibraries().empty() && !program("llvm-objdump-22").empty();
}

Strings Report::ran(std::string_view stage) const {
    Strings jobs;
    for (const Event& event : events)
        if (event.status == "ran" && (stage.empty() || event.stage == stage))
            jobs.push_back(llvm::StringRef(fileName(event.source) + " " + event.arch).trim().str());
    llvm::sort(jobs);
    return jobs;
}

bool Report::gaveReason(std::string_view part) const {
    return llvm::any_of(events, [&](const Event& event) { return event.reason.find(part) != std::string::npos; });
}

GpuProject::GpuProject() : m_number(++projectCount) {
    qputenv("FATLINE_CACHE_DIR", sharedCache());
    write("include/runtime.h", smallRuntime);
    write("include/common.h",
          "#pragma once\n#include <runtime.h>\n#include \"scale.h\"\n// " + std::to_string(m_number) + "\n");
    write("include/scale.h", "#pragma once\n#define SCALE 2\n");
    for (const char* name : {"a", "b", "main"})
        writeSource(name);
}

void GpuProject::useRuntime(const std::string& newModel, Strings newArchs) {
    model = newModel;
    archs = std::move(newArchs);
    compiler = model == "cuda" ? "clang-22" : "clang-19";
    flags = {"-Wall"};
    write("include/runtime.h",
          std::string(model == "hip" ? "#include <hip/hip_runtime.h>\n" : "") + "#include <cstdio>\n");
    std::ignore = removeFile(path("src/b.cpp"));
    writeSource("a");
    writeSource("main");
}

std::string GpuProject::sourceText(const std::string& name, const Parts& parts) const {
    const std::string body = "p[0] = p[1] * SCALE; p[4] = " + std::to_string(m_number) + "; " + parts.device;
    const std::string kernel = model == "hip" || model == "cuda"
                                   ? "__global__ void kernel_" + name + "(int* p) { " + body + " }"
                                   : "int kernel_" + name + "(int n) { int p[5] = {0, n};\n" +
                                         (model == "openmp" ? "#pragma omp target\n" : "") + "{ " + body +
                                         " }\nreturn p[0]; }";
    const std::string call = model == "openmp" ? "printf(\"%d \", kernel_" + name + "(5)); " : "";
    return parts.first + "#include \"common.h\"\n" + kernel + "\nint " + name + "_value = [] { int v = SCALE; " + call +
           parts.host + " return printf(\"" + name + "=%d \", v); }();\n" + (name == "main" ? "int main() {}\n" : "") +
           parts.last;
}

void GpuProject::writeSource(const std::string& name, const Parts& parts) const {
    write("src/" + name + ".cpp", sourceText(name, parts));
}

void GpuProject::writeProjectFile() const {
    const auto truth = [](bool value) { return std::string(value ? "true\n" : "false\n"); };
    std::string text =
        "version = 1\n[targets.app]\nsources = [\"src/*.cpp\"]\ninclude_dirs = [\"first\", \"include\"]\n";
    text += "model = \"" + model + "\"\ntoolchain = \"" + compiler + "\"\nopt = \"" + opt + "\"\n";
    text += "flags = " + tomlList(flags) + "\nobjects = " + tomlList(objects) + "\ndebug = " + truth(debug);
    if (model != "host")
        text +=
            "archs = " + tomlList(archs) + "\n" + (rdc ? "rdc = true\n" : "") + (newDriver ? "driver = \"new\"\n" : "");
    text += moreSettings;
    std::ignore = makeFolders(path("first"));
    if (const auto old = readFile(path("fatline.toml")); !old || *old != text)
        write("fatline.toml", text);
}

ProcessResult GpuProject::fatline(Strings arguments) const {
    writeProjectFile();
    arguments.insert(arguments.begin(), fatlinePath);
    return run(arguments, environment);
}

Report GpuProject::build(Strings arguments) {
    arguments.insert(arguments.begin(), {"build", "--json", "-k"});
    const ProcessResult result = fatline(arguments);
    last = {result.exitCode, result.output};
    for (const std::string& line : split(result.output, '\n')) {
        llvm::Expected<Json> parsed = llvm::json::parse(line);
        if (!parsed) {
            llvm::consumeError(parsed.takeError());
            continue;
        }
        const JsonObject& event = *parsed->getAsObject();
        if (textField(event, "event") == "job") {
            last.events.push_back({textField(event, "stage"), textField(event, "source"), textField(event, "arch"),
                                   textField(event, "status"), textField(event, "reason")});
            continue;
        }
        for (const Json& value : *event.getArray("diagnostics")) {
            const JsonObject& item = *value.getAsObject();
            last.codes.insert(textField(item, "code"));
            if (item.getInteger("column") && item.getString("tool_text"))
                last.placedDiagnostics.insert(placed(textField(item, "file"), *item.getInteger("line"),
                                                     *item.getInteger("column"), textField(item, "message")));
        }
    }
    return last;
}

ProcessResult GpuProject::buildPlainly() const {
    Strings common{compiler.starts_with('/') ? compiler : program(compiler), "--driver-mode=g++", "-O" + opt};
    if (model == "openmp")
        common.emplace_back("-fopenmp");
    for (const std::string& arch : model == "host" ? Strings() : archs)
        common.push_back(arch == "host" ? "-fopenmp-targets=x86_64-pc-linux-gnu" : "--offload-arch=" + arch);
    if (model == "hip" || model == "openmp")
        common.push_back("--rocm-device-lib-path=" + rocmDeviceLibraries());
    if (model == "cuda")
        llvm::append_values(common, "--cuda-path=" + cudaToolkit(), "-Wno-unknown-cuda-version");
    if (rdc)
        common.emplace_back("-fgpu-rdc");
    if (newDriver)
        common.emplace_back("--offload-new-driver");

    // Symbols hold the unit ID, which is the one thing taken from Fatline's plan.
    const Plan plan = session::plan({folder()});
    Strings link = common;
    ProcessResult all;
    std::ignore = makeFolders(path("plain"));
    for (const std::string& file : listFolder(path("src"))) {
        const std::string source = pathBelow(folder(), file);
        if (!source.ends_with(".cpp"))
            continue;
        Strings command = common;
        for (const Job& job : plan.graph.jobs())
            for (const std::string& argument : job.command)
                if (job.source == source && argument.starts_with("-cuid="))
                    command.push_back(argument);
        link.push_back("plain/" + fileName(source) + ".o");
        llvm::append_range(command, flags);
        llvm::append_values(command, debug ? "-g" : "-g0", "-Ifirst", "-Iinclude", "-c", "-x",
                            model == "hip" || model == "cuda" ? model : "c++", source, "-o", link.back());
        const ProcessResult result = run(command, environment);
        all.output += result.output;
        all.exitCode |= result.exitCode;
    }
    llvm::append_range(link, objects);
    llvm::append_values(link, "-o", "plain/app");
    if (model == "hip")
        llvm::append_values(link, newDriver ? "--offload-link" : rdc ? "--hip-link" : "-w", "-lamdhip64");
    if (model == "cuda")
        llvm::append_values(link, "-L" + cudaToolkit() + "/lib64", "-Wl,-rpath," + cudaToolkit() + "/lib64",
                            "-lcudart");
    if (model == "cuda" && newDriver)
        link.push_back("-Wl,--device-compiler=--cuda-path=" + cudaToolkit());
    if (model == "openmp")
        llvm::append_values(link, "-L" + openMpLibraries(), "-Wl,-rpath," + openMpLibraries());
    if (all.succeeded()) {
        const ProcessResult linked = run(link, environment);
        all.output += linked.output;
        all.exitCode = linked.exitCode;
    }
    return all;
}

QByteArray GpuProject::differenceFromPlainBuild() {
    build();
    const ProcessResult plain = buildPlainly();
    if ((last.exitCode == 0) != plain.succeeded())
        return QByteArray::fromStdString("only one build failed. The driver:\n" + plain.output + "Fatline:\n" +
                                         last.text);
    // The driver stops at a file's first failing job, so it may have said less.
    std::set<std::string> ours = last.placedDiagnostics;
    const std::set<std::string> theirs = placedDiagnosticsIn(plain.output);
    if (!plain.succeeded())
        std::erase_if(ours, [&](const std::string& diagnostic) { return !theirs.contains(diagnostic); });
    if (QByteArray difference = differenceOf(ours, theirs); !difference.isEmpty() || !plain.succeeded())
        return difference;
    if (read(appPath) == read("plain/app"))
        return {};
    return differenceOf(Strings{printedByApp()}, Strings{run({path("plain/app")}, environment).output}) +
           differenceOf(programListing(*this, appPath), programListing(*this, "plain/app"));
}

} // namespace fatline::test
