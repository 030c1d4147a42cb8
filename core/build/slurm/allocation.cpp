#include "core/build/slurm/allocation.h"

#include "core/process/environment.h"
#include "core/process/process.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <numeric>

namespace fatline {
namespace {

constexpr unsigned mostNodes = 1U << 20;

/// The batch script and salloc's shell have step numbers from here on, and hold nothing.
constexpr uint64_t firstSpecialStep = 0xfffffff0;

std::optional<uint64_t> numberIn(llvm::StringRef text) {
    uint64_t number = 0;
    return text.trim().getAsInteger(10, number) ? std::nullopt : std::optional(number);
}

/// Slurm gives memory by node, by CPU or by GPU, and its variables do not always say how much. The total is known.
uint64_t mebibytesOfSmallestNode(const std::string& jobId, const std::vector<unsigned>& cpusOfNodes,
                                 std::stop_token stop) {
    const Result<ProcessResult> listed = runProcess(
        {{"squeue", "--noheader", "--noconvert", "--jobs=" + jobId, "--Format=tres-alloc:200"}}, {std::move(stop)});
    const std::string resources = listed ? listed->output : "";
    const uint64_t total = numberIn(llvm::StringRef(resources).split("mem=").second.split('M').first).value_or(0);
    return total * *llvm::min_element(cpusOfNodes) / std::reduce(cpusOfNodes.begin(), cpusOfNodes.end(), uint64_t{0});
}

} // namespace

std::vector<unsigned> parseCpusOfNodes(std::string_view text) {
    std::vector<unsigned> nodes;
    for (const std::string& item : split(text, ',')) {
        llvm::StringRef rest = item;
        unsigned cpus = 0;
        unsigned repeats = 1;
        if (rest.consumeInteger(10, cpus) ||
            (rest.consume_front("(x") && (rest.consumeInteger(10, repeats) || !rest.consume_front(")"))) ||
            !rest.empty() || cpus == 0 || nodes.size() + repeats > mostNodes)
            return {};
        nodes.insert(nodes.end(), repeats, cpus);
    }
    return nodes;
}

bool isInAllocation() {
    return !environmentVariable("SLURM_JOB_ID").empty();
}

std::optional<Allocation> currentAllocation(std::stop_token stop) {
    Allocation allocation{parseCpusOfNodes(environmentVariable("SLURM_JOB_CPUS_PER_NODE"))};
    const std::string jobId = environmentVariable("SLURM_JOB_ID");
    if (jobId.empty() || allocation.cpusOfNodes.empty())
        return std::nullopt;
    allocation.isOnlyThisNode = allocation.cpusOfNodes.size() == 1 && !environmentVariable("SLURMD_NODENAME").empty();
    allocation.isHeldByStep =
        numberIn(environmentVariable("SLURM_STEP_ID")).value_or(firstSpecialStep) < firstSpecialStep;
    if (!allocation.isOnlyThisNode)
        allocation.memoryOfNode = mebibytesOfSmallestNode(jobId, allocation.cpusOfNodes, std::move(stop)) << 20;
    return allocation;
}

} // namespace fatline
