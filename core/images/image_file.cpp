#include "core/images/image_file.h"

#include "core/images/containers/containers.h"
#include "core/images/payloads/bitcode_module.h"
#include "core/images/payloads/device_elf.h"
#include "core/images/payloads/payloads.h"
#include "core/support/message.h"

#include "core/images/packages/packages.h"
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/COFF.h>
#include <llvm/Object/ELFObjectFile.h>

namespace fatline {
namespace {

namespace object = llvm::object;
using llvm::StringRef;
using Context = ImageFinder::Context;

bool isRelocatableFatbinSection(StringRef name) {
    return name == "__nv_relfatbin" || name == "__nv_rel";
}

/// A PE file keeps eight characters of each name.
bool holdsContainers(StringRef name) {
    return name.starts_with(".llvm.offloading") || isRelocatableFatbinSection(name) ||
           llvm::is_contained({".hip_fatbin", ".nv_fatbin", ".hip_fat", ".nv_fatb", ".llvm.of"}, name);
}

/// The linker drops such a section, so only a device link can use it.
bool isExcluded(const object::SectionRef& section) {
    if (const auto* coff = llvm::dyn_cast<object::COFFObjectFile>(section.getObject()))
        return coff->getCOFFSection(section)->Characteristics & llvm::COFF::IMAGE_SCN_LNK_REMOVE;
    return object::ELFSectionRef(section).getFlags() & llvm::ELF::SHF_EXCLUDE;
}

FileFormat formatOf(const object::ObjectFile& file) {
    if (file.isRelocatableObject())
        return FileFormat::Object;
    if (const auto* coff = llvm::dyn_cast<object::COFFObjectFile>(&file))
        return coff->getCharacteristics() & llvm::COFF::IMAGE_FILE_DLL ? FileFormat::SharedLibrary
                                                                       : FileFormat::Executable;
    const bool hasInterpreter = llvm::any_of(file.sections(), [](const object::SectionRef& section) {
        return llvm::expectedToOptional(section.getName()) == ".interp";
    });
    return hasInterpreter || llvm::cast<object::ELFObjectFileBase>(file).getEType() == llvm::ELF::ET_EXEC
               ? FileFormat::Executable
               : FileFormat::SharedLibrary;
}

/// Finds the containers in the kinds of file that hold them.
class HostReader {
public:
    HostReader(ImageFinder& listing, ImageFile& file) : m_listing(listing), m_file(file) {}

    FileFormat read(const Extent& bytes, const Context& context) {
        constexpr uint64_t enoughToIdentify = 4096;
        const std::string head = bytes.head(enoughToIdentify);
        if (ImageFinder::startsContainer(head)) {
            m_listing.walk(bytes, context);
            return FileFormat::Container;
        }
        if (head.starts_with(kpackMagic))
            return readSideFile(bytes, context);
        DeviceImage image = plainImage(bytes, head);
        if (image.kind == ImageKind::AmdgpuElf && image.arch.empty())
            if (const Result<Bytes> whole = loadImage(image))
                image.arch = amdgpuArchInMetadata(whole->view);
        if (const auto target = ptxTarget(head); target && image.kind == ImageKind::Unknown) {
            image.kind = ImageKind::Ptx;
            image.ptxVersion = target->version;
            labelTarget(image, deviceTriple(Vendor::Nvidia), target->arch);
        }
        if (image.kind == ImageKind::Bitcode)
            return readBitcode(std::move(image), context);
        if (image.kind != ImageKind::Unknown && image.kind != ImageKind::HostElf)
            return readBareImage(std::move(image), context);
        switch (llvm::identify_magic(head)) {
        case llvm::file_magic::archive: return readArchive(bytes, context);
        case llvm::file_magic::coff_object:
        case llvm::file_magic::pecoff_executable: return readObject(bytes, context, /*isElf=*/false);
        default: break;
        }
        if (image.kind == ImageKind::HostElf)
            return readObject(bytes, context, /*isElf=*/true);
        m_listing.scan(bytes, context);
        return FileFormat::Unknown;
    }

private:
    void reportDamage(llvm::Error error, const Context& context, const Extent& bytes) {
        m_listing.report(corrupt(msg("the file is cut short or damaged: %1", llvm::toString(std::move(error)))),
                         context.place, bytes.offset());
    }

    std::optional<Bytes> mapped(const Extent& bytes, const Context& context) {
        Result<Bytes> result = bytes.map();
        if (result)
            return std::move(*result);
        m_listing.report(result.error(), context.place, bytes.offset());
        return std::nullopt;
    }

