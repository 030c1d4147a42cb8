#include "core/support/files.h"

#include "core/support/digest.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>

namespace fatline {
namespace {

namespace fs = llvm::sys::fs;

Status writeStatus(const std::string& path, std::error_code error) {
    if (error)
        return makeError("cannot-write", msg("cannot write '%1': %2", path, error.message()));
    return {};
}

std::error_code writeAndClose(int descriptor, std::string_view content) {
    llvm::raw_fd_ostream stream(descriptor, /*shouldClose=*/true);
    stream << content;
    stream.close();
    const std::error_code error = stream.error();
    // A stream that is destroyed with an error pending ends the program.
    stream.clear_error();
    return error;
}

/// LLVM's functions that make a unique file or folder would replace a '%' of its path too.
std::string randomName() {
    llvm::SmallString<32> name;
    fs::createUniquePath("%%%%%%%%%%%%", name, /*MakeAbsolute=*/false);
    return std::string(name);
}

} // namespace

bool isFile(const std::string& path) {
    return fs::is_regular_file(path);
}

bool isFolder(const std::string& path) {
    return fs::is_directory(path);
}

std::string realPath(const std::string& path) {
    llvm::SmallString<256> real;
    return fs::real_path(path, real) ? path : llvm::sys::path::convert_to_slash(real);
}

Strings listFolder(const std::string& folder) {
    Strings entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end && !error; entry.increment(error))
        entries.push_back(llvm::sys::path::convert_to_slash(entry->path()));
    llvm::sort(entries);
    return entries;
}

std::string listingDigest(const std::string& folder) {
    Strings names = listFolder(folder);
    llvm::transform(names, names.begin(), fileName);
    return digestOfFields(names);
}

Result<std::string> readFile(const std::string& path) {
    if (bool isOther = false; !fs::is_other(path, isOther) && isOther)
        return makeError("cannot-read", msg("cannot read '%1': %2", path, msg("it is not a regular file")));
    const auto buffer = llvm::MemoryBuffer::getFile(path, false, false, /*IsVolatile=*/true);
    if (!buffer)
        return makeError("cannot-read", msg("cannot read '%1': %2", path, buffer.getError().message()));
    return (*buffer)->getBuffer().str();
}

std::string readStart(const std::string& path, uint64_t most) {
    uint64_t size = 0;
    if (!isFile(path) || fs::file_size(path, size))
        return {};
    const auto start = llvm::MemoryBuffer::getFileSlice(path, std::min(size, most), 0, /*IsVolatile=*/true);
    return start ? (*start)->getBuffer().str() : "";
}

bool appendToFile(const std::string& path, std::string_view bytes) {
    int descriptor = -1;
    return !fs::openFileForWrite(path, descriptor, fs::CD_OpenAlways, fs::OF_Append) &&
           !writeAndClose(descriptor, bytes);
}

Status writeFileAtomically(const std::string& path, std::string_view content) {
    const std::string destination = realPath(absolutePath(path));
    if (Status made = makeFolders(parentPath(destination)); !made)
        return made;

    const std::string temporary = destination + "." + randomName() + ".tmp";
    int descriptor = -1;
    std::error_code error = fs::openFileForWrite(temporary, descriptor, fs::CD_CreateNew);
    if (error)
        return writeStatus(path, error);
    error = writeAndClose(descriptor, content);
    if (const auto permissions = fs::getPermissions(destination); permissions && !error)
        error = fs::setPermissions(temporary, *permissions);
    if (!error)
        error = fs::rename(temporary, destination);
    if (error)
        std::ignore = fs::remove(temporary);
    return writeStatus(path, error);
}

Status makeFolders(const std::string& folder) {
    return writeStatus(folder, fs::create_directories(folder, true, fs::all_all));
}

Status renameFile(const std::string& from, const std::string& to) {
    return writeStatus(to, fs::rename(from, to));
}

Status removeFile(const std::string& path) {
    return writeStatus(path, fs::remove(path));
}

Result<TemporaryFolder> TemporaryFolder::create(const std::string& parent) {
    llvm::SmallString<256> place(parent);
    if (parent.empty())
        llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, place);
    else if (const Status made = makeFolders(parent); !made)
        return made.error();
    std::string path = joinPath(absolutePath(place.str()), "fatline-" + randomName());
    if (const Status made = writeStatus(path, fs::create_directory(path, /*IgnoreExisting=*/false)); !made)
        return made.error();
    return TemporaryFolder(std::move(path));
}

TemporaryFolder::~TemporaryFolder() {
    if (!m_path.empty())
        std::ignore = fs::remove_directories(m_path);
}

} // namespace fatline
