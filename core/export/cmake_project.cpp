// CMake's own HIP and CUDA languages cannot give one arch its own flags, nor link as the plan does, so each job is a
// custom command. It runs a script, because CMake gives ';', '$<' and '$(' a meaning in a command's arguments.

#include "core/export/formats.h"
#include "core/export/recipe.h"
#include "core/support/digest.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

#include <set>

namespace fatline {
namespace {

constexpr std::string_view definitions = R"cmake(
# Jobs run among the sources, and write to out/ in CMake's folder.
file(REAL_PATH "${sources}" sources)
file(REAL_PATH "${CMAKE_CURRENT_BINARY_DIR}" binaries)
file(RELATIVE_PATH out "${sources}" "${binaries}/out")
if(out MATCHES "[,\"]")
    message(FATAL_ERROR "clang's offload tools cannot take a comma or a double quote in '${out}'")
endif()
set(scripts "${CMAKE_CURRENT_BINARY_DIR}/jobs")
file(WRITE "${scripts}/sources" "${sources}")
file(WRITE "${scripts}/out" "./${out}")

# Each job begins with this. CMake and make lose their way in a dependency whose path holds a semicolon or a quote,
# so one with any unusual character is named through a link.
file(WRITE "${scripts}/start.sh" [[
binaries=$PWD sources=$(cat jobs/sources) out=$(cat jobs/out)
dependencies() {
    links=0
    printf '%s: %s' "$output" "jobs/$job.sh"
    awk '{ sub(/\\$/, ""); gsub(/\\ /, "\001"); gsub(/\\#/, "#"); gsub(/\$\$/, "$")
           for (i = FNR == 1 ? 2 : 1; i <= NF; i++) { path = $i; gsub(/\001/, " ", path); print path } }' "$@" |
    while IFS= read -r path; do
        case $path in /*) ;; *) path=$sources/$path ;; esac
        case $path in *[!A-Za-z0-9_./+-]*)
            links=$((links + 1))
            ln -sf "$path" "$binaries/jobs/$job.$links" || exit
            path=jobs/$job.$links
        esac
        printf ' %s' "$path"
    done && echo
} >"$binaries/jobs/$job.d"
cd "$sources" || exit
]])

# job(NAME CAPTION RECIPE MAKES FILE... [NEEDS FILE...] [ALWAYS]), with the files named as in out/.
function(job name caption recipe)
    cmake_parse_arguments(PARSE_ARGV 3 job ALWAYS "" "MAKES;NEEDS")
    list(TRANSFORM job_MAKES PREPEND out/)
    list(TRANSFORM job_NEEDS PREPEND out/)
    list(GET job_MAKES 0 output)
    if(job_ALWAYS)
        list(APPEND job_MAKES jobs/${name}.never)
        set_source_files_properties("${scripts}/${name}.never" PROPERTIES SYMBOLIC ON)
    endif()
    file(WRITE "${scripts}/${name}.new" "# ${sources}\njob=${name} output=${output}\n. ./jobs/start.sh\n${recipe}\n")
    # A job runs again when its script changes.
    file(COPY_FILE "${scripts}/${name}.new" "${scripts}/${name}.sh" ONLY_IF_DIFFERENT)
    file(REMOVE "${scripts}/${name}.new")
    list(TRANSFORM job_NEEDS PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
    add_custom_command(OUTPUT ${job_MAKES} COMMAND sh jobs/${name}.sh DEPENDS "${scripts}/${name}.sh" ${job_NEEDS}
                       DEPFILE jobs/${name}.d COMMENT "${caption}" VERBATIM)
endfunction()
)cmake";

/// A bracket argument, in which nothing has a meaning.
std::string literal(const std::string& text) {
    std::string bars;
    while ((text + "]").find("]" + bars + "]") != std::string::npos)
        bars += '=';
    return "[" + bars + "[" + text + "]" + bars + "]";
}

std::string asDependency(std::string_view path) {
    std::string escaped;
    for (const char c : path)
        escaped.append(c == '$' ? "$" : c == ' ' || c == '#' ? "\\" : "").push_back(c);
    return escaped;
}

std::string targetName(const std::string& name) {
    constexpr std::array reserved{"all",     "clean",          "depend",       "edit_cache", "help",
                                  "install", "jobs",           "out",          "package",    "preinstall",
                                  "test",    "package_source", "rebuild_cache"};
    return llvm::is_contained(reserved, name) ? name + "-target" : name;
}

class JobWriter {
public:
    JobWriter(const Plan& plan, const std::vector<Job>& jobs)
        : m_outputFolder(plan.targets.empty() ? "" : parentPath(plan.targets.front().output) + "/") {
        for (const Job& job : jobs)
            m_made.insert(job.outputs.begin(), job.outputs.end());
    }

    std::string nameInOut(const std::string& path) const { return path.substr(m_outputFolder.size()); }

    std::string call(const Job& job) const {
        std::string files = "\n    MAKES";
        for (const std::string& output : job.outputs)
            files += " " + nameInOut(output);
        std::string needs;
        std::string rule = "inputs:";
        for (const std::string& input : job.inputs)
            if (m_made.contains(input))
                needs += " " + nameInOut(input);
            else
                rule += " " + asDependency(input);

        const WordWriter write = [&](std::string_view word) { return relocated(job, word); };
        const std::string script = recipe(job, write) + " && printf '%s\\n' " + shellQuoted(rule) +
                                   " | dependencies -" +
                                   (job.dependencyFile.empty() ? "" : " " + write(job.dependencyFile));
        // A comment becomes part of a Makefile.
        std::string comment = caption(job);
        std::ranges::replace_if(comment, [](char c) { return llvm::StringRef("$\"\\`;").contains(c); }, '_');
        return "\njob(" + digestOf(job.id).substr(0, 12) + " " + literal(comment) + "\n    " + literal(script) + files +
               (needs.empty() ? "" : "\n    NEEDS" + needs) + (job.runsWhole ? "\n    ALWAYS" : "") + ")\n";
    }

private:
    /// With "$out" for the folder of each file that the build makes.
    std::string relocated(const Job& job, std::string_view word) const {
        std::string text;
        const auto append = [&](std::string_view part) { text += part.empty() ? "" : shellQuoted(part); };
        size_t done = 0;
        for (size_t at = word.find(m_outputFolder); at != std::string::npos; at = word.find(m_outputFolder, at + 1)) {
            const std::string path(word.substr(at, word.find(',', at) - at));
            const bool isOwnFile = m_made.contains(path) &&
                                   (llvm::is_contained(job.inputs, path) || llvm::is_contained(job.outputs, path));
            if (isOwnFile || nameInOut(path).starts_with(".jobs/")) {
                append(word.substr(done, at - done));
                text += "\"$out\"/";
                done = at + m_outputFolder.size();
            }
        }
        if (std::string(word) + "/" == m_outputFolder)
            return "\"$out\"";
        append(word.substr(done));
        return text.empty() ? "''" : text;
    }

    std::string m_outputFolder;
    std::set<std::string> m_made;
};

} // namespace

std::string cmakeProject(const Plan& plan, const std::vector<Job>& jobs) {
    std::string text = heading(plan) + "\ncmake_minimum_required(VERSION 3.21)\nproject(" +
                       safeFileName(fileName(plan.folder)) + " LANGUAGES NONE)\n\n";
    text += "# Beside the sources it builds those, even if they have moved.\n"
            "set(sources \"${CMAKE_CURRENT_SOURCE_DIR}\")\nset(landmark " +
            literal(landmark(plan)) +
            ")\nif(landmark STREQUAL \"\" OR NOT EXISTS \"${sources}/${landmark}\")\n    set(sources " +
            literal(plan.folder) + ")\nendif()\n";
    text += definitions;
    const JobWriter writer(plan, jobs);
    for (const Job& job : jobs)
        text += writer.call(job);
    text += "\n";
    for (const PlannedTarget& target : plan.targets) {
        const std::string name = targetName(target.settings.name);
        text += "add_custom_target(" + name + " ALL DEPENDS \"${CMAKE_CURRENT_BINARY_DIR}/out/" +
                writer.nameInOut(target.output) + "\")\n";
        for (const SourcedText& used : target.settings.uses)
            text += "add_dependencies(" + name + " " + targetName(used.value) + ")\n";
    }
    return text;
}

} // namespace fatline
