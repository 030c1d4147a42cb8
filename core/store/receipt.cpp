#include "core/store/receipt.h"

#include "core/process/environment.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>

#include <map>
#include <set>

namespace fatline {

auto fieldsOf(MaybeConst<Receipt::File> auto& file) {
    return std::tie(file.path, file.stamp);
}

auto fieldsOf(MaybeConst<Receipt::Absent> auto& absent) {
    return std::tie(absent.folder, absent.names);
}

auto fieldsOf(MaybeConst<Receipt::Variable> auto& variable) {
    return std::tie(variable.name, variable.digest);
}

auto fieldsOf(MaybeConst<Receipt::Output> auto& output) {
    return std::tie(output.target, output.path);
}

auto fieldsOf(MaybeConst<Receipt> auto& receipt) {
    return std::tie(receipt.request, receipt.files, receipt.absent, receipt.variables, receipt.outputs,
                    receipt.diagnostics);
}

void Receipt::addAbsent(const Strings& paths, int64_t horizon) {
    std::map<std::string, FileStamp> stamps;
    const auto stampOfFolder = [&](const std::string& folder) {
        const auto [entry, isNew] = stamps.try_emplace(folder);
        return isNew ? entry->second = stampOf(folder) : entry->second;
    };
    std::map<std::string, std::set<std::string>> namesByFolder;
    for (std::string path : paths) {
        while (!parentPath(path).empty() && !stampOfFolder(parentPath(path)).exists())
            path = parentPath(path);
        namesByFolder[parentPath(path)].insert(fileName(path));
    }
    for (const auto& [folder, names] : namesByFolder) {
        const FileStamp stamp = stampOfFolder(folder);
        // A link that leads nowhere can come to lead somewhere without a change to its folder.
        const bool stampTells =
            stamp.changed < horizon &&
            llvm::none_of(
                names, [&](const std::string& name) { return llvm::sys::fs::is_symlink_file(joinPath(folder, name)); });
        absent.push_back({{folder, stampTells ? stamp : FileStamp{}}, {names.begin(), names.end()}});
    }
}

std::optional<Receipt> readValidReceipt(const std::string& path, const std::string& request) {
    const Result<std::string> bytes = readFile(path);
    std::optional<Receipt> receipt = decodeFrame<Receipt>(bytes ? std::string_view(*bytes) : "");
    const auto isUnchanged = [](const Receipt::File& file) { return stampOf(file.path) == file.stamp; };
    const auto isStillAbsent = [&](const Receipt::Absent& absent) {
        return isUnchanged(absent.folder) || llvm::none_of(absent.names, [&](const std::string& name) {
                   return stampOf(joinPath(absent.folder.path, name)).exists();
               });
    };
    const auto isAsItWas = [](const Receipt::Variable& each) { return variableDigest(each.name) == each.digest; };
    if (receipt && receipt->request == request && llvm::all_of(receipt->variables, isAsItWas) &&
        llvm::all_of(receipt->files, isUnchanged) && llvm::all_of(receipt->absent, isStillAbsent))
        return receipt;
    return std::nullopt;
}

void writeReceipt(const std::string& path, const Receipt& receipt) {
    // Without one, the next build only takes longer to find that it has nothing to do.
    std::ignore = writeFileAtomically(path, framed(encode(receipt)));
}

} // namespace fatline
