#include "core/images/prune/prune.h"

#include "core/images/analysis/runs_on.h"
#include "core/images/containers/containers.h"
#include "core/images/prune/object_editor.h"
#include "core/support/message.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Object/ArchiveWriter.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/MemoryBuffer.h>

namespace fatline {
namespace {

namespace ELF = llvm::ELF;
using llvm::StringRef;
using Gpus = std::span<const TargetId>;

Diagnostic cannotPrune(std::string message) {
    return makeError("cannot-prune", std::move(message));
}

Extent extentOf(StringRef bytes) {
    return Extent(Bytes{bytes});
}

Result<std::string> pruneContainer(StringRef bytes, Container container, bool isLinkInput, Gpus gpus) {
    for (DeviceImage& image : container.images)
        image.linkInput |= isLinkInput || image.kind == ImageKind::Bitcode || image.kind == ImageKind::LtoIr;
    const std::vector<bool> stays = neededImages(container.images, gpus);
    if (!llvm::is_contained(stays, false))
        return bytes.str();
    switch (container.images.front().containerType) {
    case ContainerType::Bundle: return pruneBundle(extentOf(bytes), stays);
    case ContainerType::CompressedBundle: return pruneCompressedBundle(extentOf(bytes), stays);
    case ContainerType::Fatbin: return pruneFatbin(extentOf(bytes), stays);
    default: break;
    }
    // Once an offload binary is linked, the program points at each of its images.
    return isLinkInput && !llvm::is_contained(stays, true) ? std::string() : bytes.str();
}

/// Containers that follow one another.
Result<SectionEdit> pruneSequence(StringRef bytes, bool isLinkInput, Gpus gpus) {
    constexpr uint64_t pageBytes = 4096;
    const Extent extent = extentOf(bytes);
    SectionEdit edit{.moves = {{0, 0}}};
    for (uint64_t offset = skipZeros(extent, 0); offset < bytes.size(); offset = skipZeros(extent, offset)) {
        const Result<Container> container = readContainer(extent.slice(offset));
        if (!container || !container->problems.empty())
            return container ? container->problems.front() : container.error();
        const Result<std::string> pruned =
            pruneContainer(bytes.substr(offset, container->size), *container, isLinkInput, gpus);
        if (!pruned)
            return pruned.error();
        // Offload binaries are read back to back.
        const bool isBundle = bytes.substr(offset).starts_with(bundleMagic) || bytes.substr(offset).starts_with("CCOB");
        edit.content.resize(llvm::alignTo(edit.content.size(), llvm::MinAlign(offset, isBundle ? pageBytes : 8)));
        edit.moves[offset] = edit.content.size();
        edit.content += *pruned;
        offset += container->size;
    }
    return edit;
}

Result<std::string> pruneObject(StringRef bytes, Gpus gpus) {
    const Result<DeviceElf> elf = DeviceElf::read(bytes);
    if (!elf)
        return elf.error();
    std::map<uint32_t, SectionEdit> edits;
    for (const auto& [index, section] : llvm::enumerate(elf->sections)) {
        if (!holdsDeviceImages(section.name))
            continue;
        if (StringRef id = section.name; id.consume_front(bundleMagic)) {
            std::optional<DeviceImage> image =
                bundleEntry(id, extentOf(section.content), section.content.take_front(imageHeadBytes));
            if (image)
                image->linkInput = true;
            if (image && !neededImages({&*image, 1}, gpus).front())
                edits[index] = {.moves = {{0, 0}}, .losesName = true};
            continue;
        }
        const bool isLinkInput = section.name == "__nv_relfatbin" || (section.flags & ELF::SHF_EXCLUDE);
        Result<SectionEdit> edit = pruneSequence(section.content, isLinkInput, gpus);
        if (!edit)
            return edit.error();
        edit->losesName = edit->content.empty();
        if (edit->content.size() < section.content.size() &&
            StringRef(edit->content).rtrim('\0') != section.content.rtrim('\0'))
            edits[index] = std::move(*edit);
    }
    return edits.empty() ? bytes.str() : editObject(bytes, *elf, edits);
}

bool isHostObject(StringRef bytes) {
    const ElfHeader header(bytes);
    return bytes.starts_with("\177ELF\2\1") && header.type == ELF::ET_REL && header.machine != ELF::EM_AMDGPU &&
           header.machine != ELF::EM_CUDA;
}

/// The writer of an archive's index aborts on what this reports.
llvm::Error checkSymbols(llvm::MemoryBufferRef member) {
    auto object = llvm::object::ObjectFile::createELFObjectFile(member);
    if (!object)
        return object.takeError();
    for (const llvm::object::SymbolRef& symbol : (*object)->symbols())
        if (llvm::Error error = llvm::joinErrors(symbol.getFlags().takeError(), symbol.getName().takeError()))
            return error;
    return llvm::Error::success();
}

Result<std::string> pruneArchive(StringRef bytes, Gpus gpus) {
    const auto damage = [](llvm::Error error) {
        return corrupt(msg("the file is cut short or damaged: %1", llvm::toString(std::move(error))));
    };
    auto archive = llvm::object::Archive::create(llvm::MemoryBufferRef(bytes, ""));
    if (!archive)
        return damage(archive.takeError());
    std::vector<llvm::object::Archive::Child> children;
    llvm::Error ending = llvm::Error::success();
    for (const llvm::object::Archive::Child& child : (*archive)->children(ending))
        children.push_back(child);
    if (ending)
        return damage(std::move(ending));

    std::vector<llvm::NewArchiveMember> members;
    for (const llvm::object::Archive::Child& child : children) {
        auto member = llvm::NewArchiveMember::getOldMember(child, /*Deterministic=*/true);
        if (!member)
            return damage(member.takeError());
        const StringRef content = member->Buf->getBuffer();
        const Result<std::string> pruned =
            isHostObject(content) ? pruneObject(content, gpus) : cannotPrune(msg("it is not a 64-bit ELF object"));
        if (!pruned)
            return locate(pruned.error(), {.member = member->MemberName.str()});
        member->Buf = llvm::MemoryBuffer::getMemBufferCopy(*pruned, member->MemberName);
        member->MemberName = member->Buf->getBufferIdentifier();
        if (llvm::Error error = checkSymbols(member->Buf->getMemBufferRef()))
            return damage(std::move(error));
        members.push_back(std::move(*member));
    }
    auto written = llvm::writeArchiveToBuffer(members, llvm::SymtabWritingMode::NormalSymtab,
                                              llvm::object::Archive::K_GNU, /*Deterministic=*/true,
                                              /*Thin=*/false, llvm::consumeError);
    if (!written)
        return damage(written.takeError());
    return (*written)->getBuffer().str();
}

} // namespace

std::vector<bool> neededImages(std::span<const DeviceImage> images, Gpus gpus) {
    std::vector<bool> needed;
    std::vector<DeviceImage> asIfLinked(images.begin(), images.end());
    for (DeviceImage& image : asIfLinked) {
        needed.push_back(image.kind == ImageKind::Unknown || image.arch == "host" || !parseTargetId(image.arch));
        image.linkInput = false;
        if (image.kind == ImageKind::LtoIr)
            image.kind = ImageKind::Ptx;
    }
    for (const TargetId& gpu : gpus) {
        const RunsOn verdict = judgeRunsOn(asIfLinked, gpu);
        for (size_t position = 0; position < images.size(); ++position)
            if (verdict.groups[verdict.groupOfImage[position]].fate <=
                (images[position].linkInput ? ImageFate::PassedOver : ImageFate::Compiled))
                needed[position] = true;
    }
    return needed;
}

Result<std::string> pruneFile(StringRef bytes, Gpus gpus) {
    if (isHostObject(bytes))
        return pruneObject(bytes, gpus);
    if (bytes.starts_with("!<arch>\n"))
        return pruneArchive(bytes, gpus);
    if (!ImageFinder::startsContainer(bytes))
        return cannotPrune(
            msg("only 64-bit ELF objects, ordinary archives of them, bundles and fatbins can be pruned"));
    Result<SectionEdit> edit = pruneSequence(bytes, /*isLinkInput=*/false, gpus);
    return edit ? Result<std::string>(std::move(edit->content)) : edit.error();
}

} // namespace fatline