    FileFormat readSideFile(const Extent& bytes, Context context) {
        const Result<Container> container = readKpack(bytes);
        if (!container) {
            m_listing.report(container.error(), context.place, bytes.offset());
            return FileFormat::Container;
        }
        for (llvm::ArrayRef rest = container->images; !rest.empty();) {
            context.place.member = rest.front().place.member;
            const auto unit =
                rest.take_while([&](const DeviceImage& image) { return image.place.member == context.place.member; });
            m_listing.add(unit.vec(), context);
            rest = rest.drop_front(unit.size());
        }
        return FileFormat::Container;
    }

    FileFormat readBareImage(DeviceImage image, const Context& context) {
        if (image.kind == ImageKind::Cubin || image.kind == ImageKind::AmdgpuElf) {
            const Result<Bytes> bytes = image.content.map();
            const Result<std::string> suffix = bytes ? elfArchSuffix(bytes->view) : bytes.error();
            if (suffix)
                image.arch += *suffix;
            else
                m_listing.report(suffix.error(), context.place, image.place.offset);
        }
        m_listing.add({std::move(image)}, context);
        return FileFormat::Image;
    }

    FileFormat readBitcode(DeviceImage image, Context context) {
        const Result<Bytes> bytes = image.content.map();
        const Result<BitcodeModule> module = bytes ? readBitcodeModule(bytes->view, holdsContainers) : bytes.error();
        if (!module) {
            m_listing.report(module.error(), context.place, image.place.offset);
            return FileFormat::HostBitcode;
        }
        labelTarget(image, module->triple, module->arch);
        if (image.arch != "host")
            return readBareImage(std::move(image), context);
        for (const auto& [section, content] : module->embedded) {
            context.place.section = section;
            context.linkInput = section == ".llvm.offloading" || isRelocatableFatbinSection(section);
            m_listing.walk(Extent(Bytes::copyOf(content)), context);
        }
        return FileFormat::HostBitcode;
    }

    FileFormat readObject(const Extent& bytes, const Context& context, bool isElf) {
        const std::optional<Bytes> whole = mapped(bytes, context);
        if (!whole)
            return FileFormat::Object;
        const llvm::MemoryBufferRef buffer(whole->view, "");
        llvm::Expected<std::unique_ptr<object::ObjectFile>> file =
            isElf ? object::ObjectFile::createELFObjectFile(buffer) : object::ObjectFile::createCOFFObjectFile(buffer);
        if (!file) {
            reportDamage(file.takeError(), context, bytes);
            m_listing.scan(bytes, context);
            return FileFormat::Object;
        }
        std::vector<DeviceImage> bundleSections;
        for (const object::SectionRef& section : (*file)->sections())
            if (llvm::Error error = readSection(section, bytes, context, bundleSections))
                reportDamage(std::move(error), context, bytes);
        m_listing.add(std::move(bundleSections), {context.place, /*linkInput=*/true, context.depth});
        if ((*file)->sections().empty()) {
            Diagnostic problem = unsupported(msg("the file has no section table"));
            problem.fix = msg("Scan the whole file for containers (--scan).");
            if (!m_listing.scans())
                m_listing.report(std::move(problem), context.place, bytes.offset());
            m_listing.scan(bytes, context);
        }
        return formatOf(**file);
    }

    llvm::Error readSection(const object::SectionRef& section, const Extent& file, Context context,
                            std::vector<DeviceImage>& bundleSections) {
        StringRef name;
        if (llvm::Error error = section.getName().moveInto(name))
            return error;
        if (!section.isVirtual() && section.getSize() <= file.size())
            m_file.sections[sectionGroup(name).str()] += section.getSize();
        const bool isKnown = holdsDeviceImages(name);
        if (m_listing.isOver() || !(isKnown || m_listing.scans()))
            return llvm::Error::success();
        context.place.section = name;
        if (section.isVirtual()) {
            Diagnostic moved =
                unsupported(msg("the device code was moved out of this file, into a .kpack file or by stripping"));
            moved.fix = msg("Inspect the .kpack files, or the folder that holds both.");
            if (isKnown && section.getSize() > 0)
                m_listing.report(std::move(moved), context.place, file.offset());
            return llvm::Error::success();
        }
        llvm::Expected<StringRef> contents = section.getContents();
        if (!contents) {
            reportDamage(contents.takeError(), context, file);
            return llvm::Error::success();
        }
        if (contents->empty())
            return llvm::Error::success();
        const Extent bytes = file.slice(contents->data() - section.getObject()->getData().data(), contents->size());
        context.linkInput = isExcluded(section) || isRelocatableFatbinSection(name);
        if (!isKnown) {
            m_listing.scan(bytes, context);
        } else if (holdsContainers(name)) {
            m_listing.walk(bytes, context);
        } else if (auto image = bundleEntry(name.drop_front(bundleMagic.size()), bytes, bytes.head(imageHeadBytes))) {
            image->containerType = ContainerType::BundleSections;
            image->place.section = name;
            bundleSections.push_back(std::move(*image));
        }
        return llvm::Error::success();
    }

