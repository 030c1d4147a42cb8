#include "core/export/formats.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

/// Graphviz reads entities even in a plain label.
std::string label(const Strings& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += text.empty() || line.empty() ? "" : "\\n";
        for (const char c : validUtf8(line))
            if (c == '&')
                text += "&amp;";
            else
                text.append(c == '"' || c == '\\' ? "\\" : "").push_back(static_cast<unsigned char>(c) < ' ' ? ' ' : c);
    }
    return "label=\"" + text + "\"";
}

} // namespace

std::string dotGraph(const Plan& plan) {
    const std::vector<Job>& jobs = plan.graph.jobs();
    const auto node = [&](const std::string& id) { return "job" + std::to_string(plan.graph.find(id) - jobs.data()); };
    std::string text = "digraph jobs {\n  rankdir=LR;\n  graph [fontname=\"sans-serif\"];\n"
                       "  node [shape=box, fontname=\"sans-serif\", style=\"rounded,filled\"];\n";
    for (const auto& [number, target] : llvm::enumerate(plan.targets)) {
        text += "  subgraph cluster" + std::to_string(number) + " {\n    " + label({target.settings.name}) + ";\n";
        for (const Job& job : jobs)
            if (job.target == target.settings.name)
                text += "    " + node(job.id) + " [" +
                        label({std::string(name(job.stage)) + " (" + job.tool + ")", job.source, job.arch,
                               job.id == target.outputJob ? target.output : ""}) +
                        (job.arch.empty() ? ", fillcolor=white" : ", fillcolor=lightblue") +
                        (job.parent.empty() ? "" : ", style=\"rounded,filled,dashed\"") + "];\n";
        text += "  }\n";
    }
    for (const Job& job : jobs) {
        for (const std::string& need : job.needs)
            text += "  " + node(need) + " -> " + node(job.id) + ";\n";
        if (!job.parent.empty())
            text += "  " + node(job.id) + " -> " + node(job.parent) + " [style=dashed];\n";
    }
    return text + "}\n";
}

} // namespace fatline