    FileFormat readArchive(const Extent& bytes, const Context& context) {
        const std::optional<Bytes> whole = mapped(bytes, context);
        if (!whole || m_listing.refusesDepth(context, bytes.offset()))
            return FileFormat::Archive;
        // A thin archive finds its members through its own name.
        auto archive = object::Archive::create(llvm::MemoryBufferRef(whole->view, context.place.file));
        if (!archive) {
            reportDamage(archive.takeError(), context, bytes);
            return FileFormat::Archive;
        }
        llvm::Error ending = llvm::Error::success();
        for (const object::Archive::Child& child : (*archive)->children(ending)) {
            if (m_listing.isOver())
                break;
            if (llvm::Error error = readMember(child, bytes, context))
                reportDamage(std::move(error), context, bytes.slice(child.getChildOffset()));
        }
        if (ending)
            reportDamage(std::move(ending), context, bytes);
        return FileFormat::Archive;
    }

    llvm::Error readMember(const object::Archive::Child& child, const Extent& archive, Context context) {
        StringRef name;
        uint64_t size = 0;
        if (llvm::Error error = llvm::joinErrors(child.getName().moveInto(name), child.getSize().moveInto(size)))
            return error;
        context.place.member =
            context.place.member.empty() ? name.str() : context.place.member + "(" + name.str() + ")";
        ++context.depth;
        if (!child.getParent()->isThin()) {
            read(archive.slice(child.getDataOffset(), size), context);
            return llvm::Error::success();
        }
        std::string path;
        if (llvm::Error error = child.getFullName().moveInto(path))
            return error;
        // Not kept open, since an archive can have more members than a process may have open files.
        const Result<Extent> member = Extent::openFile(path, Extent::KeepOpen::No);
        if (member)
            read(*member, context);
        else
            m_listing.report(member.error(), context.place, 0);
        return llvm::Error::success();
    }

    ImageFinder& m_listing;
    ImageFile& m_file;
};

} // namespace

bool holdsDeviceImages(StringRef section) {
    return holdsContainers(section) || section.starts_with(bundleMagic);
}

StringRef sectionGroup(StringRef section) {
    for (const StringRef part : llvm::split(section, '.')) {
        const StringRef before = section.take_front(part.data() - section.data());
        if (!before.empty() && part.starts_with("_Z"))
            return before.drop_back();
        if (llvm::is_contained({"text", "rodata", "data", "info", "shared", "local", "constant"},
                               part.rtrim("0123456789")))
            return section.take_front(before.size() + part.size());
    }
    return section;
}

std::string_view name(FileFormat format) {
    constexpr std::array names{"unknown", "object",       "executable", "shared-library",
                               "archive", "host-bitcode", "container",  "image"};
    return names.at(static_cast<size_t>(format));
}

ImageFile listImages(const std::string& path, const ListOptions& options) {
    const Result<Extent> content = openFileOrMember(path, options.stop);
    if (!content)
        return {.path = path, .diagnostics = {locate(content.error(), {path})}};
    return listImages(path, *content, options);
}

ImageFile listImages(const std::string& path, const Extent& content, const ListOptions& options) {
    ImageFile file{.path = path, .size = content.size()};
    ImageFinder listing(file, options);
    file.format = HostReader(listing, file).read(content, {.place = {path}});
    if (file.format == FileFormat::Unknown && file.images.empty()) {
        Diagnostic problem = unsupported(file.size == 0 ? msg("the file is empty")
                                                        : msg("this is not a kind of file that Fatline can inspect"));
        problem.explanation = msg(
            "Fatline reads ELF, COFF and PE files, archives, LLVM bitcode, offload bundles and binaries, fatbins, cubins, PTX and AMD code objects.");
        listing.report(std::move(problem), {path}, 0);
    }
    return file;
}

} // namespace fatline
